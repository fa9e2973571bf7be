"""Seats that change hands, and the host's powers."""

import asyncio
from functools import partial

import pytest

from app.store.records import Move
from app.tables.changes import play_as_planned
from app.tables.crowd import SILENCE
from app.tables.errors import NotHostError, NotNowError, UnknownSeatError
from app.tables.handover import MOST_ASKERS, Approve, Decline, Reclaim
from app.tables.seating import (
    MOST_BROWSERS,
    AddBot,
    HandToBot,
    MakeHost,
    Remove,
    SetLocked,
    SetTimer,
    TakeBack,
)
from app.tables.table import UNFINISHED

pytestmark = pytest.mark.anyio


@pytest.fixture
async def cy(lobby, bo):
    return await lobby.join("Cy", browser="cy's browser")


async def test_an_approved_request_moves_the_seat_and_the_old_device_loses_it(boot, live, ada, bo):
    asker = await live.ask_for_seat(bo.player_id, "a borrowed phone")
    with pytest.raises(UnknownSeatError):
        await live.act(asker, "take")

    await live.do(ada.player_id, Approve(asker))

    for table in (live.now, (await boot().open(ada.code)).now):
        assert [(p.id, p.name) for p in table.held_by("a borrowed phone")] == [(asker, "Bo")]
        assert (table.seat_of(asker), table.askers) == (1, ())
        assert table.held_by("bo's browser") == []
        with pytest.raises(UnknownSeatError):
            table.player_with(bo.token)
    with pytest.raises(UnknownSeatError):
        await live.act(bo.player_id, "take")
    assert (await live.act(asker, "take")).log[-1].entry.text == "Bo takes one."


async def test_a_stranger_cant_approve_their_own_request(live, bo):
    asker = await live.ask_for_seat(bo.player_id, "a stranger")

    with pytest.raises(UnknownSeatError):
        await live.do(asker, Approve(asker))

    assert live.now.held_by("a stranger") == []


async def test_a_request_outlasts_a_restart_and_is_answered_once(boot, live, ada, bo):
    asker = await live.ask_for_seat(bo.player_id, "a stranger")
    restarted = await boot().open(ada.code)

    await restarted.do(bo.player_id, Decline(asker))

    with pytest.raises(NotNowError, match="answered already"):
        await restarted.do(ada.player_id, Approve(asker))
    assert restarted.now.player_with(bo.token).id == bo.player_id


async def test_approving_one_request_drops_its_rivals(live, ada, bo):
    rival = await live.ask_for_seat(bo.player_id, "a stranger")
    await live.do(ada.player_id, Approve(await live.ask_for_seat(bo.player_id, "a borrowed phone")))

    with pytest.raises(NotNowError):
        await live.do(ada.player_id, Approve(rival))


async def test_requests_are_few_and_one_to_a_browser(live, bo):
    for browser in [*range(MOST_ASKERS), 0]:
        await live.ask_for_seat(bo.player_id, f"browser {browser}")

    with pytest.raises(NotNowError, match="Too many"):
        await live.ask_for_seat(bo.player_id, "one more")
    assert len(live.now.askers) == MOST_ASKERS


async def test_the_host_is_still_the_host_on_a_borrowed_phone(lobby, ada, bo, cy):
    await lobby.do(ada.player_id, MakeHost(cy.player_id))
    asker = await lobby.ask_for_seat(cy.player_id, "a borrowed phone")

    assert (await lobby.do(bo.player_id, Approve(asker))).host.id == asker


async def test_the_host_passes_the_role_on_and_loses_it(boot, lobby, ada, bo):
    await lobby.do(ada.player_id, MakeHost(bo.player_id))

    with pytest.raises(NotHostError):
        await lobby.start(ada.player_id)
    assert (await (await boot().open(ada.code)).start(bo.player_id)).status == "playing"


