"""``kaijus simulate``."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from support.command_line import kaijus
from support.flagship import GAME
from support.live_server import ROOT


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


def test_cities_are_listed_in_the_order_of_a_tour():
    listed = json.loads(kaijus("cities", "--json").stdout)
    lines = kaijus("cities").output.splitlines()

    assert [city["id"] for city in listed] == [city for stop in GAME.atlas.stops for city in stop]
    assert [line.split(maxsplit=1) for line in lines] == [[c["id"], c["name"]] for c in listed]


def test_bots_play_in_the_city_at_the_alert_level_and_with_the_box_that_are_asked_for():
    def report(*flags):
        return kaijus("simulate", "--games=3", "--bot=random", "--workers=1", *flags).output

    text, second = report("--city=voltenburg", "--alert=2", "--box=big"), GAME.catalog.second_box
    alerts = [card.id in text for card in GAME.catalog.cards.alerts[:3]]

    assert "voltenburg" in text.splitlines()[0]
    assert alerts == [True, True, False]
    assert second & set(text.split())
    assert not second & set(report("--city=voltenburg").split())


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--city=atlantis"], "They have: snoozeby-on-sea"),
        (["--alert=11"], "--alert"),
        (["--game=kday", "--city=voltenburg"], "K-Day has none"),
    ],
)
def test_simulate_says_where_it_can_t_play(flags, words):
    result = kaijus("simulate", *flags)

    assert result.exit_code != 0
    assert words in result.stderr
