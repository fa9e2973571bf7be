"""Refusals. Each message is written for the player who was refused."""


class TableError(Exception):
    """A request was refused, and nothing changed."""


class NoSuchTableError(TableError):
    """No table has that code."""


class UnknownSeatError(TableError):
    """The token or player is not, or no longer, at this table."""


class NotHostError(TableError):
    """Only the host may do that."""


class NotSeatedError(TableError):
    """Someone in the audience asked for what only a player may do."""


class MutedError(TableError):
    """The host has muted this person, or the whole audience."""


class BadInputError(TableError):
    """A name, game or option could not be used at any table."""


class NotNowError(TableError):
    """The table is full or started, the name is taken, or the move is not legal now."""


class WriteConflictError(NotNowError):
    """The database already has that code, version or key, or no longer has the table."""


class UnavailableError(TableError):
    """The database failed. The same request may work later."""


class RulesBugError(TableError):
    """The rules raised an error, which has been logged."""
