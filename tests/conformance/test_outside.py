"""The command line and the JSON routes serve every game."""

import json
from itertools import pairwise
from random import Random

import pytest

from app.bots.team import POLICIES
from app.cardsets.files import shipped_cards
from support.command_line import kaijus
from support.json_client import next_move
from support.playouts import each_title, options_for, smallest_and_largest


@each_title
@pytest.mark.parametrize("bot", POLICIES)
def test_bots_finish_a_game_with_no_flag_but_its_id(title, bot):
    result = kaijus("simulate", "--game", title.id, "--bot", bot, "--games=1")

    assert result.exit_code == 0
    assert result.output.startswith(title.name)
    assert "0 unfinished" in result.output


@each_title
def test_only_a_competitive_game_has_wins_by_seat_and_a_choice_of_rival(title):
    flags = ("simulate", "--game", title.id, "--bot=random", "--games=3", "--workers=1", "--json")

    report, against = json.loads(kaijus(*flags).stdout), kaijus(*flags, "--against=random")

    if title.is_competitive:
        assert report["wins_by_seat"][0] == report["wins"] <= sum(report["wins_by_seat"]) <= 3
        assert json.loads(against.stdout)["wins_by_seat"] == report["wins_by_seat"]
    else:
        assert report["wins_by_seat"] is None
        assert f"{title.name} has no rival seats" in against.output


@each_title
def test_cards_convert_through_every_format_and_only_a_folder_needs_its_game_named(tmp_path, title):
    steps = [tmp_path / name for name in ("folder", "a.json", "b.CSV", "c.xlsx", "d.json")]
    steps[0].mkdir()
    for part, cards in shipped_cards(title).items():
        (steps[0] / f"{part}.json").write_text(json.dumps(cards))

    for path, out in pairwise(steps):
        flags = ["--game", title.id] if path.is_dir() else []
        assert kaijus("cards", "check", *flags, path).output.endswith(f"set for {title.name}\n")
        assert kaijus("cards", "convert", *flags, path, out).exit_code == 0

    assert steps[1].read_bytes() == steps[-1].read_bytes()
    assert set(tmp_path.iterdir()) == set(steps)


@smallest_and_largest
def test_a_script_plays_a_whole_game_with_its_options(api, title, players):
    options, rng = options_for(title, 2), Random(0)
    seats = api.game(players, title.id, **options)

    with seats[0].spectator().socket() as socket:
        first = socket.receive()
        while move := next_move(seats, rng):
            version = move[0].act(move[1]["id"]).raise_for_status().json()["version"]
            last = socket.until(lambda push, version=version: push["version"] == version)

    assert first["game"] == title.id
    assert options.items() <= first["options"].items()
    assert last["status"] in (("over",) if title.is_competitive else ("won", "lost"))
