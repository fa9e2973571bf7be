"""The admin's password and log-ins."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from app.store import admin_queries
from app.store.store import Store
from app.tables.credentials import digest, new_secret

LOGIN_LIFE = timedelta(hours=12)

_HASHER = PasswordHasher()
# Each hash takes 64 MB, so they wait for one another.
_HASHING = ThreadPoolExecutor(1, "password")
_EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"


def new_password() -> str:
    return "-".join("".join(secrets.choice(_EASY_TO_TYPE) for _ in range(4)) for _ in range(4))


class Access:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def set_password(self, password: str) -> None:
        """Replace the password, and end every log-in."""
        await self._store.write(admin_queries.set_password, await _hashed(password))

    async def ensure_password(self, configured: str | None) -> str | None:
        """Put a configured password in force. With none ever set, make one up and return it.

        Of servers that start together, only the one whose password was stored returns it.
        """
        while True:
            stored = await self._store.read(admin_queries.password_hash)
            if stored and (not configured or await _matches(stored, configured)):
                return None
            password = configured or new_password()
            hashed = await _hashed(password)
            if await self._store.write(admin_queries.replace_password, stored, hashed):
                return None if configured else password

    async def log_in(self, password: str) -> str | None:
        """Return the secret of a new log-in, if the password is right."""
        stored = await self._store.read(admin_queries.password_hash)
        if stored is None or not await _matches(stored, password):
            return None
        secret, now = new_secret(), datetime.now(UTC)
        login = (digest(secret), stored, now, now + LOGIN_LIFE)
        return secret if await self._store.write(admin_queries.add_login, *login) else None

    async def is_logged_in(self, secret: str) -> bool:
        return await self._store.read(admin_queries.has_login, digest(secret), datetime.now(UTC))

    async def log_out(self, secret: str) -> None:
        await self._store.write(admin_queries.delete_login, digest(secret))


async def _hashed(password: str) -> str:
    return await asyncio.wrap_future(_HASHING.submit(_HASHER.hash, _normalized(password)))


async def _matches(stored: str, password: str) -> bool:
    try:
        return await asyncio.wrap_future(
            _HASHING.submit(_HASHER.verify, stored, _normalized(password))
        )
    except (VerificationError, InvalidHashError):
        return False


def _normalized(password: str) -> bytes:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
