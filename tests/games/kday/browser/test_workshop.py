"""K-Day's cards in the editor, whose form knows nothing of the game, and on paper."""

import pytest
from playwright.sync_api import expect

from app.cardsets.cards import cards_of, valid_card
from support.admin_client import open_workshop
from support.editor import BY_FORMS
from support.party import button
from tests.games.kday.boxes import BOTH, box, id_of


@pytest.mark.parametrize("title", BOTH, ids=id_of)
def test_every_shipped_card_can_be_made_by_forms_alone(party, title):
    rules, admin = title.cards, open_workshop(party)
    shelf = admin.get_by_role("region", name=title.name, exact=True)
    shelf.get_by_label("Name a new set").fill(f"By forms: {title.id}")
    button(shelf, "Copy the box").click()
    admin.wait_for_selector(".card-grid")
    home, shipped = admin.url, cards_of(rules, box(title))

    for kind in rules.kinds:
        admin.goto(f"{home}/cards/{kind.id}")
        wanted = [card.fields for card in shipped if card.kind == kind.id]
        made = admin.evaluate(BY_FORMS, {"cards": wanted, "schema": kind.model.model_json_schema()})

        assert [valid_card(rules, kind, fields).fields for fields in made] == wanted
    assert party.errors == []


def test_the_printed_map_fills_its_page_and_no_card_is_cut_off(party):
    admin = open_workshop(party)

    for title in BOTH:
        admin.goto(f"{party.url}/admin/sets/{title.id}/print")
        expect(admin.locator("#print")).to_be_enabled()
        expect(admin.locator("#overfull")).to_be_hidden()
        width = admin.locator('[data-shape="map"]').first.bounding_box()["width"]
        drawn = admin.locator(".map").bounding_box()

        assert (drawn["width"], drawn["height"]) == pytest.approx((width, width), abs=1)
    assert party.errors == []
