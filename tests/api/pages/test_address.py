"""The address of a player's page, opened in a browser with other cookies."""

import re

import pytest

from support.visitor import Visitor


@pytest.fixture
def other(shared_server):
    with Visitor(shared_server.url) as other:
        yield other


def address_of(page):
    """What address.js puts in the bar."""
    return page.url.copy_set_param("key", re.search(r'data-address-key="(\w+)"', page.text)[1])


def carry_on(visitor, address):
    return visitor.post(f"{address.path}/carry-on", data=dict(address.params))


def test_it_asks_first_and_then_both_browsers_hold_the_seat(api, visitor, other):
    ada, _ = api.lobby()
    address = address_of(visitor.take(ada))

    for _ in range(2):  # Opening it claims nothing.
        asked = other.get(address).text
        assert "Carry on as <bdi>Ada</bdi>" in asked
        assert "Join the rampage" in asked
    carry_on(other, address)

    for browser in (visitor, other):
        assert 'id="lobby"' in browser.get(address).text


def test_a_friend_who_is_sent_it_joins_as_themselves(api, visitor, other):
    ada, _ = api.lobby()
    address = address_of(visitor.take(ada))

    own = other.join(ada.code, "Cyd").url

    assert other.get(address).url == own


def test_nothing_that_is_meant_for_others_holds_the_key(api, visitor, other):
    ada, bo = api.lobby()
    page = visitor.take(ada)
    key = address_of(page).params["key"]

    assert page.text.count(key) == 1
    assert f'rel="canonical" href="/t/{ada.code}"' in page.text
    assert key not in other.take(bo).text + other.get(f"/t/{ada.code}/tv").text
    assert api.get(f"/tables/{ada.code}", headers={"Authorization": f"Bearer {key}"}).is_error


@pytest.mark.parametrize(("game", "still_opens"), [("space", True), ("duel", False)])
def test_a_lobbys_address_never_shows_a_hidden_hand(api, visitor, other, game, still_opens):
    ada, _ = api.lobby(game=game)
    in_lobby = address_of(visitor.take(ada))
    ada.send("POST", "/start").raise_for_status()

    assert carry_on(other, in_lobby).is_success is still_opens
    assert carry_on(other, address_of(visitor.get(in_lobby))).is_success


def test_among_rivals_it_moves_the_seat_so_that_nobody_holds_it_unseen(api, visitor, other):
    ada, _ = api.lobby(game="duel")
    address = address_of(visitor.take(ada))

    moved = carry_on(other, address)

    assert "Start the game" in moved.text
    with visitor.socket(page := visitor.get(address)) as first:
        assert "Take my seat back" in page.text
        first.send(do="reclaim")
        first.until("Start the game")
    assert 'id="lobby"' not in other.get(moved.url).text


@pytest.mark.parametrize("key", ["0" * 32, "é", " "])
def test_a_wrong_key_opens_nothing(api, visitor, other, key):
    ada, _ = api.lobby()
    address = address_of(visitor.take(ada)).copy_set_param("key", key)

    assert "out of date" in other.get(address).text
    assert "no longer opens a seat" in carry_on(other, address).text
