"""Running ``kaijus backup`` and ``kaijus restore``."""

from click.testing import CliRunner

from app import cli


def kaijus(command, file, database, *flags):
    words = [command, str(file), f"--data-dir={database.parent}", *flags]
    return CliRunner().invoke(cli.main, words, env={"KAIJUS_DATABASE_URL": None})


def refusal(result):
    [line] = result.output.splitlines()
    assert result.exit_code == 1
    return line
