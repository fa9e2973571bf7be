"""Puts tables into the store and takes them out again."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from app.engine.game import CardDocument, Title
from app.engine.saves import NewerFormatError
from app.store import browser_queries, catch_up_queries, queries, table_list
from app.store.notices import Notices
from app.store.records import Header, Logged, Move, SavedTable, Step, TableSummary, Undo
from app.store.store import ConflictError, Store
from app.store.table_list import ListedTable, TableFilter
from app.tables.changes import Change
from app.tables.codes import no_such_table
from app.tables.credentials import digest
from app.tables.errors import NotNowError, RulesBugError, TableError
from app.tables.logs import log_of
from app.tables.outages import using_database
from app.tables.pinned_cards import PinnedCards
from app.tables.table import LOG_LENGTH, LogLine, Match, Status, Table, extend_log

_MOST_MOVES_BEHIND = 8
"""Each comes with its snapshot, so beyond this it is cheaper to load the table afresh."""


class Archive:
    """Any method may raise `UnavailableError`."""

    def __init__(
        self, store: Store, titles: Mapping[str, Title], cards: Mapping[str, CardDocument]
    ) -> None:
        """`cards` has the card set for new games of each title."""
        self.titles = titles
        self.is_shared = store.is_shared
        """Whether other servers may be changing the same tables."""
        self.cards = PinnedCards(store, {game: cards[game] for game in titles})
        self._store = store

    def notices(self) -> Notices:
        return Notices(self._store)

    async def create(self, first: Change) -> bool:
        """Store a new table's first version, unless its code is taken."""
        with using_database():
            try:
                await self._store.write(queries.create_table, _header(first.table), _step(first))
            except ConflictError:
                return False
        return True

    async def append(self, before: Table, change: Change) -> bool:
        """Commit a change, unless its version or its move's key has been stored already."""
        after, step = change.table, _step(change)
        header = None if change.move and after.status == before.status else _header(after)
        sequel = (_header(change.sequel.table), _step(change.sequel)) if change.sequel else None
        with using_database():
            try:
                await self._store.append(after.code, step, header, sequel)
            except ConflictError:
                return False
        return True

    async def has_move(self, code: str, move: Move) -> bool:
        """Whether the seat has already made a move under this move's key."""
        if move.key_hash is None:
            return False
        with using_database():
            return await self._store.read(queries.has_key, code, move.seat, move.key_hash)

    async def add_holder(self, player_id: str, secret: str) -> bool:
        """Return false if another server has just taken the player away."""
        with using_database():
            try:
                await self._store.write(queries.add_holder, player_id, digest(secret))
            except ConflictError:
                return False
        return True

    async def newest(self, table: Table) -> Table:
        """Return the table as it is stored now: the same object if nothing has changed."""
        with using_database():
            news = await self._store.read(
                catch_up_queries.news_since, table.code, table.version, _MOST_MOVES_BEHIND + 1
            )
        if news is None or len(news.steps) > _MOST_MOVES_BEHIND:
            return await self.load(table.code)
        browsers = sum(len(player.browser_hashes) for player in table.everyone)
        is_same_header = (news.browsers, news.rematch) == (browsers, table.rematch)
        if is_same_header and all(step.move for step in news.steps):
            return _after_moves(table, news.steps)
        loaded = await self.load(table.code)
        # The timer and the bots' plans go by the match's identity, which only a move may change.
        is_all_known = loaded.version == table.version + len(news.steps)
        if is_all_known and table.match and not any(step.move or step.log for step in news.steps):
            return replace(loaded, match=table.match)
        return loaded

    async def load(self, code: str) -> Table:
        with _reading(code), using_database():
            saved = await self._store.read(queries.load_table, code, LOG_LENGTH)
            if saved is None:
                raise no_such_table()
            return await self._restore(code, saved)

    async def _restore(self, code: str, saved: SavedTable) -> Table:
        header = saved.header
        if (title := self.titles.get(header.game)) is None:
            raise RulesBugError("That table is of a game that this server doesn't have.")
        match = None
        if header.revision and saved.state:
            game = await self.cards.game(title, header.revision)
            match = Match(game, header.revision, game.load(saved.state))
        log: tuple[LogLine, ...] = ()
        for version, entries in saved.logs:
            log = extend_log(log, version, entries)
        options = title.options.model_validate(header.options)
        return Table(
            code,
            title,
            saved.version,
            options,
            header.players,
            match,
            log,
            saved.undo,
            header.rematch,
            header.host,
            header.locked,
            header.timer,
            header.askers,
            header.card_set,
            header.displaced,
            header.absent_hosts,
        )

    async def match_at(self, table: Table, version: int) -> tuple[Match, Undo | None]:
        """Return a started game as it was at an earlier version, and what could be undone then."""
        with using_database():
            stored = await self._store.read(queries.load_state, table.code, version)
        if stored is None:
            raise no_such_table()
        state, undo = stored
        if table.match is None or state is None:
            raise NotNowError("The game hadn't started then.")
        game = table.match.game
        with _reading(table.code):
            return Match(game, table.match.revision, game.load(state)), undo

    async def logged(self, table: Table) -> list[Logged]:
        """Return the versions of a started game."""
        with _reading(table.code), using_database():
            versions = await self._store.read(queries.load_logs, table.code, table.version)
        if not versions:
            raise no_such_table()
        return versions

    async def tables_of(
        self, browser: str, statuses: tuple[Status, ...], limit: int
    ) -> list[TableSummary]:
        with using_database():
            return await self._store.read(
                browser_queries.tables_of, digest(browser), statuses, limit
            )

    async def best_scores(
        self, browser: str, game: str, daily: str | None, limit: int
    ) -> list[TableSummary]:
        with using_database():
            return await self._store.read(
                browser_queries.best_scores, digest(browser), game, daily, limit
            )

    async def listed(self, wanted: TableFilter, limit: int) -> list[ListedTable]:
        with using_database():
            return await self._store.read(table_list.list_tables, wanted, limit)

    async def untouched_since(
        self, cutoff: datetime, statuses: tuple[Status, ...], card_set: str | None
    ) -> list[str]:
        with using_database():
            return await self._store.read(queries.untouched_since, cutoff, statuses, card_set)

    async def delete(self, code: str, unless_changed_since: datetime | None = None) -> bool:
        with using_database():
            return await self._store.write(queries.delete_table, code, unless_changed_since)

    async def ping(self) -> None:
        with using_database():
            await self._store.read(queries.ping)


