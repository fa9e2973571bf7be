"""Keeps the pictures that the admin uploads. They belong to no one set."""

import asyncio
from collections.abc import Collection, Iterable, Sequence

import msgspec

from app.cardsets.cards import Card
from app.picture_names import name_of, uploads_in
from app.store import picture_queries
from app.store.store import Store


def uploads_on(cards: Sequence[Card]) -> set[str]:
    return uploads_in(msgspec.json.encode(cards))


def lacking_pictures(cards: Sequence[Card], at_hand: Collection[str]) -> list[Card]:
    return [card for card in cards if uploads_on([card]).difference(at_hand)]


class Pictures:
    """Any method may raise `StoreError`, and those that take a file `PictureError`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._decoding = asyncio.Lock()  # A large picture takes hundreds of megabytes.

    async def uncropped(self, data: bytes) -> bytes:
        async with self._decoding:
            return await asyncio.to_thread(_uncropped, data)

    async def crop(self, data: bytes, x: float, y: float, size: float) -> str:
        """Store a square of a file, and return its name."""
        async with self._decoding:
            webp = await asyncio.to_thread(_cropped, data, x, y, size)
        await self.add([webp])
        return name_of(webp)

    async def add(self, webps: Iterable[bytes]) -> None:
        await self._store.write(picture_queries.add_pictures, list(webps))

    async def load(self, names: Collection[str]) -> dict[str, bytes]:
        """Those that are missing are left out."""
        return await self._store.read(picture_queries.load_pictures, names)

    async def keep(self, names: Collection[str]) -> set[str]:
        """Spare them from the sweep for a while, and return those that are here."""
        return await self._store.write(picture_queries.keep_pictures, names) if names else set()


def _uncropped(data: bytes) -> bytes:
    from app.cardsets import imaging

    return imaging.uncropped(data)


def _cropped(data: bytes, x: float, y: float, size: float) -> bytes:
    from app.cardsets import imaging

    return imaging.cropped(data, x, y, size)
