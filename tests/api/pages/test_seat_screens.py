"""What each screen is offered and sent about seats."""

import html
import json
import re

import pytest

from tests.api.pages.seating import pass_id

FOR_EVERYONE = {"private_link", "send_to_tv", "rename", "remove"}


def ids_of(page):
    return re.findall(r'name="player" value="(\w+)"', page.text)


def offered(page):
    """The commands in the players' sheet."""
    sheet = page.text.split('id="roster"')[1].split('id="room"')[0]
    return {
        json.loads(html.unescape(v))["do"]
        for v in re.findall(r"data-(?:sends|asks)='(.*?)'", sheet)
    }


@pytest.mark.parametrize(
    ("stage", "seat", "commands"),
    [
        ("lobby", 0, {"make_host", "sit_out", "lock", "timer", "hide_code"}),
        ("game", 0, {"hand_to_bot", "give_up", "make_host", "lock", "timer", "hide_code"}),
        ("lobby", 1, set()),
        ("game", 1, {"hand_to_bot", "give_up"}),
    ],
)
def test_only_what_is_allowed_is_offered(api, visitor, stage, seat, commands):
    seats = getattr(api, stage)()
    with seats[0].socket() as host:
        host.receive()

        assert offered(visitor.take(seats[seat])) == commands | FOR_EVERYONE


def test_an_ordinary_move_sends_nothing_about_seats(api, visitor):
    host, guest = api.game(3)[:2]
    with visitor.socket(visitor.take(host)) as phone:
        phone.receive()

        guest.act(pass_id(guest))

        phone.until("Bo passes")
    assert not {"screen", "roster", "knock", "countdown", "stand-in"} & set(phone.changed)


def test_an_asker_sees_no_game_and_cant_let_themselves_in(api, stranger):
    code = api.game()[0].code
    wanted = ids_of(stranger.get(f"/t/{code}"))[0]
    waiting = stranger.post(f"/t/{code}/ask", data={"player": wanted})
    asker = waiting.url.params["player"]

    with stranger.socket(waiting) as phone:
        screen = phone.receive()
        phone.send(do="approve", asker=asker)

        assert "Your skills" not in screen
        assert "No player is online" in screen
        assert "no longer have a seat" in phone.until("#refusal")
    assert asker not in stranger.get(f"/t/{code}/tv").text


def test_asking_for_a_seat_that_has_gone_says_so(api, stranger):
    refusal = stranger.post(f"/t/{api.game()[0].code}/ask", data={"player": "gone"})

    assert refusal.status_code == 409
    assert "no longer at this table" in refusal.text


def test_a_player_removed_from_a_game_is_not_told_that_their_seat_moved(api, visitor, stranger):
    host, guest = api.game()
    page = stranger.take(guest)
    with visitor.socket(visitor.take(host)) as hosts, stranger.socket(page) as guests:
        guests.receive()

        hosts.send(do="remove", player=page.url.params["player"])

        assert "You were removed" in guests.until('id="left"')
