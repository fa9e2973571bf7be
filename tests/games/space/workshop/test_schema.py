"""The workshop's forms are made from the schema, so it must speak plainly."""

import pytest

from app.cardsets.cards import cards_of, flaws_of, valid_card
from app.engine.game import BadCardsError
from app.engine.space.game import SPACE
from support.flagship import DOCUMENT

SCHEMAS = [kind.model.model_json_schema() for kind in SPACE.cards.kinds]
MODELS = {m["title"]: m for schema in SCHEMAS for m in (schema, *schema.get("$defs", {}).values())}
BACK = {"id": "nap", "name": "Nap", "effects": [{"op": "extra_turn"}]}


def values_of(schema):
    own = schema.get("enum", [schema["const"]] if "const" in schema else [])
    return own + [value for part in schema.get("anyOf", ()) for value in values_of(part)]


def test_every_model_field_and_value_has_plain_words():
    for title, model in MODELS.items():
        assert title == title.capitalize()
        assert "`" not in model.get("description", "")
        for name, field in model["properties"].items():
            assert "_" not in field["title"]
            if name not in ("op", "rule"):
                assert set(field.get("x-labels", ())) == set(values_of(field)), (title, name)


def test_pictures_and_dials_name_their_widgets():
    for title in ("Stack", "Champion", "Kaiju sheet"):
        assert MODELS[title]["properties"]["art"]["x-widget"] == "art"
    assert MODELS["Damage dial"]["properties"]["sectors"]["x-letters"]["L"] == "Locked"
    positions = MODELS["Human dial"]["properties"]["sectors"]
    assert positions["x-count-from"] == 0
    assert positions["items"]["items"]["x-labels"]["plot"] == "a plot device"


@pytest.mark.parametrize(
    ("kind", "fields", "field", "problem"),
    [
        ("back", BACK | {"id": "Big Nap"}, "id", "should be small letters and digits"),
        ("back", BACK | {"id": "x" * 41}, "id", "is longer than 40 characters"),
        ("back", BACK | {"name": " "}, "name", "can't be empty"),
        ("back", BACK | {"name": "a\0"}, "name", "has an invisible NUL"),
        ("back", BACK | {"name": "\ud800"}, "name", "has a broken character"),
        ("back", BACK | {"effects": []}, "effects", "can't be empty"),
        ("back", BACK | {"effects": BACK["effects"] * 9}, "effects", "has room for only 8"),
        ("dial", {"id": "d", "form": "base", "sectors": "LAX"}, "sectors", "should be six letters"),
    ],
)
def test_a_fault_is_put_plainly(kind, fields, field, problem):
    with pytest.raises(BadCardsError) as raised:
        valid_card(SPACE.cards, SPACE.cards.kind(kind), fields)

    (fault,) = raised.value.faults
    assert fault.field == field
    assert fault.problem.startswith(problem)


HIT = [{"op": "damage", "target": "city", "amount": 1}]
BY_NUMBER = [{"op": "damage", "target": "city", "plus": "number"}]
SHEET = {"id": "s", "name": "S", "tagline": "Grr", "art": "a", "passive_name": "P"}


def choose(*options, **fields):
    listed = [{"id": f"o{at}", "then": steps} for at, steps in enumerate(options)]
    return {"op": "choose", "options": listed, **fields}


def roll(at_least, then, **fields):
    return {"op": "roll", "at_least": at_least, "then": then, **fields}


@pytest.mark.parametrize(
    ("step", "bonus", "flaw"),
    [
        (choose(HIT), 0, "one option is no choice"),
        (choose(HIT, optional=True), 0, None),
        (HIT[0] | {"per": "champions", "of": "left"}, 0, "asks nothing about a kaiju"),
        (HIT[0] | {"per": "form", "of": "left"}, 0, None),
        (choose(HIT, HIT), 0, "do the same thing"),
        (roll(1, HIT), 0, "can't miss"),
        (roll(1, BY_NUMBER, otherwise=HIT), 0, "can't miss"),
        (roll(1, [roll(2, BY_NUMBER)]), 0, "can't miss"),
        (roll(1, [choose(HIT, BY_NUMBER)]), 0, None),
        (roll(3, HIT), 2, "can't miss"),
        (roll(4, HIT), 2, None),
        (roll(6, HIT), -1, "can't succeed"),
        (roll(5, HIT), -1, None),
        ({"op": "each", "target": "others", "then": [roll(6, HIT)]}, -1, None),
    ],
)
def test_a_choice_or_a_roll_with_only_one_outcome_is_a_flaw(step, bonus, flaw):
    passive = [{"rule": "rolls", "target": "you", "add": bonus}]
    fields = SHEET | {"class": 1, "threat": 1, "passive": passive, "activated": [step]}

    flaws = flaws_of(SPACE.cards, [valid_card(SPACE.cards, SPACE.cards.kind("sheet"), fields)])

    assert [flaw in found.problem for found in flaws] == ([True] if flaw else [])


def test_no_shipped_card_has_a_flaw():
    assert flaws_of(SPACE.cards, cards_of(SPACE.cards, DOCUMENT)) == []
