"""What a move will do to this board, as far as anyone can know.

It is told up to the first question or stroke of chance, and then once for each answer or each face
of the die. The humans' turn that may follow is left out.
"""

from collections.abc import Callable, Iterator
from typing import Final

from msgspec.structs import replace

from app.engine.chance import FACES
from app.engine.game import Action, Branch, Event, Kind, LogEntry, Preview, Seat
from app.engine.kit.dry_run import DryRun, LoadedDice, until_fork
from app.engine.space import events as e
from app.engine.space.catalog import Catalog
from app.engine.space.dials import MELTDOWN, UNSTABLE
from app.engine.space.lasting import can_act
from app.engine.space.moves import begin
from app.engine.space.narration import Narrator
from app.engine.space.resolve import resolve
from app.engine.space.run import Run
from app.engine.space.state import Answer, State
from app.engine.words import counted

DEPTH: Final = 2
"""How many questions or rolls deep the branches go."""
MOST_BRANCHES: Final = 10
# Only a custom card reaches these: events in one branch, and in all of them.
MOST_EVENTS_IN_BRANCH: Final = 60
MOST_EVENTS: Final = 1000
MOST_WORK: Final = 10_000
"""Events played through, told or not."""
TOO_MUCH: Final = "There is too much more to list."
CLOSE_CALL: Final = 2
"""So much damage, or less, from the edge is worth a warning."""

# The reader knows these already, having chosen the move.
UNTOLD: Final = (e.Played, e.PassiveUsed, e.Answered)

Start = Callable[[Run], None]


def preview(dry: DryRun[Catalog, State, Run, Action]) -> Preview:
    if dry.move.kind in (Kind.VOTE, Kind.ABSTAIN, Kind.CLOSE):
        return Preview(then="The most votes win, and a tie is drawn by lot.")
    explorer = Explorer(dry.catalog, dry.seat)
    return explorer.explore(dry.before, lambda run: begin(run, dry.seat, dry.move), DEPTH)


class Explorer:
    def __init__(self, catalog: Catalog, seat: Seat) -> None:
        self._catalog, self._seat = catalog, seat
        self._events_left = MOST_EVENTS
        self._work_left = MOST_WORK

    def explore(self, before: State, start: Start, depth: int) -> Preview:
        if self._events_left <= 0 or self._work_left <= 0:
            return Preview(then=TOO_MUCH)
        run = self._play(before, start, 1)
        fork = len(until_fork(run.events))
        told = self._tell(before, run, 0, depth)
        rolls = fork < len(run.events) and isinstance(run.events[fork], e.Rolled)
        if not rolls or not depth or told.then == TOO_MUCH or self._work_left < 6 * len(run.events):
            return told
        faces: list[tuple[list[int], Preview]] = []
        for face in FACES:
            outcome = self._tell(before, self._play(before, start, face), fork + 1, depth - 1)
            if faces and faces[-1][1] == outcome:
                faces[-1][0].append(face)
            else:
                faces.append(([face], outcome))
        branches = (Branch(_span(group), outcome, (len(group), 6)) for group, outcome in faces)
        return replace(told, branches=tuple(branches))

    def _play(self, before: State, start: Start, face: int) -> Run:
        loaded = replace(before, chance=LoadedDice(before.chance.seed, then=face))
        run = Run.on_copy(self._catalog, loaded, start)
        resolve(run)
        self._work_left -= len(run.events) + run.trial_steps
        return run

    def _tell(self, before: State, run: Run, start: int, depth: int) -> Preview:
        """Tell the run's events from `start` to the next fork, and what stops the telling there."""
        events = until_fork(run.events[start:])
        fork, state = start + len(events), run.state
        self._events_left -= len(events)
        if len(events) > MOST_EVENTS_IN_BRANCH:
            return Preview(tuple(_entries(run, events[:MOST_EVENTS_IN_BRANCH])), then=TOO_MUCH)
        warnings = _warnings(before, run.events[:fork], events)
        told = Preview(tuple(_entries(run, events)), tuple(warnings))
        if fork < len(run.events):
            return replace(told, then=_unknown(self._catalog, before, self._seat, run.events[fork]))
        if state.status != "playing":
            return told
        if (question := state.question) is None:
            return replace(told, then=_turn_ending(self._catalog, state))
        told = replace(told, then=question.prompt)
        # A trade would name a stack that was only guessed at, and a vote is the table's affair.
        # Menus for a text that is applied by hand can lead anywhere.
        if not depth or question.kind is Kind.VOTE or question.topic in ("stack", "by_hand"):
            return told
        waiting = replace(state, question=None)
        branches = (
            Branch(answer.action.label, self.explore(waiting, _go_on(answer), depth - 1))
            for answer in question.answers[:MOST_BRANCHES]
        )
        return replace(told, branches=tuple(branches))


