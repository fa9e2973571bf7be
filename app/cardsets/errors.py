"""Why the workshop refuses something. Each message is for the admin."""


class WorkshopError(Exception):
    """The request can't be met, and nothing has changed."""


class NotFoundError(WorkshopError):
    """There is no such set, card or revision."""


class StaleError(WorkshopError):
    """It has been changed elsewhere since the page was opened."""
