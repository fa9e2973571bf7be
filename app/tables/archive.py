"""Puts tables into the store and takes them out again, each with the cards that it pinned."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from cachetools import LRUCache

from app.engine.game import BadCardsError, CardDocument, Game, Title
from app.store import catch_up_queries, queries, set_queries, table_list
from app.store.notices import Notices
from app.store.records import ChosenSet, Header, Logged, Move, SavedTable, Step, TableSummary, Undo
from app.store.store import ConflictError, Store, StoreError, UnsureError
from app.store.table_list import ListedTable, TableFilter
from app.tables.changes import Change
from app.tables.codes import no_such_table
from app.tables.credentials import digest
from app.tables.errors import NotNowError, RulesBugError, UnavailableError
from app.tables.logs import log_of
from app.tables.table import LOG_LENGTH, LogLine, Match, Status, Table, extend_log

logger = logging.getLogger(__name__)

_MOST_MOVES_BEHIND = 8
"""Each comes with its snapshot, so beyond this it is cheaper to load the table afresh."""


class _Cards(NamedTuple):
    document: bytes
    game: Game[Any]


class Archive:
    """Any method may raise `UnavailableError`."""

    def __init__(
        self, store: Store, titles: Mapping[str, Title], cards: Mapping[str, CardDocument]
    ) -> None:
        """`cards` has the card set for new games of each title."""
        self.titles = titles
        self.is_shared = store.is_shared
        """Whether other servers may be changing the same tables."""
        self._store = store
        self._documents = {game: msgspec.json.encode(cards[game]) for game in titles}
        self._shipped: dict[str, str] = {}
        """The revision of each game's shipped cards, once they are in the store."""
        self._cards: LRUCache[str, _Cards] = LRUCache(maxsize=16)
        """An id is a hash, so no entry goes stale. But its revision may have left the store."""
        self._pinning = asyncio.Lock()
        self._reading_cards = asyncio.Lock()

    def notices(self) -> Notices:
        return Notices(self._store)

    async def create(self, first: Change) -> bool:
        """Store a new table's first version, unless its code is taken."""
        with _database():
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
        with _database():
            try:
                await self._store.append(after.code, step, header, sequel)
            except ConflictError:
                return False
        return True

    async def has_move(self, code: str, move: Move) -> bool:
        """Whether the seat has already made a move under this move's key."""
        if move.key_hash is None:
            return False
        with _database():
            return await self._store.read(queries.has_key, code, move.seat, move.key_hash)

    async def add_holder(self, player_id: str, browser: str) -> bool:
        """Return false if another server has just taken the player away."""
        with _database():
            try:
                await self._store.write(queries.add_holder, player_id, digest(browser))
            except ConflictError:
                return False
        return True

    async def newest(self, table: Table) -> Table:
        """Return the table as it is stored now: the same object if nothing has changed."""
        with _database():
            news = await self._store.read(
                catch_up_queries.news_since, table.code, table.version, _MOST_MOVES_BEHIND + 1
            )
        if news is None or len(news.steps) > _MOST_MOVES_BEHIND:
            return await self.load(table.code)
        browsers = sum(len(player.browser_hashes) for player in (*table.players, *table.askers))
        if news.browsers == browsers and all(step.move for step in news.steps):
            return _after_moves(table, news.steps)
        loaded = await self.load(table.code)
        # The timer and the bots' plans go by the match's identity, which only a move may change.
        is_all_known = loaded.version == table.version + len(news.steps)
        if is_all_known and table.match and not any(step.move or step.log for step in news.steps):
            return replace(loaded, match=table.match)
        return loaded

    async def load(self, code: str) -> Table:
        with _database():
            saved = await self._store.read(queries.load_table, code, LOG_LENGTH)
        if saved is None:
            raise no_such_table()
        with _reading(code):
            return await self._restore(code, saved)

    async def _restore(self, code: str, saved: SavedTable) -> Table:
        header, title = saved.header, self.titles[saved.header.game]
        match = None
        if header.revision and saved.state:
            game = await self._game(title, header.revision)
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
        )

    async def match_at(self, table: Table, version: int) -> tuple[Match, Undo | None]:
        """Return a started game as it was at an earlier version, and what could be undone then."""
        with _database():
            state, undo = await self._store.read(queries.load_state, table.code, version)
        if table.match is None or state is None:
            raise NotNowError("The game hadn't started then.")
        game = table.match.game
        return Match(game, table.match.revision, game.load(state)), undo

    async def logged(self, table: Table) -> list[Logged]:
        with _database():
            return await self._store.read(queries.load_logs, table.code, table.version)

    async def tables_of(
        self, browser: str, statuses: tuple[Status, ...], limit: int
    ) -> list[TableSummary]:
        with _database():
            return await self._store.read(queries.tables_of, digest(browser), statuses, limit)

    async def listed(self, wanted: TableFilter, limit: int) -> list[ListedTable]:
        with _database():
            return await self._store.read(table_list.list_tables, wanted, limit)

    async def untouched_since(
        self, cutoff: datetime, statuses: tuple[Status, ...], card_set: str | None
    ) -> list[str]:
        with _database():
            return await self._store.read(queries.untouched_since, cutoff, statuses, card_set)

    async def delete(self, code: str, unless_changed_since: datetime | None = None) -> bool:
        with _database():
            return await self._store.write(queries.delete_table, code, unless_changed_since)

    async def card_sets(self, title: Title) -> list[ChosenSet]:
        """Return the sets that a host may pick, besides the shipped one."""
        with _database():
            sets = await self._store.read(set_queries.list_sets)
        return [ChosenSet(s.id, s.name) for s in sets if s.game == title.id and s.published]

    async def pin_cards(self, table: Table) -> tuple[Game[Any], str]:
        """Return the rules for a table's next game, and the stored revision of their cards."""
        title = table.title
        with _database():
            if table.card_set is None:
                revision = await self._store_shipped(title.id)
            elif published := await self._store.read(set_queries.publications, table.card_set.id):
                revision = published[0].revision
            elif table.match:  # A sandbox, or a set that has been deleted since.
                revision = table.match.revision
            else:
                raise NotNowError(f"“{table.card_set.name}” has been deleted. Pick other cards.")
        return await self._game(title, revision), revision

    async def _store_shipped(self, game: str) -> str:
        # Our own sweeps spare these cards, but those of another release's server would not.
        if self.is_shared or game not in self._shipped:
            document = self._documents[game]
            self._shipped[game] = await self._store.write(set_queries.add_revision, game, document)
        return self._shipped[game]

    @asynccontextmanager
    async def pinning_draft(
        self, title: Title, cards: CardDocument
    ) -> AsyncIterator[tuple[Game[Any], str]]:
        """Like `pin_cards`, for unpublished cards. No sweep takes them until the block ends."""
        document = msgspec.json.encode(cards)
        async with self._pinning:
            with _database():
                revision = await self._store.write(set_queries.add_revision, title.id, document)
            yield await self._game(title, revision), revision

    async def delete_unused_revisions(self) -> None:
        """The shipped cards stay, since a new game or set may be just about to refer to them."""
        shipped = [set_queries.revision_id(*cards) for cards in self._documents.items()]
        async with self._pinning:
            with _database():
                await self._store.write(set_queries.delete_unused_revisions, shipped)

    async def ping(self) -> None:
        with _database():
            await self._store.read(queries.ping)

    async def document(self, title: Title, revision: str) -> bytes:
        """Return a revision's cards as JSON."""
        return (await self._cards_of(title, revision)).document

    async def _game(self, title: Title, revision: str) -> Game[Any]:
        return (await self._cards_of(title, revision)).game

    async def _cards_of(self, title: Title, revision: str) -> _Cards:
        if revision in self._cards:
            return self._cards[revision]
        async with self._reading_cards:  # After a restart, every table asks at once.
            if revision not in self._cards:
                with _database():
                    document = await self._store.read(set_queries.load_revision, revision)
                game = title.with_pinned_cards(msgspec.json.decode(document))
                self._cards[revision] = _Cards(document, game)
            return self._cards[revision]


@contextmanager
def _database() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        logger.error("The database failed: %s", error)
        raise UnavailableError(
            "The server lost its database while saving that. If it doesn't show soon, try again."
            if isinstance(error, UnsureError)
            else "The server can't use its database just now, so nothing changed. "
            "Try again in a moment."
        ) from error


@contextmanager
def _reading(code: str) -> Iterator[None]:
    try:
        yield
    except (KeyError, ValueError, BadCardsError) as error:
        log_of(code).exception("can't be read")
        raise RulesBugError(
            "This server can't read that table. It may have been saved by a newer release."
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
    )
