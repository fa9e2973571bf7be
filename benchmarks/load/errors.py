"""The ways in which a run fails. A failed run gives no figures."""

import click


class LoadError(click.ClickException):
    pass


class RefusedError(LoadError):
    pass


class DisconnectedError(LoadError):
    pass
