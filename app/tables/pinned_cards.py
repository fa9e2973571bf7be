"""The cards that games are dealt from. Each game pins a stored revision, which never changes."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import msgspec
from cachetools import LRUCache

from app.engine.game import CardDocument
from app.engine.title import Game, Title
from app.store import set_queries
from app.store.records import ChosenSet
from app.tables.database import Database
from app.tables.errors import NotNowError
from app.tables.table import Table


class _Cards(NamedTuple):
    document: bytes
    game: Game[Any]


class PinnedCards:
    """Any method may raise `UnavailableError`."""

    def __init__(self, db: Database, shipped: Mapping[str, CardDocument]) -> None:
        self._db = db
        self._documents = {game: msgspec.json.encode(cards) for game, cards in shipped.items()}
        self._shipped: dict[str, str] = {}
        """The revision of each game's shipped cards, once they are in the store."""
        self._cards: LRUCache[str, _Cards] = LRUCache(maxsize=16)
        """An id is a hash, so no entry goes stale. But its revision may have left the store."""
        self._pinning = asyncio.Lock()
        self._reading_cards = asyncio.Lock()

    async def sets(self, title: Title) -> list[ChosenSet]:
        """Return the sets that a host may pick, besides the shipped one."""
        sets = await self._db.read(set_queries.list_sets)
        return [ChosenSet(s.id, s.name) for s in sets if s.game == title.id and s.published]

    async def pin(self, table: Table) -> tuple[Game[Any], str]:
        """Return the rules for a table's next game, and the stored revision of their cards."""
        title = table.title
        if table.card_set is None:
            revision = await self._store_shipped(title.id)
        elif published := await self._db.read(set_queries.publications, table.card_set.id):
            revision = published[0].revision
        elif table.match:  # A sandbox, or a set that has been deleted since.
            revision = table.match.revision
        else:
            raise NotNowError(f"“{table.card_set.name}” has been deleted. Pick other cards.")
        return await self.game(title, revision), revision

    async def offered(self, title: Title, card_set: ChosenSet | None) -> Game[Any] | None:
        """Like `pin`, to show in a lobby. It writes nothing, and a deleted set gives none."""
        if card_set:
            published = await self._db.read(set_queries.publications, card_set.id)
            return await self.game(title, published[0].revision) if published else None
        revision = set_queries.revision_id(title.id, document := self._documents[title.id])
        if revision not in self._cards:
            game = title.with_pinned_cards(msgspec.json.decode(document))
            self._cards[revision] = _Cards(document, game)
        return self._cards[revision].game

    def forget_shipped(self) -> None:
        """Have the next `pin` make sure again that the shipped cards are in the store."""
        self._shipped.clear()

    async def _store_shipped(self, game: str) -> str:
        if game not in self._shipped:
            document = self._documents[game]
            self._shipped[game] = await self._db.write(set_queries.add_revision, game, document)
        return self._shipped[game]

    @asynccontextmanager
    async def pinning_draft(
        self, title: Title, cards: CardDocument
    ) -> AsyncIterator[tuple[Game[Any], str]]:
        """Like `pin`, for unpublished cards. No sweep takes them until the block ends."""
        document = msgspec.json.encode(cards)
        async with self._pinning:
            revision = await self._db.write(set_queries.add_revision, title.id, document)
            yield await self.game(title, revision), revision

    async def delete_unused_revisions(self) -> None:
        """The shipped cards stay, since a new game or set may be just about to refer to them."""
        shipped = [set_queries.revision_id(*cards) for cards in self._documents.items()]
        async with self._pinning:
            await self._db.write(set_queries.delete_unused_revisions, shipped)

    async def document(self, title: Title, revision: str) -> bytes:
        """Return a revision's cards as JSON."""
        return (await self._cards_of(title, revision)).document

    async def game(self, title: Title, revision: str) -> Game[Any]:
        return (await self._cards_of(title, revision)).game

    async def _cards_of(self, title: Title, revision: str) -> _Cards:
        if revision in self._cards:
            return self._cards[revision]
        async with self._reading_cards:  # After a restart, every table asks at once.
            if revision not in self._cards:
                document = await self._db.read(set_queries.load_revision, revision)
                game = title.with_pinned_cards(msgspec.json.decode(document))
                self._cards[revision] = _Cards(document, game)
            return self._cards[revision]
