"""What must hold for every byte that a page is sent, checked over whole random games."""

import re
from collections import Counter
from random import Random

import pytest
from markupsafe import escape

from app.cardsets.files import shipped_cards
from app.games import TITLES
from app.tables.credentials import digest
from support.json_client import Api, Seat, next_move
from support.visitor import Visitor

MARKUP = "<u x='\">&{{7*7}}"
CATALOG = TITLES["space"].with_cards(shipped_cards(TITLES["space"])).catalog
BACKS = set(CATALOG.skills) - {card for s in CATALOG.stacks.values() for card in s.skills}


class Recording:
    """Every page and push that one player's phone and the TV got during a game."""

    def __init__(self, api: Api, visitor: Visitor) -> None:
        created = api.post("/tables", json={"name": MARKUP}).json()
        code = created["code"]
        guests = [api.post(f"/tables/{code}/seats", json={"name": n}).json() for n in "AB"]
        seats = [Seat(api, code, taken["token"]) for taken in [created, *guests]]
        phone_page, tv_page = visitor.take(seats[0]), visitor.get(f"/t/{code}/tv")
        self.secrets = [*(seat.token for seat in seats), visitor.cookies["kaijus"]]
        self.pages = [phone_page, tv_page, visitor.get("/"), visitor.get(f"/t/{code}/join")]
        self.pushes: list[tuple[str, set[str]]] = []
        """Each with the backs that its viewer has been allowed to see so far."""

        with visitor.socket(phone_page) as phone, visitor.socket(tv_page) as tv:
            viewers = [(phone, seats[0], set()), (tv, seats[0].spectator(), set())]
            seats[0].send("POST", "/start")
            while True:
                for socket, seat, seen in viewers:
                    snapshot = seat.snapshot()
                    seen.update(b for k in snapshot["view"]["kaijus"] for b in k["backs"].values())
                    push = socket.until(f'data-version="{snapshot["version"]}"')
                    self.pushes.append((push, set(seen)))
                if not (move := next_move(seats, Random())):
                    break
                move[0].act(move[1]["id"]).raise_for_status()
                if move[1]["kind"] == "play":
                    self.pages.append(visitor.get(phone_page.url))
        self.html = [page.text for page in self.pages] + [push for push, _ in self.pushes]


@pytest.fixture(scope="module")
def recording(shared_server):
    with Api(shared_server.url) as api, Visitor(shared_server.url) as visitor:
        return Recording(api, visitor)


def test_a_name_stays_text(recording):
    assert all(escape(MARKUP) in page.text for page in recording.pages)
    assert not any("<u x" in html for html in recording.html)


def test_no_token_or_cookie_is_ever_sent_nor_its_hash(recording):
    for secret in recording.secrets:
        assert not any(secret in html or digest(secret) in html for html in recording.html)


def test_a_back_is_named_only_to_those_who_have_seen_it(recording):
    for push, seen in recording.pushes:
        assert [back for back in BACKS - seen if escape(CATALOG.names[back]) in push] == []


def test_pages_need_nothing_that_their_strict_policy_forbids(recording):
    for page in recording.pages:
        assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    for html in recording.html:
        assert not re.search(r"<style|<script(?![^>]* src=\"/)|\s(style|on[a-z]+)=\"", html)


def test_ids_are_unique_so_that_morphing_finds_the_right_element(recording):
    for page in recording.pages:
        ids = Counter(re.findall(r'\sid="([^"]+)"', page.text))
        assert [id_ for id_, count in ids.items() if count > 1] == []


def test_the_game_ends_on_the_phone_and_on_the_tv(recording):
    assert all('id="ending"' in push for push, _ in recording.pushes[-2:])
