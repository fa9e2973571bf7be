"""Every game's shipped cards can be tried, and written to files and read again."""

import json

import jsonschema_rs
import pytest

from app.api.pages.display import moment_of
from app.cardsets.cards import cards_of, face_of
from app.cardsets.files import shipped_cards
from app.cardsets.formats import FORMATS, CardFileError, json_schema, read_file, write_cards
from app.games import TITLES
from app.screens.jinja import environment
from app.screens.page import Page
from app.store.records import Player
from app.tables import sandbox
from app.tables.presence import Presence
from support.playouts import NAMES, each_title, game_of


def box_of(title):
    return cards_of(title.cards, shipped_cards(title))


@each_title
def test_every_card_can_be_tried_at_a_sandbox_table_in_each_way(title):
    tester = Player("tester", NAMES[0])
    for card in box_of(title):
        face = face_of(title.cards, card)
        assert face.name
        assert face.tryouts, card.key
        for way in face.tryouts:
            tryout = sandbox.Tryout(title, "The box", {}, card.key, face.name, way)

            table = sandbox.deal("TRIAL", tester, tryout, game_of(title), "revision", card.id).table

            assert table.status == "playing"
            assert all(line.entry.text for line in table.log)
            phone = moment_of(table, Presence()).viewer(tester.id)
            assert 'data-version="1"' in Page(environment("")).html(phone)


@each_title
def test_what_the_set_does_not_offer_cannot_be_tried(title):
    card = box_of(title)[0]
    way = next(iter(face_of(title.cards, card).tryouts))

    for key, tryout in [((card.kind, "nothing"), way), (card.key, "sideways")]:
        with pytest.raises(ValueError, match=key[1]):
            game_of(title).setup_for(NAMES[: title.seats[0]], {}, "seed", key, tryout)


@each_title
@pytest.mark.parametrize("ending", FORMATS)
def test_the_shipped_set_survives_a_file(title, ending):
    written = write_cards(title, box_of(title), ending)

    assert read_file(TITLES, title, written, f"set.{ending}").cards == box_of(title)


@each_title
def test_an_export_meets_the_json_schema(title):
    document = json.loads(write_cards(title, box_of(title), "json"))
    validator = jsonschema_rs.validator_for(json_schema(title))

    assert validator.is_valid(document)
    assert document.pop("game") == title.id
    assert validator.is_valid(document)


@each_title
@pytest.mark.parametrize("ending", FORMATS)
def test_every_other_game_refuses_an_export_and_names_both(title, ending):
    written = write_cards(title, box_of(title), ending)

    for other in (other for other in TITLES.values() if other is not title):
        with pytest.raises(CardFileError) as caught:
            read_file(TITLES, other, written, "set")

        (line,) = caught.value.lines
        assert line.endswith(f"“{title.name}” ({title.id}), not for “{other.name}” ({other.id})")
