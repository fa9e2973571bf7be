"""What one whole app has stored or answered, the other one honours at once."""

from random import Random

import pytest

from app.tables import changes
from app.tables.cluster.relay import Relay
from app.tables.errors import NoSuchTableError
from app.tables.handover import Approve
from support.admin_client import log_in, own_set
from support.in_process import bearer, random_move
from support.waiting import until

pytestmark = pytest.mark.anyio


async def test_an_answer_holds_on_the_other_server_before_any_notice_does(apps, monkeypatch):
    monkeypatch.setattr(Relay, "_may_lack", lambda *_: False)
    a, b = apps
    live, [ada] = await a.lobby(1)
    table = f"/api/v1/tables/{ada.code}"
    await b.http.get(table)

    bo = (await a.http.post(f"{table}/seats", json={"name": "Bo"})).json()
    assert (await b.http.get(table, headers=bearer(bo["token"]))).json()["seat"] == 1

    seat_page = (await a.http.get(f"/t/{ada.code}/seat/{bo['token']}")).headers["Location"]
    b.http.cookies = a.http.cookies
    assert (await b.http.get(f"/t/{ada.code}")).headers["Location"] == seat_page

    await b.http.post(f"{table}/start", headers=bearer(ada.token))
    await a.http.get(table)
    player_id, action = random_move(live.now, Random(0))
    token, move = ada.token if player_id == ada.player_id else bo["token"], {"action": action.id}
    moved = await a.http.post(f"{table}/actions", json=move | {"key": "k"}, headers=bearer(token))
    assert (await b.http.get(table, headers=bearer(token))).json() == moved.json()

    await a.tables.delete(ada.code)
    assert (await b.http.get(table)).status_code == 404


async def test_a_seat_moves_and_its_browsers_follow_into_a_rematch(apps):
    a, b = apps
    here, (ada, bo) = await a.game()
    there = await b.tables.open(ada.code)

    asker_id = await there.ask_for_seat(bo.player_id, "a new phone")
    await here.do(ada.player_id, Approve(asker_id))
    await until(lambda: there.now.seat_of(asker_id) == 1)
    assert (await b.http.get(f"/api/v1/tables/{bo.code}", headers=bearer(bo.token))).is_error

    await here.claim(ada.token, "a tablet")
    await there.claim(ada.token, "a tablet")
    await here.claim(ada.token, "a laptop")
    await until(lambda: there.now.held_by("a laptop"))

    await here.change(changes.call_off)
    code = await there.rematch(asker_id)
    assert await here.rematch(ada.player_id) == code
    sequel = (await a.tables.open(code)).now
    assert all(sequel.held_by(browser) for browser in ("a new phone", "a tablet", "a laptop"))


async def test_the_admin_logs_in_once_and_sees_and_deletes_tables_of_both(apps):
    a, b = apps
    await log_in(a)
    b.http.cookies = a.http.cookies
    live, (ada, _) = await a.game()

    with live.watchers.watch(ada.player_id) as changed:
        await until(b.tables.on_screens)
        listing = (await b.http.get("/admin/tables?show=live")).text
        assert ada.code in listing
        assert '<span class="here">here</span>' in listing

        changed.clear()
        await b.http.post(f"/admin/tables/{ada.code}/delete")
        await until(changed.is_set)
        with pytest.raises(NoSuchTableError):
            live.require_not_deleted()

    await a.http.post("/admin/logout")
    assert b.http.cookies
    assert (await b.http.get("/admin/tables")).status_code == 303


async def test_cards_published_on_one_server_are_dealt_on_the_other(apps):
    a, b = apps
    there, (host, _) = await b.lobby()
    draft = await own_set(a, f"For {host.code}")
    cards = draft.playable()
    champion = cards["champions"][0]
    champion["name"] = "Renamed"
    await a.services.library.publish(draft, cards, "")

    await there.choose_cards(host.player_id, draft.id)
    await there.start(host.player_id)

    for live in (there, await a.tables.open(host.code)):
        assert live.now.match.game.catalog.champions[champion["id"]].name == "Renamed"
