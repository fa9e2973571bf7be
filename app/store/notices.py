"""How servers that share a PostgreSQL database hear from one another: LISTEN and NOTIFY."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from sqlalchemy import Connection, func, select

from app.store.errors import cause
from app.store.store import Store
from app.store.table_notices import CHANNEL, TableChanged, read_payload

if TYPE_CHECKING:
    import psycopg

logger = logging.getLogger(__name__)

SILENCE_SECONDS = 5.0
"""A listener must broadcast more often than this, or its connection is taken for dead."""
_RETRY_SECONDS = 0.5
_STOP_SECONDS = 0.1
_SERVERS = "kaijus_servers"
_PART_LENGTH = 7_900  # A payload must be under 8,000 bytes.


@dataclass(frozen=True, slots=True)
class Listening:
    """From now on nothing is missed, though anything may have been until now."""


@dataclass(frozen=True, slots=True)
class Broadcast:
    text: str


Notice: TypeAlias = Listening | TableChanged | Broadcast


class Notices:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def broadcast(self, text: str) -> None:
        """Send ASCII text of any length to every server, this one too, or raise `StoreError`."""
        await self._store.broadcast(_broadcast, text)

    async def listen(self) -> AsyncGenerator[Notice, None]:
        """Yield notices in the order of their commits, and reconnect as often as it takes."""
        loop, stop = asyncio.get_running_loop(), threading.Event()
        heard: asyncio.Queue[Notice] = asyncio.Queue()

        def deliver(notice: Notice) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(heard.put_nowait, notice)

        # A thread, because psycopg's async connections refuse the event loop of Windows.
        threading.Thread(None, self._keep_listening, "listen", (deliver, stop), daemon=True).start()
        try:
            while True:
                yield await heard.get()
        finally:
            stop.set()

    def _keep_listening(self, deliver: Callable[[Notice], None], stop: threading.Event) -> None:
        import psycopg  # It is an optional extra.

        url = self._store.url
        _, parameters = url.get_dialect()().create_connect_args(url)
        is_lost = False
        while not stop.is_set():
            try:
                # Its own `with` would roll back, and wait for the lock that `notifies` holds.
                with closing(psycopg.connect(**parameters, autocommit=True)) as db:
                    db.execute(f"LISTEN {CHANNEL}; LISTEN {_SERVERS}")
                    if is_lost:
                        logger.info("Listening to the database again")
                    is_lost = False
                    deliver(Listening())
                    for notice in _read(_receive(db, stop)):
                        deliver(notice)
            except Exception as error:
                if not is_lost and not stop.is_set():
                    logger.warning(
                        "Can't listen to the database, and will keep trying: %s",
                        cause(error),
                        exc_info=not isinstance(error, psycopg.Error | TimeoutError),
                    )
                is_lost = True
                stop.wait(_RETRY_SECONDS)


def _broadcast(db: Connection, text: str) -> None:
    """The parts of one transaction arrive together. Each says how many are still to come."""
    parts = [text[start : start + _PART_LENGTH] for start in range(0, len(text), _PART_LENGTH)]
    for sent, part in enumerate(parts, 1):
        db.execute(select(func.pg_notify(_SERVERS, f"{len(parts) - sent} {part}")))


def _receive(db: "psycopg.Connection", stop: threading.Event) -> Iterator["psycopg.Notify"]:
    heard_at = time.monotonic()
    while not stop.is_set():
        for notify in db.notifies(timeout=_STOP_SECONDS):
            heard_at = time.monotonic()
            yield notify
        if time.monotonic() - heard_at > SILENCE_SECONDS:
            raise TimeoutError("the connection has gone silent")


def _read(notifies: Iterator["psycopg.Notify"]) -> Iterator[Notice]:
    parts: list[str] = []
    for notify in notifies:
        if notify.channel == CHANNEL:
            yield read_payload(notify.payload)
            continue
        still_to_come, _, part = notify.payload.partition(" ")
        parts.append(part)
        if still_to_come == "0":
            yield Broadcast("".join(parts))
            parts.clear()
