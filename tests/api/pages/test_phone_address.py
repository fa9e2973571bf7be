"""The lobby on a laptop with several networks."""

import asyncio
import json

import pytest
from starlette.requests import HTTPConnection

from app.api.pages.socket import LivePage
from app.tables.seating import AddBot
from support.adapters import VIRTUALBOX, WIFI, plug_in
from support.in_process import serving

pytestmark = pytest.mark.anyio

PICK = json.dumps({"do": "address", "ip": "192.168.56.1"})


@pytest.fixture
async def laptop(monkeypatch, tmp_path):
    plug_in(monkeypatch, [VIRTUALBOX, WIFI], "192.168.1.9")
    async with serving(tmp_path, host="0.0.0.0") as server:
        yield server


def screen(server, live, player_id, host="localhost:8000", client="127.0.0.1"):
    caller = {"headers": [(b"host", host.encode())], "client": (client, 50000)}
    return LivePage(HTTPConnection(server.connection.scope | caller), live, player_id)


async def test_a_pick_changes_the_open_screens_and_later_tables(laptop):
    live, [host] = await laptop.lobby(1)
    other, _ = await laptop.lobby(1)
    lobby, tv = screen(laptop, live, host.player_id), screen(laptop, other, None)
    assert "Ethernet 2</bdi> · 192.168.56.1" in lobby.update()
    assert "QR code for http://192.168.1.9:8000/t/" in tv.update()

    with other.watchers.watch(None) as changed:
        await asyncio.sleep(0)
        changed.clear()
        assert await lobby.handle(PICK) is None
        assert changed.is_set()

    assert "Wi-Fi</bdi> · 192.168.1.9" in lobby.update()
    later, _ = await laptop.lobby(1)
    for page in (tv, screen(laptop, later, None)):
        assert "QR code for http://192.168.56.1:8000/t/" in page.update()


@pytest.mark.parametrize(
    ("host", "client"),
    [("192.168.1.9:8000", "192.168.1.30"), ("localhost", "192.168.1.30"), ("game.lan", "::1")],
)
async def test_nobody_elsewhere_sees_the_list_or_picks(laptop, host, client):
    live, [ticket] = await laptop.lobby(1)
    phone = screen(laptop, live, ticket.player_id, host, client)

    assert "192.168.56.1" not in phone.update()
    assert "not on offer" in await phone.handle(PICK)
    assert laptop.services.lan.url == "http://192.168.1.9:8000"


async def test_only_an_address_of_the_machine_can_be_picked(laptop):
    live, [host] = await laptop.lobby(1)

    refusal = await screen(laptop, live, host.player_id).handle(PICK.replace("56.1", "56.2"))

    assert "not on offer" in refusal


async def test_the_usual_causes_are_named_until_a_person_joins(laptop):
    live, [host] = await laptop.lobby(1)
    await live.do(host.player_id, AddBot())
    for player_id in (host.player_id, None):
        assert "guest network" in screen(laptop, live, player_id).update()

    await live.join("Tiny")

    assert "guest network" not in screen(laptop, live, None).update()
