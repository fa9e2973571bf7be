"""A tile's glyphs hold the numbers that playing the skill would give."""

import pytest

from app.engine.space import events as e
from app.engine.space.cards.glyphs import flattened
from support.flagship import GAME
from tests.games.space.playouts import states, with_other_secrets
from tests.games.space.positions import position
from tests.games.space.rules.tiles import shown

ALL_OVERDRIVE = "OOOOOO"


@pytest.mark.parametrize(
    ("card", "kaiju", "given", "expected"),
    [
        (
            "face-plant",
            {"left": "naptime", "dial": ALL_OVERDRIVE, "damage": 7},
            {},
            ["damage city 7 extra", "heal you 2", "stun you"],
        ),
        (
            "face-plant",
            {"left": "naptime", "damage": 1},
            {"champions": ["goliath-alpha"]},
            ["damage city 0 lowered banned", "heal you 1 lowered", "stun you"],
        ),
        (
            "parking-ticket",
            {"left": "bureaucracy"},
            {"champions": ["goliath-alpha", "megacolossus"]},
            ["damage defenders 2 lowered"],
        ),
        (
            "ask-for-directions",
            {"left": "tourism"},
            {"champions": ["jinx-o-matic"]},
            ["roll 5-6 lowered", "damage city 4", "roll 1-4", "draw device 1"],
        ),
        (
            "foul-breath",
            {"left": "digestion"},
            {"champions": ["jinx-o-matic"]},
            ["roll 1-6", "damage defenders 2"],
        ),
        (
            "the-password-was-password",
            {"left": "hacking", "flipped": ["left"]},
            {},
            ["takes city double", "damage city 4 raised"],
        ),
        (
            "demolition-permit",
            {"left": "bureaucracy"},
            {},
            ["damage city 1", "at kaiju_turn_begins", "takes city +1"],
        ),
        ("assert-dominance", {"left": "intimidation"}, {}, ["destroy 1 no_champion"]),
        (
            "retaliatory-slap",
            {"left": "drama"},
            {"champions": ["megacolossus"]},
            ["if hurt unmet", "destroy 1"],
        ),
        (
            "balanced-diet",
            {"left": "digestion", "dial": ALL_OVERDRIVE, "damage": 6},
            {"champions": ["dreadnought-rex"]},
            ["ask_number 0-2", "heal you 0-2", "unleash you 1 banned extra"],
        ),
        ("encore", {"left": "showbiz"}, {}, ["copy effects nothing"]),
    ],
)
def test_a_tile_shows_what_its_skill_would_do_now(card, kaiju, given, expected):
    assert shown(position(kaiju, {}, **given), card) == expected


DOUBLE = {"rule": "deals", "target": "you", "change": "double"}
SOFTEN = {"rule": "takes", "target": "city", "change": "+3"}
HIT = {"op": "damage", "target": "city", "amount": 3}


def lasting(rule):
    return {"op": "lasting", "duration": "this_turn", "rules": [rule]}


@pytest.mark.parametrize(
    ("effects", "last"),
    [
        ([lasting(DOUBLE), HIT], "damage city 6 raised"),
        ([lasting(DOUBLE | {"against": "defenders"}), HIT], "damage city 3"),
        ([lasting(DOUBLE | {"forms": "charged_or_unstable"}), HIT], "damage city 3"),
        ([{"op": "roll", "at_least": 6, "then": [lasting(SOFTEN)]}, HIT], "damage city 3"),
    ],
)
def test_a_step_counts_only_what_its_own_card_has_surely_begun(effects, last):
    table = position({"left": "brawling"}, {}, cards={"big-stomp": {"effects": effects}})

    assert shown(table, "big-stomp")[-1] == last


def test_a_passives_trigger_shows_the_numbers_of_the_moment():
    table = position({"sheet": "the-committee"}, {}, champions=["goliath-alpha"])

    [trigger] = table.game.glance(table.state).passives[0]

    assert [(g.kind, g.most, g.void) for g in trigger.inside] == [("damage", 0, "banned")]


def test_tiles_follow_what_the_others_have_played():
    table = position({"left": "showbiz"}, {"left": "hacking"}, {"left": "brawling"})

    table.take({"play": "vulnerability-exploitation", "seat": 1})
    table.take({"play": "big-stomp", "seat": 2})

    assert shown(table, "power-ballad") == ["damage city 4 raised"]
    assert shown(table, "encore") == ["copy effects", "damage defenders 1"]


def test_whatever_is_protected_boosted_or_banned_is_marked():
    table = position(
        {"sheet": "wrecks", "damage": 6}, {}, champions=["goliath-alpha", "nurse-ratchet"]
    )

    wards = table.game.glance(table.state).wards

    assert {target: [g.detail for g in glyphs] for target, glyphs in wards.items()} == {
        "city": ["be_damaged"],
        "defenders": [],
        0: ["+1", "heal"],
        1: ["heal"],
    }


def test_in_random_games_a_hit_on_the_humans_is_what_its_tile_said():
    hits = 0
    for state in states(range(12)):
        glance = GAME.glance(state)
        assert glance == GAME.glance(with_other_secrets(state, 0))
        for seat in () if state.question else state.waiting:
            for play in (action for action in GAME.actions(state, seat) if action.slot):
                said = list(flattened(glance.skills[seat][play.slot - 1]))
                _, events = GAME.apply(state, seat, play.id)
                hit = next((each for each in events if isinstance(each, e.Damaged)), None)
                if hit and hit.card == play.card and isinstance(hit.target, str):
                    hits += 1
                    assert any(
                        (g.kind, g.target) == ("damage", hit.target)
                        and g.least <= hit.amount <= g.most
                        for g in said
                    )
    assert hits > 500
