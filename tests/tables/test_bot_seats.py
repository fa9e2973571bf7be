import asyncio
import threading

import pytest

from app.bots import team
from app.engine.game import Action, Kind
from app.tables.errors import NotNowError
from app.tables.hints import hint_for
from app.tables.seating import AddBot
from app.tables.table import Match
from support.in_process import bots_at_rest

pytestmark = pytest.mark.anyio


async def finished(live):
    async with asyncio.timeout(30):
        with live.watchers.watch(None) as changed:
            while live.now.status == "playing":
                await changed.wait()
                changed.clear()
    return live.now


async def test_a_bot_plays_its_own_seat(lobby, ada):
    await lobby.set_options(ada.player_id, {"stones": 3, "idle_host": True})
    await lobby.do(ada.player_id, AddBot())
    await lobby.start(ada.player_id)

    table = await finished(lobby)

    assert [line.entry.text for line in table.log[1:]] == ["Bot Bolt takes one."] * 3


async def test_a_bot_waits_its_pace_and_carries_on_after_a_restart(boot):
    slow = boot(bot_pace=3600)
    host = await slow.create("Ada", "countdown", {"stones": 3, "idle_host": True})
    live = await slow.open(host.code)
    await live.do(host.player_id, AddBot())
    await live.start(host.player_id)
    assert (await live.act(host.player_id, "take")).view(None).stones == 2

    assert (await finished(await boot().open(host.code))).status == "won"


async def test_a_bot_thinks_off_the_event_loop_and_lets_a_person_go_first(lobby, ada, monkeypatch):
    threads, by_plan = [], team.by_plan

    def spy(*arguments):
        threads.append(threading.current_thread())
        return by_plan(*arguments)

    monkeypatch.setattr(team, "by_plan", spy)
    await lobby.do(ada.player_id, AddBot())
    started = await lobby.start(ada.player_id)

    await bots_at_rest()

    assert len(threads) == 1
    assert threads[0] is not threading.current_thread()
    assert lobby.now is started


async def test_a_screen_that_comes_or_goes_does_not_make_a_bot_think_again(lobby, ada, monkeypatch):
    plans = []
    monkeypatch.setattr(team, "by_plan", lambda *arguments: plans.append(arguments))
    await lobby.do(ada.player_id, AddBot())
    await lobby.start(ada.player_id)
    await bots_at_rest()

    with lobby.watchers.watch(ada.player_id):
        await bots_at_rest()

    assert len(plans) == 1


async def test_a_bot_whose_plan_fails_moves_at_random_instead(lobby, ada, monkeypatch, caplog):
    monkeypatch.setattr(team, "by_plan", lambda *arguments: 1 / 0)
    await lobby.set_options(ada.player_id, {"stones": 2, "idle_host": True})
    await lobby.do(ada.player_id, AddBot())
    await lobby.start(ada.player_id)

    assert (await finished(lobby)).status == "won"
    assert caplog.text.count("could not make its move") == 2


async def test_a_hint_gives_a_reason_and_changes_nothing(live, ada):
    before = live.now

    hint = await hint_for(live.now, ada.player_id)

    assert (hint.reason, live.now.version) == ("It takes a stone.", before.version)
    assert live.now is before


async def test_there_is_no_hint_in_the_lobby(lobby, ada):
    with pytest.raises(NotNowError):
        await hint_for(lobby.now, ada.player_id)


async def test_a_bot_moves_though_a_browser_is_added_while_it_thinks(lobby, ada, monkeypatch):
    is_added, by_plan = threading.Event(), team.by_plan
    monkeypatch.setattr(team, "by_plan", lambda *args: is_added.wait(30) and by_plan(*args))
    await lobby.set_options(ada.player_id, {"stones": 1, "idle_host": True})
    await lobby.do(ada.player_id, AddBot())
    await lobby.start(ada.player_id)

    await lobby.claim(ada.token, "a tablet")
    is_added.set()
    await bots_at_rest()

    assert lobby.now.status == "won"


async def test_a_bot_whose_plan_is_illegal_moves_at_random_instead(lobby, ada, monkeypatch):
    monkeypatch.setattr(team, "by_plan", lambda *_: (1, Action("cheat", Kind.PLAY, "Cheat")))
    await lobby.set_options(ada.player_id, {"stones": 1, "idle_host": True})
    await lobby.do(ada.player_id, AddBot())
    await lobby.start(ada.player_id)

    await bots_at_rest()

    assert lobby.now.status == "won"


async def test_one_tables_slow_hints_hold_up_no_other_table(tables, live, ada, monkeypatch):
    host = await tables.create("Cy", "countdown")
    other = await tables.open(host.code)
    await other.join("Di")
    await other.start(host.player_id)
    go_on = threading.Event()

    def hint(match, _seat):
        return go_on.wait(30) if match is live.now.match else "a quick hint"

    monkeypatch.setattr(Match, "hint", hint)
    slow = [asyncio.create_task(hint_for(live.now, ada.player_id)) for _ in range(10)]
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(10):
            assert await hint_for(other.now, host.player_id) == "a quick hint"
    finally:
        go_on.set()
        await asyncio.gather(*slow)
