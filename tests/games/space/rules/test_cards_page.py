"""The manual's page on cards lists every operation and rule, and its examples play as it says."""

import json
import re
from typing import get_args

import pytest

from app.engine.space.cards import operations
from support import flagship
from support.any_card import OPERATIONS, RULES
from support.live_server import ROOT
from tests.games.space.scenario import Table, run_case

CARDS_PAGE = (ROOT / "docs/cards.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("union", "tag"), [(operations.Step, "op"), (operations.Rule, "rule")])
def test_every_operation_and_rule_is_listed_with_its_fields(union, tag):
    for model in get_args(get_args(union)[0]):
        (name,) = get_args(model.model_fields[tag].annotation)
        (fields,) = re.findall(rf"^\| `{name}` \|([^|]*)\|", CARDS_PAGE, flags=re.MULTILINE)

        assert set(re.findall(r"`(\w+)`", fields)) == set(model.model_fields) - {tag}


HIT = {"op": "damage", "target": "city", "amount": 3}
CHAMPION = flagship.CARDS.champions[0].id
PLOT = next(card.id for card in flagship.CARDS.plot_cards if not card.twist)
PLAY, OTHER = {"play": "big-stomp", "seat": 0}, flagship.CARDS.skills[11]


def answers(*values):
    return [PLAY, *({"answer": value} for value in values)]


def damages(*totals):
    return {"kaijus": [{"damage": total} for total in totals]}


# What is done with each example, the dice, and what must follow. The kaijus have 2 and 3 damage.
# A step is the first kaiju's skill. A rule is its passive, and then the skill rolls 3+ for a `HIT`.
PLAYED = {
    "damage": ([PLAY], [], {"city": 3}),
    "heal": ([PLAY], [], damages(2, 1)),
    "turn_dial": (answers(4), [], damages(4, 3)),
    "stun": ([PLAY], [], {"kaijus": [{"stunned": False}, {"stunned": True}]}),
    "wake": ([{"hit": 1, "amount": 15}, PLAY], [], {"logged": "stun_lifted"}),
    "unleash": (answers("right"), [], {"kaijus": [{"flipped": ["right"]}]}),
    "destroy": ([PLAY], [], {"champions": []}),
    "summon": ([PLAY], [], {"logged": "no_champion_left"}),
    "boss_health": ([PLAY], [], {"logged": "fizzled"}),
    "swap_sheet": ([PLAY], [], {"logged": "sheet_swapped"}),
    "replace_stack": (answers("left"), [], {"skill_bottom": ["brawling"]}),
    "extra_play": ([PLAY], [], {"kaijus": [{"plays": 0}, {"plays": 2}]}),
    "swap_stack": (answers(1, "left-left"), [], {"kaijus": [{"left": OTHER.id}]}),
    "pass_stacks": ([PLAY], [], {"kaijus": [{}, {"left": "brawling"}, {"left": OTHER.id}]}),
    "lose_play": ([PLAY], [], {"kaijus": [{}, {"plays": 0}, {"plays": 1}]}),
    "next_attack": ([PLAY, {"end_turn": True}], [], {"logged": "attack_skipped"}),
    "peek": (answers(0, 1), [], {"plot_top": [PLOT]}),
    "compare": ([PLAY], [], damages(0, 3)),
    "extra_turn": ([PLAY, {"end_turn": True}], [], {"round": 1, "extra_turn": True}),
    "draw": ([PLAY], [], {"city": 3}),
    "copy": ([{"play": OTHER.skills[0].id, "seat": 1}, PLAY], [], {"city": 6}),
    "roll": ([PLAY], [3], {"city": 4}),
    "relay": (answers(1, 2, 0), [3, 4, 4], {"city": 4}),
    "if": ([PLAY], [], {"city": 5}),
    "choose": (answers("nap"), [], damages(0, 3)),
    "pick": (answers(1), [], {"city": 3}),
    "each": ([PLAY], [], {"city": 3}),
    "vote": (answers(1), [], {"kaijus": [{"stunned": False}, {"stunned": True}]}),
    "ask_number": (answers(4), [], {"city": 4}),
    "ask_yes_no": (answers(True), [], damages(1, 3)),
    "lasting": ([PLAY, {"hit": "city", "amount": 2}], [], {"city": 4}),
    "by_hand": (answers("damage", "city", "2", "done"), [], {"city": 2}),
    "deals": ([PLAY], [3], {"city": 5}),
    "takes": ([{"hit": 0, "amount": 3}], [], damages(4, 3)),
    "cant": ([{"heal": 1, "amount": 2}], [], damages(2, 3)),
    "slots": ([], [], {"kaijus": [{"slots": "OOOOOO"}, {"slots": "AAAAAA"}]}),
    "rolls": ([PLAY], [1], {"city": 3}),
    "rerolls": ([PLAY], [2, 3], {"city": 3}),
    "heal_limit": ([{"heal": 1, "amount": 3}], [], damages(2, 2)),
    "guards": ([{"hit": 1, "amount": 2}], [], damages(4, 3)),
    "when": ([{"hit": 0, "amount": 1}, {"hit": 0, "amount": 2}], [], {"defenders": 1}),
    "at": ([{"end_turn": True}], [], damages(1, 3)),
}


@pytest.mark.parametrize("name", [*OPERATIONS, *RULES])
def test_every_operation_and_rule_has_an_example_that_reads_and_plays_as_it_says(name, monkeypatch):
    row = rf'^\| `(\{{"(?:op|rule)": "{name}".*)` \| (.*) \|$'
    ((source, text),) = re.findall(row, CARDS_PAGE, flags=re.MULTILINE)
    example, (steps, dice, facts) = json.loads(source), PLAYED[name]
    gamble = {"op": "roll", "at_least": 3, "then": [HIT]}
    cards = {
        "big-stomp": {"effects": [gamble if name in RULES else example]},
        "wrecks": {"passive": [example] if name in RULES else [], "activated": []},
        OTHER.skills[0].id: {"effects": [HIT]},
        PLOT: {"hole": {"name": "Luck", "effects": [HIT]}},
        CHAMPION: {"passive": []},
    }
    kaijus = [
        {"left": "brawling", "sheet": "wrecks", "damage": 2},
        {"left": OTHER.id, "damage": 3},
        {},
    ]
    given = {"kaijus": kaijus, "cards": cards, "champions": [CHAMPION], "plot_deck": [PLOT]}

    run_case({"given": given | {"dice": dice}, "when": steps, "then": facts}, monkeypatch)

    catalog = Table(given).game.catalog
    assert text == (catalog.sheets["wrecks"] if name in RULES else catalog.skills["big-stomp"]).text
