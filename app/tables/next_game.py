"""How a night goes on from an ending to its next table."""

from collections.abc import Callable, Container
from dataclasses import replace
from datetime import date

from msgspec import structs

from app.engine.game import DAILY, TableOptions
from app.store.records import Player, Result
from app.tables import touring, turns
from app.tables.changes import Change, Command
from app.tables.credentials import digest
from app.tables.errors import NotNowError
from app.tables.lineup import new_bot, tidied
from app.tables.lobby import read_options
from app.tables.table import Table

MOST_RESULTS = 50


class PlayOn(Command, tag="play_on"):
    """After a game, a player says whether they are in for the next."""

    is_in: bool

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        player = table.players[table.require_seat(by)]
        _require_ending(table)
        return Change(table.with_player(replace(player, plays_on=self.is_in)).next_version())


def rematch(
    table: Table,
    by: str,
    online: Container[str],
    code: str,
    deal: Callable[[Table], Change] | None,
    *,
    by_turns: bool,
) -> Change:
    """Open the next table under `code`, where every browser and token keeps its place or claim.

    Without `deal` it is a lobby. `by_turns` goes by who is in and who is waiting, as the host's
    page does. Otherwise the same people stay seated.
    """
    table.require_seat(by)
    _require_ending(table)
    if by_turns:
        table.require_host(by, "choose what comes next")
        table = _with_yes_of(table, lambda player: player.id == by)
        lineup = _by_turns(table, online, is_lobby=not deal)
    else:
        lineup = table if deal else _same_people(table)
    lobby = _carried(table, code, lineup)
    if deal:
        table = _with_yes_of(table, lambda _: True)
    after = table.with_room(messages=()).next_version(rematch=code)
    # A tour goes on only through a lobby, where its crew votes.
    first = deal(replace(lobby, crew=None)) if deal else Change(_as_lobby(lobby).next_version())
    return Change(after, rematch=first, note=f"went on to {code}")


def call_stragglers(table: Table) -> Change:
    """The next game has begun, so whoever is still reading this one's ending has to follow."""
    if not undecided(table):
        raise NotNowError("Everyone has gone on.")
    return Change(_with_yes_of(table, lambda _: True).next_version())


def undecided(table: Table) -> list[Player]:
    return [person for person in table.people if person.plays_on is None]


def next_up(table: Table, online: Container[str], *, is_lobby: bool = False) -> Table:
    """Return the table with the seats that taking turns gives it. A lobby needs its host."""
    leaving = [
        player
        for player in table.players
        # Someone for whom a bot stood in has probably gone, unless they say otherwise.
        if player.plays_on is False or (player.bot and player.has_owner and not player.plays_on)
    ]
    staying = _without_stand_ins(turns.benched(table, leaving, wants_seat=False))
    return turns.rotated(staying, online, keeps_host=is_lobby)


def result_of(table: Table) -> Result:
    outcome = table.outcome
    assert outcome
    winners = tuple(
        player.name
        for seat, player in enumerate(table.players)
        if (outcome.status == "won" or seat == outcome.winner)
        and (not player.bot or player.has_left)
    )
    return Result(table.code, table.title.id, table.status, winners, outcome.score, table.gave_up)


def id_in_rematch(player_id: str, code: str) -> str:
    """It follows from the old id, so that each open page can find its own place again."""
    return digest(player_id + code)[: len(player_id)]


def _require_ending(table: Table) -> None:
    if table.outcome is None:
        raise NotNowError("Finish this game before a rematch.")
    table.require_present()


def _with_yes_of(table: Table, is_meant: Callable[[Player], bool]) -> Table:
    for player in filter(is_meant, undecided(table)):
        table = table.with_player(replace(player, plays_on=True))
    return table


def _same_people(table: Table) -> Table:
    staying = tuple(player for player in table.players if not player.has_left)
    return turns.fitted(_without_stand_ins(replace(table, players=staying)))


def _by_turns(table: Table, online: Container[str], *, is_lobby: bool) -> Table:
    if not is_lobby and (awaited := undecided(table)):
        raise NotNowError(f"{awaited[0].name} has yet to say. Wait, or open the lobby.")
    table = next_up(table, online, is_lobby=is_lobby)
    if not table.people:
        raise NotNowError("Nobody is in for another game.")
    while not is_lobby and len(table.players) < table.title.seats[0]:
        table = replace(table, players=(*table.players, new_bot(table)))
    return table


def _without_stand_ins(table: Table) -> Table:
    return replace(table, players=tuple(replace(p, bot=not p.has_owner) for p in table.players))


def _carried(ended: Table, code: str, lineup: Table) -> Table:
    def carried(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            replace(
                player,
                id=id_in_rematch(player.id, code),
                wants=player.wants and id_in_rematch(player.wants, code),
                successor=player.successor and id_in_rematch(player.successor, code),
                gives_up=False,
                plays_on=None,
            )
            for player in players
        )

    guests = carried(tuple(replace(guest, wants=None) for guest in lineup.room.guests))
    first, *later = *ended.room.results, result_of(ended)
    results = first, *later[1 - MOST_RESULTS :]  # The first has the night's code.
    table = Table(
        code,
        ended.title,
        0,
        _options_for_today(ended),
        carried(lineup.players),
        host_id=lineup.host_id and id_in_rematch(lineup.host_id, code),
        locked=ended.locked,
        timer=ended.timer,
        askers=carried(lineup.askers),
        card_set=ended.card_set,
        crew=ended.crew,
        displaced=carried(lineup.displaced),
        absent_hosts=tuple(id_in_rematch(id_, code) for id_ in lineup.absent_hosts),
        room=structs.replace(ended.room, guests=guests, results=results),
    )
    return tidied(table)


def _as_lobby(table: Table) -> Table:
    """A sandbox's cards were never published, so no lobby can deal them."""
    table = touring.with_crew(table, table.crew)
    return replace(table, card_set=None) if table.is_sandbox else table


def _options_for_today(table: Table) -> TableOptions:
    """After midnight, the daily challenge is the new day's."""
    options = table.options.model_dump(mode="json")
    if options.get(DAILY):
        options[DAILY] = max(options[DAILY], date.today().isoformat())
    return read_options(table.title, options)
