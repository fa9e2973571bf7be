"""Spare and unfinished cards: kept, but not dealt."""

import csv
import io
import json
from dataclasses import replace

import jsonschema_rs
import pytest
from msgspec import structs

from app.cardsets.bench import gathered, with_bench_of
from app.cardsets.errors import WorkshopError
from app.cardsets.formats import FORMATS, json_schema, write_cards
from app.cardsets.places import moved
from support.drafts import box_of, draft_with, like
from tests.cardsets.spreadsheets import as_ods, read, refusal

BOX = box_of("space")
STACK = BOX.title.cards.kind("stack")
JOKES = [like(BOX, "skill", id=f"joke-{n}") for n in range(4)]
SECOND_CITY = [card for card in BOX.cards if card.kind == "city"][1]
(ITS_BOSS,) = BOX.inside(SECOND_CITY)
SPARE = draft_with(
    BOX,
    *JOKES,
    like(BOX, "back", id="spare-back"),
    like(BOX, "stack", id="half"),
    like(BOX, "skill", "half", id="in-half"),
)
BOSSLESS = replace(SPARE, cards=tuple(moved(SPARE, ITS_BOSS.key, "")))


def test_a_bench_changes_nothing_that_is_published():
    assert json.dumps(SPARE.publishable()) == json.dumps(BOX.publishable())
    assert SECOND_CITY.id not in [city["id"] for city in BOSSLESS.publishable()["cities"]]


@pytest.mark.parametrize("ending", FORMATS)
def test_it_survives_each_format_and_an_unfinished_city_keeps_its_place(ending):
    assert read(write_cards(BOX.title, BOSSLESS.cards, ending)) == BOSSLESS.in_document_order()


def test_it_survives_being_saved_again_as_ods():
    rows = list(
        csv.reader(io.StringIO(write_cards(BOX.title, SPARE.bench(), "csv").decode("utf-8-sig")))
    )

    assert read(as_ods(rows)) == SPARE.bench()


def test_it_meets_the_json_schema():
    document = json.loads(write_cards(BOX.title, BOSSLESS.cards, "json"))

    assert jsonschema_rs.is_valid(json_schema(BOX.title), document)


@pytest.mark.parametrize(
    ("bench", "fault"),
    [
        ({}, "bench: Expected `array`"),
        ([{"kind": "skill"}], "missing required field `card`"),
        ([{"kind": "champion", "card": {}}], "can't hold a 'champion'; it takes: stack, skill"),
        ([{"kind": "stack", "card": {"id": "a", "art": "b"}}], "a: name: is missing"),
        ([{"kind": "skill", "parent": "no", "card": JOKES[0].fields}], "needs the id of a stack"),
        ([{"kind": "skill", "card": JOKES[0].fields}] * 2, "id: is already taken"),
    ],
)
def test_a_faulty_bench_in_json_is_refused(bench, fault):
    document = json.loads(write_cards(BOX.title, [], "json")) | {"bench": bench}

    (line,) = refusal(json.dumps(document).encode())

    assert fault in line


def test_a_new_stack_is_filled_up_with_copies_and_dealt():
    cards = gathered(SPARE, BOX, STACK, "Jokes", ["joke-1", "joke-3"])

    stack = replace(SPARE, cards=tuple(cards)).publishable()["skills"][-1]

    assert (stack["name"], stack.get("box"), stack.get("origin")) == ("Jokes", None, None)
    assert [skill["id"] for skill in stack["skills"]] == ["joke-1", "joke-3", "comical-dropkick-2"]
    assert all(card in cards for card in BOX.cards)


@pytest.mark.parametrize(
    ("name", "ids", "reason"),
    [
        ("Jokes", [joke.id for joke in JOKES], "holds 3 skills"),
        ("Jokes", [], "Tick the cards"),
        ("Jokes", ["big-stomp"], "bench has changed"),
        (" ", ["joke-0"], "name can't be empty"),
    ],
)
def test_a_new_stack_is_refused_with_the_reason(name, ids, reason):
    with pytest.raises(WorkshopError, match=reason):
        gathered(SPARE, BOX, STACK, name, ids)


def test_a_reset_keeps_what_the_revision_lacks_and_doubles_nothing():
    stomp = BOX.card(("skill", "big-stomp"))
    edited = structs.replace(stomp, fields=stomp.fields | {"name": "Bigger Stomp"})
    draft = draft_with(BOSSLESS, edited, but=[stomp.id, "friendly-headbutt"])

    reset = replace(draft, cards=tuple(with_bench_of(draft, BOX.cards)))

    assert reset.dealt() == list(BOX.cards)
    assert reset.benched == SPARE.benched | {"big-stomp-2"}
    assert reset.card(("skill", "big-stomp-2")).fields["name"] == "Bigger Stomp"