async def test_only_the_next_in_line_takes_over_and_only_from_an_absent_host(lobby, ada, bo, cy):
    with lobby.watchers.watch(ada.player_id), pytest.raises(NotHostError):
        await lobby.do(bo.player_id, MakeHost(bo.player_id))
    with lobby.watchers.watch(bo.player_id), pytest.raises(NotHostError, match="Bo is next"):
        await lobby.do(cy.player_id, MakeHost(cy.player_id))
    with pytest.raises(NotHostError):
        await lobby.do(bo.player_id, MakeHost(cy.player_id))

    assert (await lobby.do(cy.player_id, MakeHost(cy.player_id))).host.name == "Cy"


async def test_a_bot_cant_be_made_host(lobby, ada):
    bot = (await lobby.do(ada.player_id, AddBot())).players[1]

    with pytest.raises(NotNowError, match="bot"):
        await lobby.do(ada.player_id, MakeHost(bot.id))


async def test_a_bot_stands_in_until_the_owner_takes_the_seat_back(boot):
    tables = boot(bot_pace=3600)
    ada = await tables.create("Ada", "countdown")
    live = await tables.open(ada.code)
    bo = await live.join("Bo")
    await live.start(ada.player_id)

    await live.do(bo.player_id, HandToBot(ada.player_id))

    stored = (await boot(bot_pace=3600).open(ada.code)).now
    assert (stored.players[0].bot, stored.actions(0), stored.host.name) == (True, (), "Bo")
    with pytest.raises(NotNowError, match="Take it back"):
        await live.act(ada.player_id, "take")
    await live.do(bo.player_id, MakeHost(bo.player_id))
    await live.do(live.now.player_with(ada.token).id, TakeBack())
    assert (await live.act(ada.player_id, "take")).log[-1].entry.text == "Ada takes one."
    assert live.now.host.name == "Ada"


async def test_a_stand_in_plays_the_seat_that_the_game_is_waiting_for(lobby, ada, bo):
    await lobby.set_options(ada.player_id, {"stones": 2, "idle_host": True})
    await lobby.start(ada.player_id)

    with lobby.watchers.watch(None) as changed:
        await lobby.do(ada.player_id, HandToBot(bo.player_id))
        async with asyncio.timeout(30):
            while lobby.now.status == "playing":
                await changed.wait()
                changed.clear()

    assert [line.entry.text for line in lobby.now.log[1:]] == ["Bo takes one."] * 2


async def test_only_the_host_gives_away_the_seat_of_someone_who_is_here(lobby, ada, bo, cy):
    await lobby.start(ada.player_id)

    with lobby.watchers.watch(cy.player_id):
        with pytest.raises(NotHostError):
            await lobby.do(bo.player_id, HandToBot(cy.player_id))
        assert (await lobby.do(ada.player_id, HandToBot(cy.player_id))).players[2].bot


async def test_the_last_person_cant_leave_the_game_to_the_bots(live, ada, bo):
    await live.do(bo.player_id, HandToBot(bo.player_id))

    with pytest.raises(NotNowError, match="has to stay"):
        await live.do(ada.player_id, HandToBot(ada.player_id))


async def test_a_troll_is_removed_and_locked_out(boot, lobby, ada, bo):
    with pytest.raises(NotHostError):
        await lobby.do(bo.player_id, SetLocked(True))
    await lobby.do(ada.player_id, Remove(bo.player_id))
    await lobby.ask_for_seat(ada.player_id, "bo's browser")
    await lobby.do(ada.player_id, SetLocked(True))

    restarted = await boot().open(ada.code)
    assert restarted.now.askers == ()
    for attempt in (restarted.join("Bo"), restarted.ask_for_seat(ada.player_id, "bo's browser")):
        with pytest.raises(NotNowError, match="locked"):
            await attempt
    await restarted.do(ada.player_id, AddBot())
    await restarted.do(ada.player_id, SetLocked(False))
    assert (await restarted.join("Cy")).seat == 2


