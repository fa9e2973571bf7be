import json
import re

import pytest

from app.engine.kday.game import KDAY
from app.screens.kday.wording import nightfall_warning, spots
from tests.games.kday.positions import facing, japan, pacific, tampered
from tests.games.kday.staging import Stage


def text_of(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def facts_of(position, space):
    found = spots(position.view, position.game.catalog)
    return next(spot.facts for spot in found if spot.space.id == space)


def test_each_space_in_reach_shows_its_cost():
    position = japan("kobe", action_points=2)

    shown = re.findall(r'data-space="([\w-]+)"[^>]*data-cost="(\d)"', Stage(position).html())

    assert {space: int(cost) for space, cost in shown} == position.costs


def test_the_map_follows_the_cards():
    game = tampered(KDAY, "cities", kobe={"x": 25, "y": 10})

    assert 'data-at="kobe" x="26.0%" y="12.4%"' in Stage(japan(game=game)).html()


@pytest.mark.parametrize(
    ("name", "label"),
    [("San Francisco", "San Francisco"), ("Saint-Étienne-du-Rouvray", "Saint…vray")],
)
def test_a_long_name_is_shortened_on_the_map_but_not_for_its_card(name, label):
    html = Stage(japan(game=tampered(KDAY, "cities", kobe={"name": name}))).html()

    assert f"</tspan> {label}</text>" in html
    assert name in re.search(r'<button id="spot-kobe".*?</button>', html, re.DOTALL)[0]


def test_the_legend_says_when_locked_dice_cost_health():
    stage = Stage(japan("kobe", army={"kobe": 1}).do("attack:kobe", "123456"))

    assert "more cost 2, but only if any army is left" in text_of(stage.html())


def test_a_space_tells_of_its_wall_its_track_and_its_danger():
    position = pacific(hunters={"long-thunder": "B-1"}, army={"san-francisco": 2})

    assert facts_of(position, "san-francisco") == (
        "City 3, the metropolis of North America: 20 points, 4 buildings, 2 army units. "
        "A wall of 3 bars the way to California Current. Track B, stop 2. In reach of Long Thunder."
    )
    assert facts_of(position, "vancouver").endswith("Long Thunder is here, with 4 health.")
    assert facts_of(position, "the-breach") == "The Breach. You are here."


def test_a_reroll_pushes_the_dice_and_leaves_the_map_alone():
    stage = Stage(japan("kobe").do("attack:kobe", "223344"))
    stage.push()

    assert json.loads(stage.do("reroll:22", "44")).keys() == {"prompt", "tale", "version"}


def test_the_hand_starts_with_the_suggested_wilds():
    stage = Stage(pacific("lima", army={"lima": 2}, health=1).do("attack:lima", "156442"))

    assert "Stop here Crush 2 army units" in text_of(stage.html())


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({}, ""),
        ({"action_points": 2}, "You would give up 2 action points."),
        ({"army": {"kobe": 1}}, "The army is still here."),
        ({"day": 14}, "This is the last day."),
        ({"day": 8, "objective": "beam-cannon"}, "Time runs out for “Beam cannon”."),
    ],
)
def test_ending_the_day_is_checked_only_if_it_costs_something(changes, warning):
    position = japan("kobe", action_points=0).set(**changes)

    assert nightfall_warning(position.view, position.game.catalog) == warning


def beside_a_newcomer(hunter, **fields):
    game = pacific("lima", {"marathon": "B-5"}, **fields)
    return game.turn("44444", picks=[hunter, 5])


@pytest.mark.parametrize(
    ("position", "warning"),
    [
        (facing(army={"kobe": 2}).turn("44444"), ""),
        (facing(army={"kobe": 2}).turn("44444").attack("222222"), "The army is still here."),
        (pacific("lima", {"long-thunder": "B-6"}), "You are in reach of Long Thunder."),
        (beside_a_newcomer("long-thunder"), ""),
        (beside_a_newcomer("quickblade"), "You are in reach of Quickblade."),
        (beside_a_newcomer("quickblade", day=14), "This is the last day."),
        (japan(day=8, objective="beam-cannon", standing="met"), ""),
    ],
)
def test_the_nightfall_warning_names_only_what_would_happen(position, warning):
    view = position.set(action_points=0).view

    assert nightfall_warning(view, position.game.catalog) == warning


def test_losing_a_day_is_checked_if_a_deadline_falls_with_it():
    stage = Stage(facing(space="tokyo", day=8, objective="beam-cannon").turn().turn().turn())

    assert 'data-checks="Time runs out for “Beam cannon”."' in stage.html()


def test_a_preview_tells_what_comes_after_the_roll():
    stage = Stage(japan("tokyo", ("duskwing", "nagasaki"), day=8, objective="beam-cannon"))

    assert "Whatever is rolled: Beam cannon: failed." in text_of(stage.preview("pass"))


def test_the_odds_are_exact():
    stage = Stage(japan("kobe").do("attack:kobe", "442222"))

    assert "At least 2 damage 2 in 6 33%" in text_of(stage.preview("reroll:2"))


def test_a_battle_shows_its_turn_and_both_sides_dice():
    stage = Stage(facing("stormcrown").turn().do("fight", "44222"))
    assert "Turn 2 of 3" in stage.html()

    stage.do("settle", "13456")

    assert 'aria-label="Attack, Attack, Dodge, Dodge, Dodge"' in stage.html()
    assert 'aria-label="Miss, Dodge, Attack, Attack, Double"' in stage.html()


def test_the_briefing_gives_the_mission_and_each_foes_power():
    position = pacific(hunters={"anvil": "A-2"}, objective="open-the-gates")

    briefing = text_of(Stage(position.raze("sydney-wall")).detail("briefing"))

    assert "Open the gates 1 of 3" in briefing
    assert "At Shanghai, stop 2 of Track A." in briefing
    assert "It has one extra dodge in every battle turn." in briefing


@pytest.mark.parametrize("device", ["phone", "tv"])
def test_names_stay_text(device):
    name = "<i x='\">"
    game = tampered(KDAY, "cities", kobe={"name": name})
    stage = Stage(japan("nagoya", game=game, name=name), device)

    shown = [stage.do("move:kobe"), stage.do("attack:kobe", "444446"), stage.do("settle:heavy")]

    assert "<i x" not in "".join([*shown, stage.html(), stage.detail("history")])
