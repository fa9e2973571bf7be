"""What may happen to a table's game. Each function proposes a change or raises a `TableError`."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import Any

from msgspec import Struct, structs

from app.engine.game import Event, IllegalMoveError, LogEntry
from app.engine.title import Game
from app.store.records import Move, Undo
from app.tables.crowd import SILENCE, Voices
from app.tables.errors import NotNowError
from app.tables.table import TIMED_OUT, UNDONE, Match, Table, extend_log


class Change(Struct, frozen=True):
    """What a table becomes, and how. If only its room changes, the version stays the same."""

    table: Table
    log: Sequence[LogEntry] = ()
    move: Move | None = None
    rematch: "Change | None" = None
    """The first version of another table, to be stored with this one or not at all."""
    saves_crew: bool = False
    """Whether the table's crew is a new edition, to be stored with this or not at all."""
    note: str = ""
    """A few words for the server's log. They never quote a player."""


class Command(Struct, tag_field="do"):
    """A change that a player may ask for, through `LiveTable.do`.

    Each subclass is also a message of the page socket, which a button sends by its tag and fields.
    """

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        """`by` is the player who asks, and `online` those who are here or only just away."""
        raise NotImplementedError


def play(
    table: Table, move: Move, voices: Voices = SILENCE, preface: Sequence[LogEntry] = ()
) -> Change:
    """The audience's ballots are only signals, so their say is stored with the seat's move."""

    def step(game: Game[Any], state: Any) -> tuple[object, list[Event]]:
        return game.apply(game.hear(state, voices.tallies(table)), move.seat, move.action)

    after, events = _after(table, step)
    log = [*preface, *after.game.narrate(after.state, events)]
    is_final = after.outcome or any(event.is_final for event in events)
    return advance(table, after, log, move, None if is_final else Undo(move.seat, table.version))


def play_as_planned(move: Move, planned_on: Table, voices: Voices, table: Table) -> Change:
    """Make a bot's move, unless the game or the bots' seats have changed since its plan."""
    if table.match is not planned_on.match or table.seats_of_people != planned_on.seats_of_people:
        raise NotNowError("The plan is out of date.")
    return play(table, move, voices)


def time_out(table: Table, move: Move, voices: Voices) -> Change:
    text = f"Time is up for {table.players[move.seat].name}."
    return play(table, move, voices, [LogEntry(TIMED_OUT, text, facts={"seat": move.seat})])


def call_off(table: Table) -> Change:
    """End the game as lost. Nobody can take that back."""
    after, events = _after(table, Game.call_off)
    log = after.game.narrate(after.state, events)
    return structs.replace(advance(table, after, log), note="called off")


def _after(
    table: Table, step: Callable[[Game[Any], Any], tuple[object, list[Event]]]
) -> tuple[Match, list[Event]]:
    if (match := table.match) is None:
        raise NotNowError("The game hasn't started yet.")
    try:
        state, events = step(match.game, match.state)
    except IllegalMoveError as error:
        raise NotNowError(str(error)) from error
    return Match(match.game, match.revision, state), events


def undo(table: Table, move: Move, earlier: Match, further: Undo | None) -> Change:
    """Go back to `earlier`, as a new version. The seat's own move before it can go next."""
    text = f"{table.players[move.seat].name} takes back their last move."
    log = [LogEntry(UNDONE, text, facts={"seat": move.seat, "to": require_undo(table, move).to})]
    state = earlier.state
    for seat, player in enumerate(table.players):  # A new name is not taken back.
        state = earlier.game.rename(state, seat, player.name)
    earlier = Match(earlier.game, earlier.revision, state)
    return advance(
        table, earlier, log, move, further if further and further.seat == move.seat else None
    )


def require_undo(table: Table, move: Move) -> Undo:
    if table.undo is None or all(action.id != move.action for action in table.actions(move.seat)):
        raise NotNowError(
            "You can undo only your own last move, before anyone else moves, "
            "and only if nothing was rolled, drawn or revealed."
        )
    return table.undo


def amend(change: Change, state: object, entry: LogEntry, undo: Undo | None = None) -> Change:
    """Have a change of seats alter the game too, in the same version."""
    table, match = change.table, change.table.match
    assert match
    earlier = tuple(line for line in table.log if line.version < table.version)
    before = replace(table, version=table.version - 1, log=earlier)
    amended = advance(
        before, Match(match.game, match.revision, state), [*change.log, entry], undo=undo
    )
    return structs.replace(amended, note=change.note)


def advance(
    table: Table,
    match: Match,
    log: Sequence[LogEntry],
    move: Move | None = None,
    undo: Undo | None = None,
) -> Change:
    """Propose `match` as the table's next version."""
    # A state that can't be shown must fail now: once stored, it would block the table for good.
    match.view(None)
    for seat in match.waiting_for:
        match.actions(seat)
    lines = extend_log(table.log, table.version + 1, log)
    after = table.next_version(match=match, log=lines, undo=undo)
    return Change(after, log, move, note=f"ended: {after.status}" if match.outcome else "")
