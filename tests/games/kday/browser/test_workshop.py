"""K-Day's cards on paper."""

import pytest
from playwright.sync_api import expect

from support.admin_client import open_workshop
from tests.games.kday.boxes import BOTH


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
