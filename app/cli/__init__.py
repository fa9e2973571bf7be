"""The ``kaijus`` command. Each of its jobs has a module."""

import io
import sys
from typing import Any

import click

from app.cli import backups, cards, cities, password, serve, simulate
from app.cli.errors import plain_errors


class _ServeByDefault(click.Group):
    """Reads ``kaijus`` and ``kaijus --port 9000`` as ``kaijus serve ...``."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Redirected on Windows, the output is in a code page that may lack a name's letters.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        # There, click would also turn ``--allowed-hosts *`` into the names of files.
        return super().main(*args, **kwargs, windows_expand_args=False)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own_flags = {flag for param in self.get_params(ctx) for flag in param.opts}
        if not args or (args[0].startswith("-") and args[0] not in own_flags):
            self._refuse_a_late_command(ctx, args)
            args = ["serve", *args]
        with plain_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with plain_errors():
            return super().invoke(ctx)

    def _refuse_a_late_command(self, ctx: click.Context, args: list[str]) -> None:
        """Only a parse can tell a command from a flag's value, as in ``--data-dir backup``."""
        trial = serve.serve.make_context(
            "serve", list(args), ctx, resilient_parsing=True, ignore_unknown_options=True
        )
        for word in trial.args:
            if word in self.commands:
                ctx.fail(f"Put the flags after the command: {ctx.command_path} {word} ... FLAGS")


@click.group(
    cls=_ServeByDefault,
    commands=[
        serve.serve,
        backups.backup,
        backups.restore,
        cards.cards,
        cities.cities,
        password.password,
        simulate.simulate,
    ],
    context_settings={"show_default": True},
)
@click.version_option(package_name="kaijus")
def main() -> None:
    """A server for the party board game Kaijus from Space!

    With no command it serves, and takes the flags of `serve`.
    """
