"""The ``kaijus`` command. Each of its jobs has a module."""

import click

from app.cli import backups, cards, password, serve, simulate


class _ServeByDefault(click.Group):
    """Reads ``kaijus`` and ``kaijus --port 9000`` as ``kaijus serve ...``."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own_flags = {flag for param in self.get_params(ctx) for flag in param.opts}
        if not args or (args[0].startswith("-") and args[0] not in own_flags):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(
    cls=_ServeByDefault,
    commands=[
        serve.serve,
        backups.backup,
        backups.restore,
        cards.cards,
        password.password,
        simulate.simulate,
    ],
    context_settings={"show_default": True},
)
@click.version_option(package_name="kaijus")
def main() -> None:
    """A server for the party board game Kaijus from Space!

    With no command it serves, and takes the flags of `kaijus serve`.
    """
