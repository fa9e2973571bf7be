"""A bot that tries each of its moves on guessed states, and takes the one that ends best.

It meets a game only through the Game protocol, and every state that it plays on comes from
`resample`, so it knows no more than a person in its seat would.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, mode
from typing import Any

from app.engine.game import Action, Event, Kind, Seat
from app.engine.title import Game

BUDGET = 120
"""Engine steps for one decision. Counting steps, not time, gives the same game on any machine."""
MAX_TRIALS = 12
LOOKAHEAD = 2
"""How many of a card's questions are searched in full. Later ones are answered one at a time."""
MAX_TRIAL_STEPS = 200
"""Steps after which a trial stops answering, however much a custom card asks."""
EVENTS_PER_STEP = 100
"""A move in which a custom card does very much counts as several steps."""

DECISIONS = (Kind.ANSWER, Kind.TEAM)
REAL_LIFE = (Kind.ASK, Kind.VOTE)


@dataclass
class Line:
    """Where one trial of a move led."""

    value: float
    state: Any
    events: Sequence[Event] = ()
    answers: tuple[Action, ...] = ()
    """The planner's own answers on the way, up to the first random event."""
    lucky: bool = False
    """Whether chance affected it, or a line that it was preferred to."""


@dataclass
class Plan:
    """A move, and how its trials went."""

    seat: Seat
    action: Action
    lines: list[Line] = field(default_factory=list)
    is_rated: bool = False
    """Whether the game's own rating stood in for trials."""

    @property
    def value(self) -> float:
        return fmean(line.value for line in self.lines)

    @property
    def answer(self) -> int | str | None:
        """The value of its first answer, unless that comes after chance."""
        return mode(line.answers[0].value if line.answers else None for line in self.lines)


def readable(actions: Sequence[Action]) -> list[Action]:
    """Leave out whatever leads to a text that is applied by hand, unless there is nothing else."""
    return [action for action in actions if not action.by_hand] or list(actions)


def plan(
    game: Game[Any],
    state: object,
    seat: Seat,
    actions: Sequence[Action],
    rng: Random,
    budget: int = BUDGET,
) -> Plan:
    """Return the best of `actions`. Each is tried once, and the chancy ones again within budget."""
    plans = unsure = [Plan(seat, action) for action in actions]
    for _ in range(MAX_TRIALS):
        # Every move meets the same guess and the same luck, so that luck favours none of them.
        guess, luck = game.resample(state, seat, rng), rng.random()
        if ratings := game.analyst.ratings(guess, seat, actions):
            best = ratings.index(max(ratings))
            return Plan(seat, actions[best], [Line(ratings[best], guess)], is_rated=True)
        for candidate in unsure:
            trial = Trial(game, seat, luck)
            candidate.lines.append(trial.of(guess, candidate.action))
            budget -= trial.steps
        unsure = [candidate for candidate in unsure if candidate.lines[0].lucky]
        if not unsure or budget <= 0:
            break
    # A card that achieves nothing would only puzzle the table, so a pass wins a tie.
    return max(plans, key=lambda each: (round(each.value, 9), each.action.kind is Kind.PASS))


class Trial:
    """Plays a move through to the end of its card, answering for the whole team."""

    def __init__(self, game: Game[Any], seat: Seat, luck: float) -> None:
        """`luck`, from 0 to 1, picks the answers to asks and votes."""
        self.steps = 0
        self._game, self._seat, self._luck = game, seat, luck

    def of(self, guess: object, action: Action) -> Line:
        return self._take(guess, self._seat, action, LOOKAHEAD)

    def _take(self, state: object, seat: Seat, action: Action, lookahead: int) -> Line:
        state, events = self._game.apply(state, seat, action.id)
        self.steps += 1 + len(events) // EVENTS_PER_STEP
        line = self._finish(state, lookahead) if lookahead >= 0 else self._stop(state)
        line.events = (*events, *line.events)
        if any(event.forks for event in events):
            line.lucky, line.answers = True, ()
        return line

    def _stop(self, state: object) -> Line:
        return Line(self._game.analyst.value(state, self._seat), state)

    def _finish(self, state: object, lookahead: int) -> Line:
        waiting = self._game.waiting_for(state)
        if not waiting or self.steps >= MAX_TRIAL_STEPS:
            return self._stop(state)
        seat = waiting[0]
        actions = self._game.actions(state, seat)
        if actions[0].kind in DECISIONS:
            return self._decide(state, seat, readable(actions), lookahead)
        if actions[0].kind in REAL_LIFE:
            answers = [action for action in actions if action.kind in REAL_LIFE]
            line = self._take(state, seat, answers[int(self._luck * len(answers))], lookahead)
            line.lucky, line.answers = True, ()
            return line
        return self._stop(state)

    def _decide(self, state: object, seat: Seat, actions: Sequence[Action], lookahead: int) -> Line:
        lines: list[Line] = []
        for action in actions:
            lines.append(self._take(state, seat, action, lookahead - 1))
            if self.steps >= MAX_TRIAL_STEPS:
                break
        best = max(range(len(lines)), key=lambda index: lines[index].value)
        line = lines[best]
        if lookahead == 0:  # The answer was judged on the spot, so the card may not be over.
            rest = self._finish(line.state, 0)
            rest.events = (*line.events, *rest.events)
            line = rest
        if seat == self._seat:
            line.answers = (actions[best], *line.answers)
        line.lucky = line.lucky or any(other.lucky for other in lines)
        return line
