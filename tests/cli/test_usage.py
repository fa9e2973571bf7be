"""What the commands share: hints for misplaced flags, masked passwords, and the manual."""

import click
import pytest

from app import cli
from app.server import serving
from support.command_line import kaijus
from support.live_server import ROOT

SERVE, SIMULATE = cli.main.commands["serve"], cli.main.commands["simulate"]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter2@127.0.0.1:1/db",
        "postgres://me:hunter2 //hunter2:@hunter2@127.0.0.1:1/db",
        "postgresql://127.0.0.1:1/db?user=me&password=hunter2",
    ],
)
@pytest.mark.parametrize(
    "before",
    [
        "",
        "--port 1",
        "--port",
        "--data-dir",
        "--host --database-url",
        "backup",
        "backup games.db",
        "restore",
        "password",
        "cards check",
        "simulate --cards",
    ],
)
def test_a_misplaced_database_url_gets_a_hint_and_keeps_its_password(served, before, url):
    result = kaijus(*before.split(), url)

    assert (result.exit_code, served) == (2, [])
    assert "put --database-url before its URL" in result.stderr
    assert "127.0.0.1:1/db" in result.stderr
    assert "hunter2" not in result.output


def test_a_failure_after_the_flags_are_read_shows_no_password_either(monkeypatch):
    def cant_listen(settings):
        raise click.ClickException(f"Can't listen on {settings.host}")

    monkeypatch.setattr(serving, "serve", cant_listen)

    result = kaijus(KAIJUS_HOST="postgresql://me:hunter2@127.0.0.1/db")

    assert result.exit_code == 1
    assert result.output == "Error: Can't listen on postgresql://me:***@127.0.0.1/db\n"


def test_the_example_of_a_database_url_is_not_masked():
    assert "USER:PASSWORD@HOST" in kaijus("backup", "games.db", "--database-url=what").stderr


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("--database-url postgresql://me:hunter2@127.0.0.1:1/db backup y.db", "backup"),
        ("--game kday simulate", "simulate"),
    ],
)
def test_flags_before_a_command_are_sent_after_it(served, line, command):
    result = kaijus(*line.split())

    assert (result.exit_code, served) == (2, [])
    assert f"Put the flags after the command: kaijus {command}" in result.stderr
    assert "hunter2" not in result.output


def test_a_flags_value_may_be_the_name_of_a_command(served):
    kaijus("--data-dir", "backup")

    assert [settings.data_dir.name for settings in served] == ["backup"]


def test_every_flag_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    flags = [option.opts[0] for option in SERVE.params + SIMULATE.params]
    twins = [option.envvar for option in SERVE.params]

    assert [name for name in flags + twins if f"`{name}" not in manual] == []