@contextmanager
def _reading(code: str) -> Iterator[None]:
    try:
        yield
    except TableError:
        raise
    except NewerFormatError as error:
        raise RulesBugError("That table was saved by a newer release of Kaijus.") from error
    except Exception as error:  # A changed byte can make a decoder raise anything.
        log_of(code).exception("can't be read")
        raise RulesBugError(
            "That table's saved game is damaged. The admin can restore a backup, or delete it."
        ) from error


def _after_moves(table: Table, moves: Sequence[Step]) -> Table:
    """A move changes nothing but the game, so its row is all that is needed."""
    match, log = table.match, table.log
    if match is None or not moves:
        return table
    for step in moves:
        log = extend_log(log, step.version, step.log)
    last = moves[-1]
    assert last.state is not None
    with _reading(table.code):
        match = Match(match.game, match.revision, match.game.load(last.state))
    return replace(table, version=last.version, match=match, log=log, undo=last.undo)


def _step(change: Change) -> Step:
    table, match = change.table, change.table.match
    state = match.game.save(match.state) if match else None
    return Step(table.version, state, change.log, change.move, table.undo)


def _header(table: Table) -> Header:
    outcome = table.match.outcome if table.match else None
    return Header(
        table.code,
        table.title.id,
        table.status,
        table.options.model_dump(mode="json"),
        table.players,
        table.match.revision if table.match else None,
        table.rematch,
        table.host_id,
        table.locked,
        table.timer,
        table.askers,
        table.card_set,
        outcome.score if outcome else None,
        table.displaced,
        table.absent_hosts,
    )
