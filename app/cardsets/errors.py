"""Why the workshop refuses something. Each message is for the admin."""


class WorkshopError(Exception):
    """The request can't be met, and nothing has changed."""


class NotFoundError(WorkshopError):
    """There is no such set, card or revision."""


class StaleError(WorkshopError):
    """It has been changed elsewhere since the page was opened."""


class PictureError(WorkshopError):
    """A file can't be used as a picture."""


class UnreadableSetError(WorkshopError):
    """All that can be done with it is to delete it."""

    def __init__(self, set_id: str, name: str, why: str) -> None:
        super().__init__(f"The set “{name}” {why}, so this server can't read it.")
        self.set_id = set_id
