"""What may happen to a table. Each function proposes a change or raises a `TableError`."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, ValidationError

from app.engine.game import Game, IllegalMoveError, LogEntry, Title
from app.store.records import Move, Player, Undo
from app.tables.credentials import digest
from app.tables.errors import BadInputError, NotHostError, NotNowError
from app.tables.names import clean_name, look_alike
from app.tables.table import UNDONE, Match, Table, extend_log

BOT_NAMES = ("Bot Bolt", "Bot Cog", "Bot Fizz", "Bot Rivet", "Bot Sprocket", "Bot Widget")


@dataclass(frozen=True)
class Change:
    """The next version of a table, and how it came about."""

    table: Table
    log: Sequence[LogEntry] = ()
    move: Move | None = None
    sequel: "Change | None" = None
    """The first version of another table, to be stored with this one or not at all."""


def new_person(name: str, token: str, browser: str | None) -> Player:
    return Player(
        _new_id(),
        clean_name(name),
        token_hash=digest(token),
        browser_hashes=frozenset([digest(browser)] if browser else []),
    )


def read_options(title: Title, options: Mapping[str, Any]) -> BaseModel:
    try:
        return title.options.model_validate(options)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise BadInputError(f"Those options can't be used. {'; '.join(faults)}.") from error


def join(table: Table, player: Player) -> Change:
    _require_lobby(table)
    if table.is_full:
        raise NotNowError(f"This table is full: it seats {len(table.players)}.")
    if twin := _namesake(table, player.name):
        raise NotNowError(f"{twin.name} is already at this table. Pick a different name.")
    return Change(replace(table, version=table.version + 1, players=(*table.players, player)))


def add_bot(table: Table, by: str) -> Change:
    _require_host(table, by, "add a bot")
    name = next(name for name in BOT_NAMES if not _namesake(table, name))
    return join(table, Player(_new_id(), name, bot=True))


def remove(table: Table, by: str, player_id: str) -> Change:
    if by != player_id:
        _require_host(table, by, "remove a bot")
    _require_lobby(table)
    seat = table.seat_of(player_id)
    if seat is None:
        raise NotNowError("That seat is already empty.")
    if by != player_id and not table.players[seat].bot:
        raise NotNowError("Only a bot can be removed. People leave by themselves.")
    players = table.players[:seat] + table.players[seat + 1 :]
    return Change(replace(table, version=table.version + 1, players=players))


def set_options(table: Table, by: str, options: Mapping[str, Any]) -> Change:
    _require_host(table, by, "change the options")
    _require_lobby(table)
    chosen = read_options(table.title, options)
    return Change(replace(table, version=table.version + 1, options=chosen))


def start(table: Table, by: str, game: Game[Any], revision: str, seed: str) -> Change:
    _require_host(table, by, "start the game")
    _require_lobby(table)
    if len(table.players) not in table.title.seats:
        raise NotNowError(
            f"The game needs at least {table.title.seats[0]} players. Invite a friend or add a bot."
        )
    return _deal(table, game, revision, seed)


def _deal(table: Table, game: Game[Any], revision: str, seed: str) -> Change:
    names = [player.name for player in table.players]
    state, events = game.setup(names, table.options.model_dump(mode="json"), seed)
    return _advance(table, Match(game, revision, state), game.narrate(state, events))


def rematch(table: Table, by: str, code: str, game: Game[Any], revision: str, seed: str) -> Change:
    """Deal a new game under `code`, where every browser and token keeps its seat."""
    table.require_seat(by)
    if table.status in ("lobby", "playing"):
        raise NotNowError("Finish this game before a rematch.")
    if table.rematch:
        raise NotNowError("The rematch has begun already.")
    players = tuple(replace(player, id=id_in_rematch(player.id)) for player in table.players)
    sequel = _deal(Table(code, table.title, 0, table.options, players), game, revision, seed)
    return Change(replace(table, version=table.version + 1, rematch=code), sequel=sequel)


def id_in_rematch(player_id: str) -> str:
    """It follows from the old id, so that each open page can find its own seat again."""
    return digest(player_id)[: len(player_id)]


def play(table: Table, move: Move) -> Change:
    match = table.match
    if match is None:
        raise NotNowError("The game hasn't started yet.")
    try:
        state, events = match.game.apply(match.state, move.seat, move.action)
    except IllegalMoveError as error:
        raise NotNowError(str(error)) from error
    log = match.game.narrate(state, events)
    after = Match(match.game, match.revision, state)
    is_final = after.outcome or any(event.by_chance for event in events)
    return _advance(table, after, log, move, None if is_final else Undo(move.seat, table.version))


def undo(table: Table, move: Move, earlier: Match, further: Undo | None) -> Change:
    """Go back to `earlier`, as a new version. The seat's own move before it can go next."""
    text = f"{table.players[move.seat].name} takes back their last move."
    log = [LogEntry(UNDONE, text, facts={"seat": move.seat, "to": require_undo(table, move).to})]
    return _advance(
        table, earlier, log, move, further if further and further.seat == move.seat else None
    )


def require_undo(table: Table, move: Move) -> Undo:
    if table.undo is None or all(action.id != move.action for action in table.actions(move.seat)):
        raise NotNowError(
            "You can undo only your own last move, before anyone else moves, "
            "and only if nothing was rolled, drawn or revealed."
        )
    return table.undo


def _advance(
    table: Table,
    match: Match,
    log: Sequence[LogEntry],
    move: Move | None = None,
    undo: Undo | None = None,
) -> Change:
    # A state that can't be shown must fail now: once stored, it would jam the table for good.
    match.view(None)
    for seat in match.waiting_for:
        match.actions(seat)
    version = table.version + 1
    lines = extend_log(table.log, version, log)
    return Change(replace(table, version=version, match=match, log=lines, undo=undo), log, move)


def _require_host(table: Table, player_id: str, deed: str) -> None:
    if table.players[table.require_seat(player_id)] is not table.host:
        raise NotHostError(f"Only the host can {deed}.")


def _require_lobby(table: Table) -> None:
    if table.match:
        raise NotNowError("This game has already started.")


def _namesake(table: Table, name: str) -> Player | None:
    return next((player for player in table.players if look_alike(player.name, name)), None)


def _new_id() -> str:
    return secrets.token_hex(8)
