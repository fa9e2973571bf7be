"""Errors quote what was typed, and a database URL in the wrong place has a password in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import click

_DATABASE_URL = re.compile(r"\b(postgres(ql)?(\+\w+)?|sqlite)://")
_PASSWORDS = (
    # One that was not percent-encoded may hold anything. PASSWORD is from our own examples.
    re.compile(r"(://[^\s:/]*:)(?!PASSWORD@HOST/)[^@\n]*(?:@\S*)?(?=@)"),
    re.compile(r"(password=)[^\s&]+"),
)


@contextmanager
def hiding_passwords() -> Iterator[None]:
    """Mask them in any command's error, and say where a misplaced database URL belongs."""
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.ClickException as error:
        message = original = error.format_message()
        for password in _PASSWORDS:
            message = password.sub(r"\1***", message)
        if isinstance(error, click.UsageError):
            if _DATABASE_URL.search(message):
                message += "\nTo name a database, put --database-url before its URL."
            raise click.UsageError(message, error.ctx) from None
        if message != original:
            raise click.ClickException(message) from None
        raise
