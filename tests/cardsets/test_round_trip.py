"""What is exported comes back unchanged, and is text in between."""

import csv
import io
import json
from dataclasses import replace
from typing import Literal

import jsonschema_rs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook
from pydantic import BaseModel, ConfigDict

from app.cardsets.cards import Card, cards_of, face_of, valid_card
from app.cardsets.files import shipped_cards
from app.cardsets.formats import FORMATS, json_schema, read_file, write_cards
from app.engine.card_kinds import CardKind, CardRules, Face
from app.engine.game import BadCardsError
from app.engine.space.game import SPACE
from app.games import TITLES
from support import flagship
from support.any_card import AWKWARD, any_card
from support.sampling import sample
from tests.cardsets.spreadsheets import CARDS, REX, ROAR, RULES, as_csv, read, refusal

BOX = cards_of(RULES, flagship.DOCUMENT)
TEXTS = [*AWKWARD, "a\0b", "\t=1", "\r=1", " a ", "", '""', '"a"', '"a\\n"', "_x005F_", "x005F_"]
TEXTS += [
    "'",
    "'007",
    "no",
    "~",
    "a #b",
    "a: b",
    "*a",
    "a?",
    "a\x85b",
    "\uffff",
    "a\n \nb",
    "a\x1a",
    "“a”",
    "a, “b”",
    "a: “b”",
    "\u2013 a",
    "\u20131",
    "a\u2019s, \u2018b\u2019",
]
each_format = pytest.mark.parametrize("ending", FORMATS)


def round_trip(cards, ending, title=SPACE):
    return read_file(TITLES, title, write_cards(title, cards, ending), f"set.{ending}").cards


@each_format
def test_an_empty_set_survives(ending):
    assert round_trip([], ending) == []


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_sorted_export_is_the_same_set(title):
    box = cards_of(title.cards, shipped_cards(title))
    text = write_cards(title, box, "csv").decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(text))

    by_id = sorted(rows, key=lambda row: row[header.index("id")])

    assert read_file(TITLES, title, as_csv([header, *by_id]), "sorted.csv").cards == box


@pytest.mark.parametrize(
    ("places", "order"),
    [(["1.00E+01", "9", "2.0"], "cba"), (["3", "1", ""], "bca"), (["2", "1", "1"], "bca")],
    ids=["numbers", "a new row takes the free place", "equal places go by row"],
)
def test_places_order_the_cards(places, order):
    rows = [["plot", name, "x", place] for name, place in zip("abc", places, strict=True)]

    cards = read(as_csv([["card kind", "id", "twist", "card place"], *rows]))

    assert "".join(card.id for card in cards) == order


@sample(100)
@given(any_card())
def test_any_card_has_text_and_survives_every_format(drawn):
    kind = RULES.kind(drawn[0])
    card = valid_card(RULES, kind, drawn[1])
    cards = [card]
    if (head := kind.parent or kind.id) in ("stack", "city"):
        first = next(other for other in BOX if other.kind == head)
        family = [first, *(other for other in BOX if other.parent == first.id)]
        family[[other.kind for other in family].index(kind.id)] = card
        cards = [family[0], *(Card(c.kind, c.fields, family[0].id) for c in family[1:])]

    face = face_of(RULES, card)

    assert face.name
    assert all(text for _, text in face.lines)
    for ending in FORMATS:
        assert round_trip(cards, ending) == cards


class Cost(BaseModel):
    gold: int
    note: str = "none"


class Treasure(BaseModel):
    """Another game's card, with shapes that the space game has no use for."""

    model_config = ConfigDict(extra="forbid")

    id: str
    kind: Literal[1, 2] = 1
    text: str = "none"
    weight: float = 0
    cost: Cost | None = None
    limit: int | None = 3
    words: list[str] = []
    either: list[int | str] = []
    spot: tuple[int, str] | None = None
    stock: dict[str, int] = {}


class Hoard(BaseModel):
    format: int = 1
    treasures: list[Treasure]


