"""Every way in which a move can go, played by the real rules on a state that has no secrets.

The decks are empty there. A champion or a plot card that would be drawn is left out, and noted as a
doubt. Nobody unleashes, trades or swaps a stack, orders plot cards or turns a dial by choice.
"""

from collections.abc import Callable
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.game import Action, Event, Kind, Seat
from app.engine.kit.dry_run import LoadedDice
from app.engine.space import events, frames
from app.engine.space.catalog import Catalog
from app.engine.space.dials import AVAILABLE, POSITIONS
from app.engine.space.effects import players
from app.engine.space.lasting import end_passive
from app.engine.space.questions import decide
from app.engine.space.resolve import HANDLERS, Handlers, resolve
from app.engine.space.run import Run
from app.engine.space.state import Answer, Question, State

MOST_WORK: Final = 1500
"""Events and steps for one forecast. It runs on the server's loop, so it has to stay short."""

UNKNOWN_DIAL: Final = AVAILABLE * POSITIONS + "?"
"""It stands in for one that has yet to be drawn."""

Doubt = Literal["", "champion", "plot", "sheet", "dial"]
"""What will be drawn, and may change what follows."""
Start = Callable[[Run], None]


class UnknowableError(Exception):
    """There are too many ways, or the players will apply a text by hand."""


class Way(Struct, gc=False):
    state: State
    events: list[Event]
    doubt: Doubt = ""
    is_open: bool = False
    """Whether a die or an answer had a say."""


class _BlindRun(Run):
    doubt: Doubt = ""
    is_open = False

    def leave_undrawn(self, _: frames.DrawPlot) -> None:
        self.doubt = self.doubt or "plot"

    def leave_out(self, _: frames.Work) -> None:
        self.is_open = True

    def try_every_lot(self, frame: frames.DrawLots) -> None:
        choices = players(self, frame.seats, frame.scope, frame.path)
        decide(self, None, "player", "", frame.scope.card, choices)


_HANDLERS: Final[Handlers] = {
    **HANDLERS,
    frames.DrawPlot: _BlindRun.leave_undrawn,
    frames.OfferUnleash: _BlindRun.leave_out,
    frames.Flip: _BlindRun.leave_out,
    frames.OfferTrade: _BlindRun.leave_out,
    frames.OfferSwap: _BlindRun.leave_out,
    frames.LookAtPlots: _BlindRun.leave_out,
    frames.MovePlot: _BlindRun.leave_out,
    frames.DrawLots: _BlindRun.try_every_lot,
    frames.OfferTurn: _BlindRun.leave_out,
}


def without_secrets(state: State) -> State:
    backs = dict.fromkeys(state.backs, "")
    for kaiju in state.kaijus:
        backs |= {kaiju.stack(side): state.backs[kaiju.stack(side)] for side in kaiju.flipped}
    return replace(
        state, chance=LoadedDice(""), skill_deck=(), plot_deck=(), champion_deck=(), backs=backs
    )


class Explorer:
    def __init__(self, catalog: Catalog, has_champions: bool, work: int = MOST_WORK) -> None:
        self._catalog, self._has_champions = catalog, has_champions
        self._work_left = work
        self.choices: tuple[Action, ...] = ()
        """The answers to the mover's first question, in the last move that was explored."""

    def ways(
        self, before: State, start: Start, seat: Seat | None = None, answer: object = None
    ) -> list[Way]:
        """If `seat` is asked to choose before anything else is open, they give `answer`."""
        found: list[Way] = []
        pending: list[tuple[Way, Start, tuple[int, ...]]] = [(Way(before, []), start, ())]
        while pending:
            so_far, start, dice = pending.pop()
            way, rolls = self._play(so_far, start, dice)
            for index in range(len(dice), len(rolls)):  # It was played with a 1 for each of these.
                earlier = tuple(roll.die for roll in rolls[:index])
                pending += [
                    (so_far, start, (*earlier, face)) for face in self._faces(way, rolls[index])
                ]
            if (question := way.state.question) is None or way.state.status != "playing":
                found.append(way)
                continue
            answers = self._answers(question, None if way.is_open else seat, answer)
            way.state.question, way.is_open = None, True
            pending += [(way, _go_on(each), ()) for each in answers]
        return found

    def _play(
        self, so_far: Way, start: Start, dice: tuple[int, ...]
    ) -> tuple[Way, list[events.Rolled]]:
        if self._work_left <= 0:
            raise UnknowableError
        run = _BlindRun(self._catalog, state := so_far.state.copy())
        state.chance, state.has_questions, steps = LoadedDice("", 0, dice, 1), True, state.steps
        start(run)
        resolve(run, _HANDLERS)
        self._work_left -= len(run.events) + abs(state.steps - steps) + run.trial_steps
        doubt, rolls = so_far.doubt or run.doubt, []
        for event in run.events:
            if type(event) is events.Rolled:
                rolls.append(event)
            elif type(event) is events.NoChampionLeft:
                if self._has_champions:
                    doubt = doubt or "champion"
            elif type(event) is events.SheetSwapped:
                end_passive(state, event.sheet)
                doubt = doubt or "sheet"
            elif type(event) is events.Transformed:
                state.kaijus[event.seat].dial = UNKNOWN_DIAL
        is_open = so_far.is_open or run.is_open or bool(rolls)
        return Way(state, so_far.events + run.events, doubt, is_open), rolls

    def _faces(self, way: Way, roll: events.Rolled) -> tuple[int, ...]:
        is_watched = "rolls_die" in way.state.in_force or "rerolls" in way.state.in_force
        each_matters = is_watched or roll.card in self._catalog.using_number
        return (2, 3, 4, 5, 6) if each_matters else (6,)

    def _answers(self, question: Question, seat: Seat | None, value: object) -> tuple[Answer, ...]:
        if question.topic == "by_hand":
            raise UnknowableError
        if question.kind is not Kind.ANSWER or question.seat != seat:
            return question.answers
        self.choices = tuple(answer.action for answer in question.answers)
        return tuple(a for a in question.answers if a.action.value == value) or question.answers


def _go_on(answer: Answer) -> Start:
    return lambda run: run.next(*answer.then)
