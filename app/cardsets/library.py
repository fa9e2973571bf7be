"""Keeps the card sets: the shipped ones, which never change, and the admin's."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import cache

import msgspec

from app.cardsets.cards import Card, cards_of
from app.cardsets.drafts import Draft
from app.cardsets.errors import NotFoundError, StaleError, UnreadableSetError, WorkshopError
from app.engine.game import CardDocument
from app.engine.saves import NewerFormatError, require_format
from app.engine.title import Title
from app.store import set_queries
from app.store.set_queries import SetSummary, StoredSet
from app.store.store import ConflictError, Store

SHIPPED_NAME = "The original box"
MAX_NAME_LENGTH = 40
MAX_NOTE_LENGTH = 200
MAX_DRAFT_BYTES = 4_000_000
_FORMAT = 1


class _StoredDraft(msgspec.Struct):
    cards: tuple[Card, ...]
    format: int = _FORMAT


class Library:
    """A shipped set goes by its game's id. Any method may raise `WorkshopError` or `StoreError`."""

    def __init__(
        self, store: Store, titles: Mapping[str, Title], shipped: Mapping[str, CardDocument]
    ) -> None:
        self._store = store
        self.titles = titles
        self._shipped = shipped
        self._shipped_draft = cache(self._unpack_shipped)

    async def sets(self) -> list[SetSummary]:
        """Return the admin's own sets, by name."""
        return await self._store.read(set_queries.list_sets)

    async def open(self, set_id: str) -> Draft:
        if set_id in self.titles:
            return self._shipped_draft(set_id)
        stored = await self._store.read(set_queries.load_set, set_id)
        if stored is None:
            raise NotFoundError("There is no such card set. It may have been deleted.")
        try:
            title, cards = self.titles[stored.game], decode_draft(stored.draft)
        except (KeyError, ValueError) as error:
            why = "is from a newer release" if isinstance(error, NewerFormatError) else "is damaged"
            raise UnreadableSetError(set_id, stored.name, why) from error
        publications = tuple(await self._store.read(set_queries.publications, set_id))
        return Draft(set_id, title, stored.name, cards, stored.edition, stored.parent, publications)

    async def document(self, revision: str) -> CardDocument:
        saved = await self._store.read(set_queries.load_revision, revision)
        try:
            found: CardDocument = msgspec.json.decode(saved)
        except ValueError as error:
            raise WorkshopError("Those stored cards are damaged. Restore a backup.") from error
        return found

    async def cards_in(self, title: Title, revision: str) -> list[Card]:
        return await asyncio.to_thread(cards_of, title.cards, await self.document(revision))

    async def parent_cards(self, draft: Draft) -> list[Card]:
        return await self.cards_in(draft.title, draft.parent) if draft.parent else list(draft.cards)

    async def copy(self, source: Draft, name: str) -> str:
        """Begin a new set from another's draft, and return its id."""
        game, name = source.title.id, _read_name(name)
        parent = source.parent or await self._store.write(
            set_queries.add_revision, game, msgspec.json.encode(self._shipped[game])
        )
        created = StoredSet(secrets.token_hex(6), game, name, _encoded(source.cards), 1, parent)
        if not await self._store.write(set_queries.create_set, created):
            raise _taken(name)
        return created.id

    async def rename(self, draft: Draft, name: str) -> None:
        draft.require_own()
        name = _read_name(name)
        if not await self._store.write(set_queries.rename_set, draft.id, name):
            raise _taken(name)

    async def delete(self, draft: Draft) -> None:
        draft.require_own()
        await self._store.write(set_queries.delete_set, draft.id)

    async def delete_unreadable(self, set_id: str) -> None:
        try:
            await self.open(set_id)
        except UnreadableSetError:
            return await self._store.write(set_queries.delete_set, set_id)
        raise StaleError("That set can be read now, so it was not deleted.")

    async def edit(self, set_id: str, change: Callable[[Draft], Sequence[Card]]) -> None:
        """Apply a change to the newest draft, so that edits to different cards never conflict."""
        while True:
            draft = await self.open(set_id)
            draft.require_own()
            cards = _encoded(change(draft))
            if await self._store.write(set_queries.replace_draft, set_id, draft.edition, cards):
                return

    async def publish(self, draft: Draft, document: CardDocument, note: str) -> int:
        """Make `document` what the set's new games are dealt from, and return its number."""
        draft.require_own()
        number, note = len(draft.publications) + 1, read_note(note)
        stored = (draft.title.id, msgspec.json.encode(document), note)
        try:
            await self._store.write(set_queries.publish, draft.id, number, *stored)
        except ConflictError:
            raise StaleError("This set has just been published or deleted elsewhere.") from None
        return number

    def _unpack_shipped(self, game: str) -> Draft:
        title = self.titles[game]
        return Draft(game, title, SHIPPED_NAME, tuple(cards_of(title.cards, self._shipped[game])))


def _read_name(typed: str) -> str:
    name = _one_line(typed, "A set's name", MAX_NAME_LENGTH)
    if not name:
        raise WorkshopError("Give the set a name.")
    if name.casefold() == SHIPPED_NAME.casefold():
        raise _taken(name)
    return name


def _taken(name: str) -> WorkshopError:
    return WorkshopError(f"There is a set called “{name}” already.")


def read_note(typed: str) -> str:
    return _one_line(typed, "A note", MAX_NOTE_LENGTH)


def _one_line(typed: str, what: str, longest: int) -> str:
    line = " ".join(typed.replace("\0", " ").split())
    if len(line) > longest:
        raise WorkshopError(f"{what} may have up to {longest} characters.")
    return line


def decode_draft(saved: bytes) -> tuple[Card, ...]:
    require_format(saved, _FORMAT)
    return msgspec.json.decode(saved, type=_StoredDraft).cards


def _encoded(cards: Sequence[Card]) -> bytes:
    encoded = msgspec.json.encode(_StoredDraft(tuple(cards)))
    if len(encoded) > MAX_DRAFT_BYTES:
        raise WorkshopError(f"A set may take up to {MAX_DRAFT_BYTES // 1_000_000} MB as JSON.")
    return encoded