TREASURES = CardRules(
    Hoard,
    (CardKind("treasure", Treasure),),
    lambda card: Face(card.id, (("", card.text),)),
)
HOARD = replace(SPACE, id="hoard", cards=TREASURES)


def treasures(texts):
    fixed = {"kind": 2, "weight": -1.5, "limit": None, "either": [2, "2", "two"]}
    cards = [
        {"id": f"t{at}", "text": text, "cost": {"gold": -at, "note": text}, "words": [text]}
        | {"spot": [at, text], "stock": {text: 1}, **fixed}
        for at, text in enumerate(texts)
    ]
    return cards_of(TREASURES, {"treasures": cards})


@each_format
def test_another_games_cards_survive_with_awkward_text(ending):
    assert round_trip(treasures(TEXTS), ending, HOARD) == treasures(TEXTS)


@sample(30)
@given(st.lists(st.text() | st.text("'\"\\=-_ \t\r\n,;#x0D1“”\u2013:", max_size=6), max_size=10))
def test_any_text_survives(texts):
    for ending in FORMATS:
        assert round_trip(treasures(texts), ending, HOARD) == treasures(texts)


def test_no_text_in_a_csv_file_looks_like_a_formula_or_a_number():
    texts = ["=1+1", "+1", "-a", "@a", "007", "1e3", "TRUE", "2.0", "1/2", "mar-1"]
    data = write_cards(HOARD, treasures([*texts, "\t=1", "\r=1", "Plain"]), "csv")

    cells = [row["text"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]

    assert cells == [*(f"'{text}" for text in texts), '"\\t=1"', '"\\r=1"', "Plain"]


def test_a_workbook_holds_text_as_text_under_a_frozen_header():
    texts = ["=1+1", "#N/A", "007", "TRUE"]
    sheet = load_workbook(io.BytesIO(write_cards(HOARD, treasures(texts), "xlsx"))).active

    (cells,) = [column[1:] for column in sheet.columns if column[0].value == "text"]

    assert [(c.value, c.data_type, c.number_format) for c in cells] == [
        (text, "s", "@") for text in texts
    ]
    assert sheet.freeze_panes == "C2"


def test_a_wrong_card_does_not_meet_the_json_schema():
    validator = jsonschema_rs.validator_for(json_schema(SPACE))
    document = json.loads(write_cards(SPACE, BOX, "json"))

    document["sheets"][0]["class"] = 7

    assert not validator.is_valid(document)


@pytest.mark.parametrize("game", ["kday", "chess", "Space", "", None, 1, ["space"]])
def test_the_json_schema_and_an_import_both_refuse_a_wrong_game(game):
    document = json.loads(write_cards(SPACE, CARDS, "json")) | {"game": game}

    (line,) = refusal(json.dumps(document).encode())

    assert "space" in line
    assert not jsonschema_rs.validator_for(json_schema(SPACE)).is_valid(document)


def test_equal_sets_give_equal_json():
    wordy = json.loads(write_cards(SPACE, CARDS, "json"))
    wordy["sheets"][0] = dict(reversed(wordy["sheets"][0].items())) | {"passive": [], "class": 2.0}
    wordy["$schema"] = "card-set.schema.json"
    del wordy["game"]

    again = write_cards(SPACE, read(json.dumps(wordy, sort_keys=True).encode()), "json")

    assert again == write_cards(SPACE, CARDS, "json")


def test_a_field_too_long_for_a_cell_is_refused_and_not_cut():
    with pytest.raises(BadCardsError) as caught:
        write_cards(HOARD, treasures(["a" * 32_768]), "xlsx")

    assert [(fault.card, fault.field) for fault in caught.value.faults] == [("t0", "text")]


def test_steps_are_written_one_to_a_line():
    data = write_cards(
        SPACE, [Card("sheet", REX | {"passive_name": "A", "activated": ROAR})], "csv"
    )

    assert b"- {op: damage, target: city, amount: 2}\n- {op: extra_turn}" in data