def _span(faces: list[int]) -> str:
    return str(faces[0]) if len(faces) == 1 else f"{faces[0]}-{faces[-1]}"


def _turn_ending(catalog: Catalog, state: State) -> str:
    """Say so if the turn is sure to end. Hands are not consulted, since a new one is a guess."""
    for seat, kaiju in enumerate(state.kaijus):
        has_passive = kaiju.sheet in catalog.activated and not kaiju.passive_used
        if not kaiju.passed and (kaiju.plays or has_passive) and can_act(state, seat):
            return ""
    return "An extra turn begins." if state.extra_turns_owed else "The humans strike back."


def _go_on(answer: Answer) -> Start:
    return lambda run: run.next(*answer.then)


def _entries(run: Run, events: list[Event]) -> Iterator[LogEntry]:
    for event in events:
        if isinstance(event, e.StackReplaced):
            # The draw changes nothing about the rest of the card, so the preview can go past it.
            text = f"You trade your {event.side} stack for a new one."
            yield LogEntry("stack_replaced", text, facts={"seat": event.seat, "side": event.side})
        elif not isinstance(event, UNTOLD):
            yield from Narrator(run.catalog, run.state).entries([event])


def _warnings(before: State, so_far: list[Event], told: list[Event]) -> Iterator[str]:
    """Name the kaijus that the `told` events leave near the edge."""
    damages = [kaiju.damage for kaiju in before.kaijus]
    for event in so_far:
        if isinstance(event, e.Turn) and isinstance(event.target, int):
            damages[event.target] = event.after
    if any(isinstance(event, e.Won | e.Lost | e.Stalemate) for event in told):
        return
    stable = [seat for seat, damage in enumerate(damages) if damage < UNSTABLE]
    turns = [event for event in told if isinstance(event, e.Turn)]
    for seat in before.seats:
        if not any(turn.target == seat and turn.after > turn.before for turn in turns):
            continue
        name, damage = before.names[seat], damages[seat]
        if MELTDOWN - damage <= CLOSE_CALL:
            yield f"{name} will be {MELTDOWN - damage} from a meltdown."
        elif stable == [seat] and UNSTABLE - damage <= 2 * CLOSE_CALL:
            yield f"{name}, the last stable kaiju, will be {UNSTABLE - damage} from defeat."
        elif len(stable) == 1 and before.kaijus[seat].damage < UNSTABLE <= damage:
            yield f"Only {before.names[stable[0]]} will still be stable."


def _unknown(catalog: Catalog, state: State, seat: Seat, fork: Event) -> str:
    """Say what chance is about to settle, with the odds that the player could work out."""
    match fork:
        case e.Rolled():
            return "A die is rolled."
        case e.ChampionEntered():
            return f"A champion enters: one of {len(state.champion_deck)} that are left."
        case e.PlotDrawn() | e.Twisted():
            top = state.plot_deck[: 1 if state.kaijus[seat].plots_seen else state.plots_unseen or 1]
            twists = sum(catalog.plot_cards[card].twist for card in top)
            return f"A plot card is drawn: {twists} in {len(top)} that it is a twist."
        case e.SheetSwapped():
            sheets = catalog.in_box(catalog.sheet_cards, state.extra_sheets)
            spares = counted(len(sheets) - len(state.kaijus), "spare")
            return f"{state.names[fork.seat]} draws a new sheet, from {spares}."
        case e.Looked():
            return f"{state.names[fork.seat]} sees both backs, and may unleash."
        case e.Peeked():
            return f"{state.names[fork.seat]} sees and orders the top {fork.count} plot cards."
        case e.AnsweredByChance():
            return f"{fork.prompt} Chance answers, and every answer is as likely."
    raise NotImplementedError(fork)