async def test_a_player_removed_from_a_game_leaves_a_bot_and_cant_come_back(boot, live, ada, bo):
    await live.do(ada.player_id, Remove(bo.player_id))

    table = (await boot().open(ada.code)).now
    assert [(p.bot, p.has_owner) for p in table.players] == [(False, True), (True, False)]
    with pytest.raises(UnknownSeatError):
        await live.do(bo.player_id, TakeBack())


async def test_a_change_of_seats_leaves_an_undo_open_even_after_a_restart(boot, live, ada, bo):
    await live.act(ada.player_id, "take")
    await live.ask_for_seat(bo.player_id, "a stranger")
    restarted = await boot().open(ada.code)

    undone = await restarted.act(ada.player_id, restarted.now.actions(0)[-1].id)

    assert undone.view(None).stones == 100


async def test_a_rematch_keeps_the_host_the_lock_and_the_timer(tables, lobby, ada, bo):
    await lobby.set_options(ada.player_id, {"stones": 1})
    await lobby.start(ada.player_id)
    await lobby.do(ada.player_id, SetLocked(True))
    await lobby.do(ada.player_id, SetTimer(60))
    await lobby.do(ada.player_id, MakeHost(bo.player_id))
    await lobby.act(ada.player_id, "take")

    sequel = (await tables.open(await lobby.rematch(ada.player_id))).now

    assert (sequel.host.name, sequel.locked, sequel.timer) == ("Bo", True, 60)


async def test_the_seat_of_someone_who_is_online_moves_only_with_their_own_yes(boot):
    tables = boot(bot_pace=3600)
    ada = await tables.create("Ada", "countdown")
    live = await tables.open(ada.code)
    bo = await live.join("Bo", browser="bo's browser")
    await live.start(ada.player_id)
    asker = await live.ask_for_seat(bo.player_id, "the host's other browser")

    with live.watchers.watch(bo.player_id):
        with pytest.raises(NotNowError, match="Bo is online"):
            await live.do(ada.player_id, Approve(asker))
        await live.do(ada.player_id, HandToBot(bo.player_id))
        with pytest.raises(NotNowError, match="Bo is online"):
            await live.do(ada.player_id, Approve(asker))
        assert (await live.do(bo.player_id, Approve(asker))).seat_of(asker) == 1

    with pytest.raises(NotNowError):
        await live.do(bo.player_id, Reclaim())


async def test_an_owner_takes_back_seat_and_role_whatever_the_taker_did(boot, live, ada, bo):
    first = await live.ask_for_seat(ada.player_id, "bo's tablet")
    await live.do(bo.player_id, Approve(first))
    second = await live.ask_for_seat(first, "bo's laptop")
    await live.do(bo.player_id, Approve(second))
    await live.do(second, MakeHost(bo.player_id))
    await live.do(bo.player_id, SetLocked(True))
    restarted = await boot().open(ada.code)

    table = await restarted.do(ada.player_id, Reclaim())

    assert (table.host.id, table.player_with(ada.token).id) == (ada.player_id, ada.player_id)
    assert table.known_to("bo's tablet") == table.known_to("bo's laptop") == []
    with pytest.raises(NotNowError):
        await restarted.do(first, Reclaim())


async def test_a_displaced_players_link_lets_another_device_take_the_seat_back(boot, live, ada, bo):
    await live.do(ada.player_id, Approve(await live.ask_for_seat(bo.player_id, "ada's tablet")))

    await live.claim(bo.token, "bo's laptop")

    for table in (live.now, (await boot().open(ada.code)).now):
        assert [player.id for player in table.known_to("bo's laptop")] == [bo.player_id]
        assert table.held_by("bo's laptop") == []
    assert (await live.do(bo.player_id, Reclaim())).held_by("bo's laptop")


async def test_removing_the_taker_doesnt_end_the_owners_claim(boot):
    tables = boot(bot_pace=3600)
    ada = await tables.create("Ada", "countdown")
    live = await tables.open(ada.code)
    bo = await live.join("Bo")
    await live.start(ada.player_id)
    taker = await live.ask_for_seat(bo.player_id, "ada's tablet")
    await live.do(ada.player_id, Approve(taker))
    await live.do(ada.player_id, Remove(taker))

    assert (await live.do(bo.player_id, Reclaim())).people[1].id == bo.player_id


