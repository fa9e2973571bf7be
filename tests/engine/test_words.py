"""What players read: generated card text, the log, and the reasons for a refusal."""

import pytest

from app.engine.game import IllegalMoveError
from tests.engine.scenario import Table
from tests.engine.shipped import GAME

CATALOG = GAME.catalog


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CATALOG.skills["big-stomp"].text, "Deal 1 damage to the defenders."),
        (CATALOG.skills["big-stomp"].overdrive, "Deal 3 damage to the defenders."),
        (
            CATALOG.skills["comical-dropkick"].text,
            "Roll a die: on 4+, you may destroy a champion or deal 3 damage to the defenders.",
        ),
        (
            CATALOG.skills["leech-suck"].text,
            "Pick another player: they deal 1 damage to you, then they heal 3 damage.",
        ),
        (CATALOG.skills["assert-dominance"].overdrive, "You may destroy up to 2 champions."),
        (CATALOG.champions["goliath-alpha"].passive, "The city can't be damaged."),
        (CATALOG.champions["dreadnought-rex"].entry, "Each kaiju takes 1 damage."),
        (CATALOG.champions["dreadnought-rex"].passive, "No kaiju can unleash."),
        (CATALOG.plots["reinforcements"]["device"].text, "The defenders heal 2 damage."),
    ],
)
def test_a_card_says_what_it_does(text, expected):
    assert text == expected


def test_the_log_gives_the_card_and_each_modifier():
    table = Table({"kaijus": [{"left": "drama"}, {"left": "brawling"}, {}]})
    table.take({"play": "temper-tantrum", "seat": 0})
    table.take({"answer": 1})
    table.take({"play": "big-stomp", "seat": 1})

    hit = table.events[-1]

    assert hit.text == "Bonk deals 2 damage to the defenders."
    assert hit.why == "Big Stomp: 1, double from Temper Tantrum"


def test_a_lasting_effect_shows_its_source_and_its_end():
    table = Table({"kaijus": [{"left": "drama", "dial": "OOOOOO"}, {}]})
    table.take({"play": "temper-tantrum", "seat": 0})

    (effect,) = table.game.view(table.state, None).effects

    assert (effect.card, effect.on) == ("temper-tantrum", (1,))
    assert effect.text == "Bonk deals double damage"
    assert effect.ends == "until the next kaiju turn begins"


def test_a_delayed_effect_is_listed_only_until_it_has_happened():
    table = Table({"kaijus": [{"left": "weather"}, {}]})
    table.take({"play": "gloomy-forecast", "seat": 0})
    assert len(table.game.view(table.state, None).effects) == 1

    table.take({"end_turn": True})
    assert table.game.view(table.state, None).effects == ()


STOMP = {"play": "big-stomp", "seat": 0}
DIET = {"play": "balanced-diet", "seat": 1}


@pytest.mark.parametrize(
    ("steps", "action_id", "reason"),
    [
        ([], "", "not a move"),
        ([], "t2:play:comical-dropkick", "is locked"),
        ([], "t2:play:big-stomp:overdrive", "has changed"),
        ([], "t2:play:foul-breath", "don't have that skill"),
        ([], "t2:play:browbeat", "unleashed"),
        ([], "t2:play:elbow-drop-from-orbit", "don't have that skill"),
        ([], "q1:yes", "no longer open"),
        ([STOMP], "t2:play:big-stomp", "no play left"),
        ([{"do": "pass", "seat": 0}], "t2:play:big-stomp", "You have passed"),
        ([{"end_turn": True}], "t2:pass", "another turn"),
        ([DIET], "t2:play:big-stomp", "One card at a time"),
        ([DIET], "q1.balanced-diet:2", "is for Bonk"),
        ([{"hit": 0, "amount": 18}], "t2:play:big-stomp", "stunned"),
        ([{"hit": "city", "amount": 40}], "t2:pass", "game is over"),
    ],
)
def test_a_refusal_names_its_cause(steps, action_id, reason):
    me = {"dial": "AAAAAL", "left": "brawling", "right": "intimidation", "flipped": ["right"]}
    table = Table({"kaijus": [me, {"left": "digestion"}]})
    for step in steps:
        table.take(step)

    with pytest.raises(IllegalMoveError, match=reason):
        table.game.apply(table.state, 0, action_id)
