"""Turns a command's failure into one message, with no password in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import click

from app.store.errors import BackupError, StoreError, UnusableDatabaseError

_DATABASE_URL = re.compile(r"\b(postgres(ql)?(\+\w+)?|sqlite)://")
_PASSWORDS = (
    # One that was not percent-encoded may hold anything. PASSWORD is from our own examples.
    re.compile(r"(://[^\s:/]*:)(?!PASSWORD@HOST/)[^@\n]*(?:@\S*)?(?=@)"),
    re.compile(r"(password=)[^\s&]+"),
)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Errors quote what was typed, and a database URL in the wrong place has a password in it."""
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        message = _masked(error.format_message())
        if _DATABASE_URL.search(message):
            message += "\nTo name a database, put --database-url before its URL."
        raise click.UsageError(message, error.ctx) from None
    except click.ClickException as error:
        raise click.ClickException(_masked(error.format_message())) from None
    except (BackupError, StoreError, UnusableDatabaseError) as error:
        raise click.ClickException(_masked(str(error))) from None


def _masked(message: str) -> str:
    for password in _PASSWORDS:
        message = password.sub(r"\1***", message)
    return message