async def test_requests_and_claims_go_along_to_a_rematch(tables, lobby, ada, bo):
    await lobby.set_options(ada.player_id, {"stones": 1})
    await lobby.start(ada.player_id)
    await lobby.do(ada.player_id, Approve(await lobby.ask_for_seat(bo.player_id, "a tablet")))
    await lobby.act(ada.player_id, "take")
    asker = await lobby.ask_for_seat(ada.player_id, "a borrowed phone")

    sequel = await tables.open(await lobby.rematch(ada.player_id))

    for attempt in (
        lobby.ask_for_seat(ada.player_id, "x"),
        lobby.do(ada.player_id, Approve(asker)),
    ):
        with pytest.raises(NotNowError, match=sequel.now.code):
            await attempt
    [asking], [owner] = map(sequel.now.known_to, ("a borrowed phone", "bo's browser"))
    await sequel.do(owner.id, Reclaim())
    await sequel.do(owner.id, Approve(asking.id))
    assert [player.id for player in sequel.now.players] == [asking.id, owner.id]


async def test_the_admin_hands_a_seat_back_at_a_locked_table(boot, live, ada, bo):
    await live.do(bo.player_id, Approve(await live.ask_for_seat(ada.player_id, "a tablet")))
    await live.do(live.now.host.id, SetLocked(True))

    ticket = await live.hand_back(live.now.players[0].id)

    table = (await boot().open(ada.code)).now
    assert table.player_with(ticket.token) == table.host == table.players[0]
    assert table.known_to("a tablet") == table.known_to("ada's browser") == []


async def test_a_table_where_a_browser_only_asked_is_not_among_its_games(tables, live, bo):
    await live.ask_for_seat(bo.player_id, "a stranger")

    assert await tables.of_browser("a stranger", UNFINISHED) == []


async def test_a_private_link_opens_in_only_so_many_browsers(lobby, bo):
    for number in range(MOST_BROWSERS - 1):
        await lobby.claim(bo.token, f"browser {number}")

    with pytest.raises(NotNowError, match="too many browsers"):
        await lobby.claim(bo.token, "one more")
    assert (await lobby.claim(bo.token, "browser 0")).name == "Bo"


async def test_a_request_for_a_seat_doesnt_void_a_bots_plan(boot):
    tables = boot(bot_pace=3600)
    ada = await tables.create("Ada", "countdown", {"idle_host": True})
    live = await tables.open(ada.code)
    await live.do(ada.player_id, AddBot())
    planned_on = await live.start(ada.player_id)

    await live.ask_for_seat(ada.player_id, "a stranger")

    after = await live.change(partial(play_as_planned, Move(1, "take", None), planned_on, SILENCE))
    assert after.log[-1].entry.text == "Bot Bolt takes one."
    with pytest.raises(NotNowError, match="out of date"):
        await live.change(partial(play_as_planned, Move(1, "take", None), planned_on, SILENCE))


async def test_a_browser_doesnt_void_a_bots_plan_but_taking_the_seat_back_does(boot):
    tables = boot(bot_pace=3600)
    ada = await tables.create("Ada", "countdown")
    live = await tables.open(ada.code)
    bo = await live.join("Bo")
    await live.start(ada.player_id)
    planned_on = await live.do(bo.player_id, HandToBot(bo.player_id))

    await live.claim(ada.token, "a tablet")
    planned_on = await live.change(
        partial(play_as_planned, Move(1, "take", None), planned_on, SILENCE)
    )
    await live.do(bo.player_id, TakeBack())

    with pytest.raises(NotNowError, match="out of date"):
        await live.change(partial(play_as_planned, Move(1, "take", None), planned_on, SILENCE))
