"""The ways in which a run fails. A failed run gives no figures."""

import click


class LoadError(click.ClickException):
    pass


class HttpError(LoadError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class DisconnectedError(LoadError):
    pass
