import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_network

import click
import pytest

from app import cli
from app.cardsets.files import shipped_cards
from app.engine.registry import TITLES
from app.resources import resource_dir
from app.server import serving
from app.settings import Settings
from support.command_line import kaijus
from support.live_server import ROOT

SERVE, SIMULATE = cli.main.commands["serve"], cli.main.commands["simulate"]


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    for option in SERVE.params:
        monkeypatch.delenv(option.envvar, raising=False)


@pytest.fixture
def served(monkeypatch):
    """The settings with which the server would have started."""
    calls = []
    monkeypatch.setattr(serving, "serve", calls.append)
    return calls


def test_with_no_command_it_serves(served):
    kaijus()
    kaijus("--port", 9000, "--no-rate-limits")

    assert served == [Settings(port=8000), Settings(port=9000, rate_limits=False)]


def test_flags_win_over_their_twins_in_the_environment(served):
    kaijus(
        "--port=2",
        KAIJUS_PORT="1",
        KAIJUS_PUBLIC_URL="https://example.org/games/",
        KAIJUS_NO_RATE_LIMITS="1",
    )

    assert served == [Settings(port=2, public_url="https://example.org/games", rate_limits=False)]


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "http://a:b", "http://a/?b"])
def test_a_public_url_must_be_a_web_address(served, url):
    result = kaijus("--public-url", url)

    assert (result.exit_code, served) == (2, [])
    assert "--public-url" in result.stderr


def test_the_settings_for_operators_have_twins_too(served):
    kaijus(
        KAIJUS_KEEP_DAYS="30",
        KAIJUS_LOG_FORMAT="json",
        KAIJUS_METRICS_TOKEN="hunter2",
        KAIJUS_TRUSTED_PROXIES="10.0.0.5, fd00::/8",
    )

    proxies = (ip_network("10.0.0.5/32"), ip_network("fd00::/8"))
    assert served == [
        Settings(keep_days=30, log_format="json", metrics_token="hunter2", trusted_proxies=proxies)
    ]


@pytest.mark.parametrize(
    "flag",
    [
        "--keep-days=0",
        "--log-format=xml",
        "--metrics-token=hunter2 é",
        "--public-url=https://me:hunter2@example.org",
        "--trusted-proxies=*",
        "--trusted-proxies=proxy.test",
        "--trusted-proxies=10.0.0.5/8",
    ],
)
def test_serve_names_a_bad_flag(served, flag):
    result = kaijus(flag)

    assert (result.exit_code, served) == (2, [])
    assert flag.partition("=")[0] in result.stderr
    assert "hunter2" not in result.output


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


@pytest.mark.parametrize("bot", ["planner", "random"])
def test_a_seed_gives_the_same_figures_with_any_number_of_workers(bot):
    def report(seed, workers=1):
        flags = ("--bot", bot, "--seed", seed, "--workers", workers)
        result = kaijus("simulate", "--players=2", "--games=5", "--json", *flags)
        return json.loads(result.stdout) | {"seconds": 0}

    first = report(1)

    assert first == report(1, workers=2) != report(2)
    assert (first["games"], first["unfinished"]) == (5, 0)
    assert first["win_rate"] == first["wins"] / 5
    assert first["moves"] > first["median_rounds"] >= 1


