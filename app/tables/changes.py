"""What may happen to a table's game. Each function proposes a change or raises a `TableError`."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from msgspec import Struct, structs
from pydantic import BaseModel, ValidationError

from app.engine.game import DAILY, Event, IllegalMoveError, LogEntry
from app.engine.title import Game, Title
from app.store.records import ChosenSet, Move, Player, Undo
from app.tables.credentials import digest
from app.tables.errors import BadInputError, NotNowError
from app.tables.table import TIMED_OUT, UNDONE, UNFINISHED, Match, Table, extend_log


class Change(Struct, frozen=True):
    """The next version of a table, and how it came about."""

    table: Table
    log: Sequence[LogEntry] = ()
    move: Move | None = None
    rematch: "Change | None" = None
    """The first version of another table, to be stored with this one or not at all."""
    note: str = ""
    """A few words for the server's log. They never quote a player."""


class Command(Struct, tag_field="do"):
    """A change that a player may ask for, through `LiveTable.do`.

    Each subclass is also a message of the page socket, which a button sends by its tag and fields.
    """

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        """`by` is the player who asks, and `online` those who are here or only just away."""
        raise NotImplementedError


class SetOption(Command, tag="option"):
    name: str
    value: str | int | bool | None

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        # A <select> can only send text, and sends none for "Auto".
        chosen = {self.name: None if self.value == "" else self.value}
        return set_options(table, by, table.options.model_dump() | chosen)


def read_options(title: Title, options: Mapping[str, Any]) -> BaseModel:
    try:
        return title.options.model_validate(options)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise BadInputError(f"Those options can't be used. {'; '.join(faults)}.") from error


def set_options(table: Table, by: str, options: Mapping[str, Any]) -> Change:
    table.require_host(by, "change the options")
    table.require_lobby()
    chosen = read_options(table.title, options)
    return Change(table.next_version(options=chosen))


def choose_cards(table: Table, by: str, set_id: str | None, sets: Sequence[ChosenSet]) -> Change:
    table.require_host(by, "choose the cards")
    table.require_lobby()
    chosen = next((offered for offered in sets if offered.id == set_id), None)
    if set_id is not None and chosen is None:
        raise NotNowError("That card set isn't published. It may have been deleted.")
    return Change(table.next_version(card_set=chosen))


def start(table: Table, by: str, game: Game[Any], revision: str, seed: str) -> Change:
    table.require_host(by, "start the game")
    table.require_lobby()
    if len(table.players) not in table.title.seats:
        raise NotNowError(
            f"The game needs at least {table.title.seats[0]} players. Invite a friend or add a bot."
        )
    return structs.replace(
        _deal(table, game, revision, seed), note=f"started with {len(table.players)} seats"
    )


def _deal(table: Table, game: Game[Any], revision: str, seed: str) -> Change:
    names = [player.name for player in table.players]
    state, events = game.setup(names, table.options.model_dump(mode="json"), seed)
    return advance(table, Match(game, revision, state), game.narrate(state, events))


def rematch(table: Table, by: str, code: str, game: Game[Any], revision: str, seed: str) -> Change:
    """Deal a new game under `code`, where every browser and token keeps its seat or its claim."""
    table.require_seat(by)
    if table.status in UNFINISHED:
        raise NotNowError("Finish this game before a rematch.")
    if table.rematch:
        raise NotNowError("The rematch has begun already.")

    def carried(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            replace(
                player,
                id=id_in_rematch(player.id, code),
                wants=player.wants and id_in_rematch(player.wants, code),
                successor=player.successor and id_in_rematch(player.successor, code),
            )
            for player in players
        )

    lobby = Table(
        code,
        table.title,
        0,
        _options_for_today(table),
        carried(table.players),
        host_id=table.host_id and id_in_rematch(table.host_id, code),
        locked=table.locked,
        timer=table.timer,
        askers=carried(table.askers),
        card_set=table.card_set,
        displaced=carried(table.displaced),
        absent_hosts=tuple(id_in_rematch(id_, code) for id_ in table.absent_hosts),
    )
    after = table.next_version(rematch=code)
    first = _deal(lobby, game, revision, seed)
    return Change(after, rematch=first, note=f"went on to a rematch at {code}")


def id_in_rematch(player_id: str, code: str) -> str:
    """It follows from the old id, so that each open page can find its own seat again."""
    return digest(player_id + code)[: len(player_id)]


def _options_for_today(table: Table) -> BaseModel:
    """After midnight, the daily challenge is the new day's."""
    options = table.options.model_dump(mode="json")
    if options.get(DAILY):
        options[DAILY] = max(options[DAILY], date.today().isoformat())
    return read_options(table.title, options)


def play(table: Table, move: Move, preface: Sequence[LogEntry] = ()) -> Change:
    after, events = _after(table, lambda game, state: game.apply(state, move.seat, move.action))
    log = [*preface, *after.game.narrate(after.state, events)]
    is_final = after.outcome or any(event.is_final for event in events)
    return advance(table, after, log, move, None if is_final else Undo(move.seat, table.version))


def play_as_planned(move: Move, planned_on: Table, table: Table) -> Change:
    """Make a bot's move, unless the game or the bots' seats have changed since its plan."""
    if table.match is not planned_on.match or table.seats_of_people != planned_on.seats_of_people:
        raise NotNowError("The plan is out of date.")
    return play(table, move)


def time_out(table: Table, move: Move) -> Change:
    text = f"Time is up for {table.players[move.seat].name}."
    return play(table, move, [LogEntry(TIMED_OUT, text, facts={"seat": move.seat})])


def call_off(table: Table) -> Change:
    """End the game as lost. Only the admin may ask for this, and nobody can take it back."""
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
