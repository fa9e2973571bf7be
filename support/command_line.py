"""Running ``kaijus`` inside the test's own process."""

from click.testing import CliRunner

from app import cli


def kaijus(*arguments, **environment):
    return CliRunner().invoke(
        cli.main, [str(a) for a in arguments], env=environment, prog_name="kaijus"
    )