def test_simulate_reports_every_kind_of_card():
    text = kaijus("simulate", "--players=5", "--games=20", "--bot=random", "--workers=1").output

    for part in ("95% interval", "Rounds (median", "brawling", "wrecks", "big-stomp", "Champion"):
        assert part in text


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_simulate_shows_progress_and_stops_cleanly_on_ctrl_c():
    terminal, child_end = os.openpty()
    command = [sys.executable, "-m", "app", "simulate", "--games=1000000", "--bot=random"]
    with subprocess.Popen(
        [*command, "--workers=2", "--json"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=child_end,
        start_new_session=True,
        # A test run in a shell's background ignores Ctrl-C, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(child_end)
        shown = b""
        try:
            while not re.search(rb" [1-9]\d+/1000000", shown):
                shown += os.read(terminal, 4096)
        finally:
            os.killpg(process.pid, signal.SIGINT)  # A terminal sends it to the workers too.
        # The terminal only closes once every worker has gone.
        with suppress(OSError):
            while more := os.read(terminal, 4096):
                shown += more
        os.close(terminal)
        games = json.loads(process.stdout.read())["games"]

    assert process.returncode == 130
    assert f"Stopped after {games} of 1000000 games".encode() in shown
    assert b"Traceback" not in shown


@pytest.mark.parametrize("flag", ["--bot=genius", "--games=0", "--workers=0", "--seed=x"])
def test_simulate_names_a_bad_flag(flag):
    result = kaijus("simulate", flag)

    assert result.exit_code == 2
    assert flag.partition("=")[0] in result.stderr


@pytest.mark.parametrize(("game", "sizes"), [("space", "2 to 5"), ("kday", "only 1")])
def test_simulate_names_the_table_sizes(game, sizes):
    result = kaijus("simulate", "--game", game, "--players=6")

    assert result.exit_code == 2
    assert sizes in result.stderr


def test_a_solo_games_report_has_its_score_and_no_empty_table():
    text = kaijus("simulate", "--game=kday", "--games=1").output

    assert text.startswith("K-Day: 1 planner bot, normal, seed 0")
    assert "Median score" in text
    assert "Skill" not in text


def test_cards_that_name_no_game_are_for_the_one_asked_for_or_else_the_default(tmp_path):
    folder, file = resource_dir("content") / "kday", tmp_path / "set.json"
    file.write_text(json.dumps(shipped_cards(TITLES["kday"])))

    for path in (folder, file):
        unasked = kaijus("cards", "check", path)

        assert unasked.exit_code == 1
        assert "Without --game" in unasked.output
        assert kaijus("cards", "check", "--game=kday", path).exit_code == 0


@pytest.mark.parametrize("command", [("cards", "check"), ("simulate", "--games=1", "--cards")])
def test_an_export_is_for_the_game_that_it_names(tmp_path, command):
    path = tmp_path / "set.csv"
    kaijus("cards", "convert", "--game=kday", resource_dir("content") / "kday", path)

    unasked, other = kaijus(*command, path), kaijus(*command, path, "--game=kday-pacific")

    assert (unasked.exit_code, other.exit_code) == (0, 1)
    assert "K-Day" in unasked.output
    assert "is for “K-Day” (kday), not for “K-Day: Pacific” (kday-pacific)" in other.output


@pytest.mark.parametrize(
    "command",
    [
        ("cards", "check", "set.csv"),
        ("cards", "convert", "set.csv", "set.json"),
        ("simulate", "--games=1", "--bot=random", "--cards=set.csv"),
    ],
)
def test_a_code_page_must_be_named(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "set.csv"
    kaijus("cards", "convert", resource_dir("content"), path)
    text = path.read_text("utf-8-sig").replace("Foul Breath", "Zły oddech")
    path.write_text(text.replace("generated text", "notes"), "windows-1250")

    unasked, named = kaijus(*command), kaijus(*command, "--encoding=windows-1250")

    assert (unasked.exit_code, named.exit_code) == (1, 0)
    assert "is not UTF-8 text" in unasked.stderr
    assert "--encoding windows-1250  Zły oddech" in unasked.stderr
    assert "is passed over, as no card has a field `notes`" in named.stderr
    assert kaijus(*command, "--encoding=base64").exit_code == 2


def test_a_file_for_an_unknown_game_is_told_the_known_ones(tmp_path):
    (tmp_path / "set.json").write_text('{"game": "chess"}')

    result = kaijus("cards", "check", tmp_path / "set.json")

    assert result.exit_code == 1
    assert "is for an unknown game, `chess`; the games are space, kday, " in result.output


def test_the_shipped_cards_pass_the_check():
    assert kaijus("cards", "check", resource_dir("content")).exit_code == 0


@pytest.mark.parametrize("command", [("cards", "check"), ("simulate", "--cards")])
def test_a_fault_is_named_by_file_card_and_field(tmp_path, command):
    folder = shutil.copytree(resource_dir("content"), tmp_path / "cards")
    champions = json.loads((folder / "champions.json").read_text("utf-8"))
    del champions[0]["name"]
    (folder / "champions.json").write_text(json.dumps(champions))

    result = kaijus(*command, folder)

    assert result.exit_code == 1
    assert all(part in result.output for part in ("champions.json", champions[0]["id"], "name"))


@pytest.mark.parametrize("command", [("cards", "check"), ("simulate", "--cards")])
def test_a_spreadsheets_fault_in_play_is_named_by_row_and_column(tmp_path, command):
    path = tmp_path / "set.csv"
    kaijus("cards", "convert", resource_dir("content"), path)
    path.write_bytes(path.read_bytes().replace(b"skill,foul-breath,", b"skill,digestion,"))

    result = kaijus(*command, path)

    assert result.exit_code == 1
    assert f"{path}: row 4, column B: digestion: id: is already taken" in result.output


@pytest.mark.parametrize(
    ("row", "out", "cause"),
    [
        ("plot,a,maybe", "set.csv", "row 2, column C"),
        ("plot,a,yes", "set.ods", "should end in one of .json, .csv, .xlsx"),
        ("plot,a,yes", "nowhere/set.csv", "can't be written"),
    ],
)
def test_a_failed_conversion_of_cards_changes_nothing(tmp_path, row, out, cause):
    path, text = tmp_path / "set.csv", f"card kind,id,twist\n{row}\n"
    path.write_text(text)

    result = kaijus("cards", "convert", path, tmp_path / out)

    assert result.exit_code != 0
    assert cause in result.output
    assert [file.read_text() for file in tmp_path.iterdir()] == [text]


def test_the_published_schema_of_cards_is_the_present_one():
    published = json.loads((ROOT / "docs/card-set.schema.json").read_text())

    assert json.loads(kaijus("cards", "schema").stdout) == published, (
        "Run kaijus cards schema > docs/card-set.schema.json"
    )
