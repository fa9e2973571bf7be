"""Sends a table to a TV by a code that the TV shows. They may be on different servers."""

from contextlib import suppress

from app import metrics
from app.store import pairing_queries
from app.store.pairing_queries import Pairing
from app.tables.codes import CODE_ATTEMPTS, new_pairing_code, read_pairing_code
from app.tables.credentials import digest, new_secret
from app.tables.database import Database
from app.tables.errors import UnavailableError, WriteConflictError

MOST_PAIRINGS = 2_000


class Pairings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def open(self) -> str:
        """Return the key with which a TV asks after its pairing. Its code alone tells nothing."""
        key = new_secret()
        for _ in range(CODE_ATTEMPTS):
            with suppress(WriteConflictError):
                code = new_pairing_code()
                if await self._db.write(pairing_queries.add, code, digest(key), MOST_PAIRINGS):
                    return key
                break
        metrics.LIMITS_MET.labels("pairings").inc()
        raise UnavailableError("Too many TVs are waiting. Type the table's code instead.")

    async def check(self, key: str) -> Pairing | None:
        """One that has its table is returned only once, so that the TV can be paired afresh."""
        pairing = await self._db.read(pairing_queries.find, digest(key))
        if pairing and pairing.table_code:
            await self._db.write(pairing_queries.remove, digest(key))
        return pairing

    async def send(self, typed_code: str, table_code: str) -> bool:
        """Return whether a TV was waiting with that code."""
        code = read_pairing_code(typed_code)
        return bool(code and await self._db.write(pairing_queries.set_table, code, table_code))
