"""/tv, and sending a table there from a phone."""

import json
import re
from datetime import timedelta

import pytest

from app.api.guards.limits import WRONG_GUESSES
from app.store import pairing_queries
from app.tables import pairings
from support.in_process import serving

pytestmark = pytest.mark.anyio


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, rate_limits=True, public_url="http://game.lan/games") as server:
        yield server


async def turn_on_tv(server):
    """Return the address that the TV keeps reloading, and the code that it shows."""
    page = await server.http.get("/tv", follow_redirects=True)
    assert 'http-equiv="refresh" content="2"' in page.text
    assert "<script" not in page.text
    return page.url, re.search(r'class="code">(\w{4})<', page.text)[1]


async def sender(server):
    live, [host] = await server.lobby(1)

    async def send(code, player_id=host.player_id):
        message = json.dumps({"do": "send_to_tv", "code": code})
        return await server.page(live, player_id).handle(message)

    return live.now.code, send


async def test_a_phone_sends_its_table_to_one_tv_once(server):
    table, send = await sender(server)
    (tv, code), (other_tv, other_code) = await turn_on_tv(server), await turn_on_tv(server)
    assert "You are watching" in await send(code, player_id=None)
    assert code in (await server.http.get(tv)).text

    assert "Sent!" in await send(f" {code.lower()}")

    assert "No TV is showing that code" in await send(code)
    assert (await server.http.get(tv)).headers["Location"] == f"/games/t/{table}/tv"
    assert (await server.http.get(tv)).headers["Location"].startswith("/games/tv?key=")
    assert other_code in (await server.http.get(other_tv)).text


async def test_the_tv_and_the_phone_may_be_on_different_servers(tmp_path, postgres_url):
    async with serving(tmp_path, postgres_url) as a, serving(tmp_path, postgres_url) as b:
        table, send = await sender(a)
        tv, code = await turn_on_tv(b)

        assert "Sent!" in await send(code)
        assert (await b.http.get(tv)).headers["Location"] == f"/t/{table}/tv"


async def test_wrong_codes_count_as_wrong_guesses(server, monkeypatch):
    monkeypatch.setitem(vars(WRONG_GUESSES), "maximum", 2)
    _, send = await sender(server)
    (_, first), (_, second) = await turn_on_tv(server), await turn_on_tv(server)

    assert "Sent!" in await send(first)
    for wrong in ("DDDD", "\0<b>"):
        assert "No TV is showing that code" in await send(wrong)
    assert "too many wrong codes" in await send(second)


async def test_pairings_are_bounded_in_age_and_number(server, monkeypatch):
    monkeypatch.setattr(pairings, "MOST_PAIRINGS", 1)
    _, send = await sender(server)
    with monkeypatch.context() as hurried:
        hurried.setattr(pairing_queries, "LIFE", timedelta(0))
        hurried.setattr(pairings, "new_pairing_code", lambda: "DHJK")
        old_tv = (await server.http.get("/tv")).headers["Location"]

    assert "No TV is showing that code" in await send("DHJK")
    renewed = await server.http.get(old_tv, follow_redirects=True)
    assert "pairing-code" in renewed.text
    assert old_tv not in str(renewed.url)
    full = await server.http.get("/tv")
    assert full.status_code == 503
    assert "Too many TVs" in full.text


async def test_a_table_code_is_typed_on_a_page_that_never_reloads(server):
    table, _ = await sender(server)

    empty = await server.http.get("/tv/table")
    wrong = await server.http.get("/tv/table", params={"code": '"><b>'})
    right = await server.http.get("/tv/table", params={"code": table.lower()})

    assert "refresh" not in empty.text + wrong.text
    assert (wrong.status_code, '"><b>' in wrong.text) == (404, False)
    assert "no table with that code" in wrong.text
    assert right.headers["Location"] == f"/games/t/{table}/tv"
