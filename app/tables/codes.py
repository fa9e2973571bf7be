"""The short codes by which people find a table."""

import secrets
from collections.abc import Iterator
from itertools import count

from app.tables.errors import NoSuchTableError, UnavailableError

# A code spells nothing: there are no vowels, no digits that pass for vowels, and no C, F or S to
# abbreviate a curse. No two of these are mistaken for each other from across a room.
ALPHABET = "DHJKMNPQRTWX2679"
LENGTH = 5
SHORT_TRIES = 3
CODE_ATTEMPTS = 20


def new_codes() -> Iterator[str]:
    """Yield codes to try. If the first few are taken the server is crowded, and they get longer."""
    for tries in count():
        length = LENGTH if tries < SHORT_TRIES else LENGTH + 1
        yield "".join(secrets.SystemRandom().sample(ALPHABET, length))


def read_code(typed: str) -> str:
    """Return the code that someone meant, whatever its letter case and spacing."""
    code = "".join(typed.split()).upper()
    if len(code) not in (LENGTH, LENGTH + 1) or not set(code) <= set(ALPHABET):
        raise no_such_table()
    return code


def no_free_code() -> UnavailableError:
    return UnavailableError("The server couldn't find a free table code. Try again.")


def no_such_table() -> NoSuchTableError:
    return NoSuchTableError("There is no table with that code. Check it on the host's screen.")
