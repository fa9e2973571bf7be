"""The short codes by which people find a table, or a TV."""

import secrets
from collections.abc import Iterator
from itertools import count

from app.tables.errors import NoSuchTableError, UnavailableError

# A code spells nothing: there are no vowels, no digits that pass for vowels, and no C, F or S to
# abbreviate a curse. No two of these are mistaken for each other from across a room.
ALPHABET = "DHJKMNPQRTWX2679"
LENGTH = 5
PAIRING_LENGTH = 4
"""So a TV's code is never also a table's."""
SHORT_TRIES = 3
CODE_ATTEMPTS = 20


def new_codes() -> Iterator[str]:
    """Yield codes to try. If the first few are taken the server is crowded, and they get longer."""
    for tries in count():
        yield _random_code(LENGTH if tries < SHORT_TRIES else LENGTH + 1)


def new_pairing_code() -> str:
    return _random_code(PAIRING_LENGTH)


def read_code(typed: str) -> str:
    if code := _read(typed, LENGTH, LENGTH + 1):
        return code
    raise no_such_table()


def read_pairing_code(typed: str) -> str | None:
    return _read(typed, PAIRING_LENGTH)


def _random_code(length: int) -> str:
    return "".join(secrets.SystemRandom().sample(ALPHABET, length))


def _read(typed: str, *lengths: int) -> str | None:
    """Return the code that someone meant, whatever its letter case and spacing."""
    code = "".join(typed.split()).upper()
    return code if len(code) in lengths and set(code) <= set(ALPHABET) else None


def no_free_code() -> UnavailableError:
    return UnavailableError("The server couldn't find a free table code. Try again.")


def no_such_table() -> NoSuchTableError:
    return NoSuchTableError("There is no table with that code. Check it on the host's screen.")
