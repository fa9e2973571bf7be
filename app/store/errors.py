"""How the store fails. No message holds a password or a statement's parameters."""


class UnusableDatabaseError(Exception):
    """The server can't start. The message is one line with the cause and the fix."""


class StoreError(Exception):
    """The database is locked, full or away. Unless it is an `UnsureError`, nothing was stored."""


class ConflictError(StoreError):
    """Someone else stored that code, version or key first, or deleted the table."""


class UnsureError(StoreError):
    """A write got no answer. It may have been committed, or may be yet."""


class BackupError(Exception):
    """A backup or a restore failed, and nothing was lost. The message is one line."""


def cause(error: BaseException) -> str:
    """The driver's first line. Its further ones may quote a row."""
    words = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(words).partition("\n")[0].strip()
