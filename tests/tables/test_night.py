"""From one game to the next: who is in, whose turn it is, and what is carried along."""

from contextlib import ExitStack

import pytest

from app.screens.night import night_of
from app.tables.audience import WantSeat
from app.tables.chat import Say
from app.tables.errors import MutedError, NotHostError, NotNowError
from app.tables.giving_up import GiveUp, KeepPlaying
from app.tables.moderation import Mute
from app.tables.next_game import PlayOn
from app.tables.seating import AddBot, HandToBot, Remove, Rename, SetLocked
from app.tables.table import FINISHED

pytestmark = pytest.mark.anyio


@pytest.fixture
def tables(boot):
    return boot(bot_pace=60)


@pytest.fixture
async def lobby(tables, ada):
    lobby = await tables.open(ada.code)
    await lobby.set_options(ada.player_id, {"stones": 1})
    return lobby


def names(players):
    return [player.name for player in players]


def id_of(live, name):
    return next(member.id for member in live.now.members if member.name == name)


async def win(live):
    if live.now.match is None:
        await live.start(live.now.host.id)
    await live.act(live.now.host.id, "take")


async def same_again(tables, live):
    await win(live)
    for person in live.now.people:
        await live.do(person.id, PlayOn(True))
    return await go_on(tables, live)


async def go_on(tables, live, **how):
    """As the host's page does, with every guest online."""
    with ExitStack() as phones:
        for guest in live.now.room.guests:
            phones.enter_context(live.watchers.watch(guest.id))
        return await tables.open(await live.rematch(live.now.host.id, by_turns=True, **how))


async def test_only_the_host_deals_again_and_only_once_all_have_answered(tables, live, ada, bo):
    await win(live)
    with pytest.raises(NotHostError):
        await live.rematch(bo.player_id, by_turns=True)
    with pytest.raises(NotNowError, match="Bo has yet to say"):
        await live.rematch(ada.player_id, by_turns=True)

    await live.do(bo.player_id, PlayOn(False))
    again = (await tables.open(await live.rematch(ada.player_id, by_turns=True))).now

    assert (again.status, names(again.players)) == ("playing", ["Ada", "Bot Bolt"])
    assert (again.room.guests, again.room.queue) == ((again.player_with(bo.token),), ())


async def test_a_slow_reader_keeps_their_seat_and_is_called_when_it_starts(tables, live, ada):
    await win(live)
    lobby = await tables.open(await live.rematch(ada.player_id, to_lobby=True, by_turns=True))
    assert (lobby.now.status, names(lobby.now.players)) == ("lobby", ["Ada", "Bo"])
    assert [player.plays_on for player in live.now.players] == [True, None]

    await tables.start(lobby, lobby.now.host.id)

    assert [player.plays_on for player in live.now.players] == [True, True]


async def test_five_people_take_turns_at_three_seats_and_the_host_role_returns(tables, lobby, bo):
    for name in ("Cy", "Di", "Ed"):
        await lobby.arrive(name, name, wants_seat=True)
    live, seen = lobby, []

    for _ in range(4):
        live = await same_again(tables, live)
        seen.append(("".join(p.name[0] for p in live.now.players), live.now.host.name))

    assert seen == [("CDE", "Cy"), ("EAB", "Ada"), ("BCD", "Bo"), ("DEA", "Ada")]
    assert dict(night_of(live.now).wins) == {"Ada": 2, "Bo": 3, "Cy": 3, "Di": 2, "Ed": 2}


async def test_a_host_who_opens_the_lobby_stays_to_run_it(tables, lobby, ada, bo):
    for name in ("Cy", "Di"):
        await lobby.arrive(name, name, wants_seat=True)
    await win(lobby)

    after = (await go_on(tables, lobby, to_lobby=True)).now

    assert (names(after.players), after.host.name) == (["Ada", "Cy", "Di"], "Ada")


async def test_a_guest_who_may_have_gone_home_gets_only_a_spare_seat(tables, live, ada, bo):
    for name in ("Cy", "Di"):
        await live.join_audience(name, wants_seat=True)
    await win(live)
    await live.do(bo.player_id, PlayOn(True))

    again = (await tables.open(await live.rematch(ada.player_id, by_turns=True))).now

    assert (names(again.players), names(again.room.queue)) == (["Ada", "Bo", "Cy"], ["Di"])


async def test_a_winner_who_goes_home_keeps_the_win_and_frees_the_seat(tables, live, ada, bo):
    await win(live)
    await live.do(bo.player_id, Remove(bo.player_id))
    await live.join_audience("Bo", wants_seat=False)

    after = (await tables.open(await live.rematch(ada.player_id, to_lobby=True))).now

    assert (names(after.players), after.room.results[0].winners) == (["Ada"], ("Ada", "Bo"))


async def test_deleting_the_present_table_lets_nobody_back_in(tables, live, ada):
    troll = await live.join_audience("Troll", wants_seat=False)
    await win(live)
    present = await go_on(tables, live, to_lobby=True)
    await present.do(present.now.host.id, SetLocked(True))

    await tables.delete(present.now.code)

    assert (live.now.rematch, live.now.locked, live.now.knows(troll.token)) == (None, True, False)


async def test_a_plain_lobby_keeps_the_people_and_seats_guests_while_seats_last(
    tables, lobby, ada, bo
):
    await lobby.do(ada.player_id, AddBot())
    await lobby.start(ada.player_id)
    await lobby.do(bo.player_id, HandToBot(bo.player_id))
    await lobby.join_audience("Cy", wants_seat=False)
    di, _ = [await lobby.join_audience(name, wants_seat=True) for name in ("Di", "Ed")]
    await win(lobby)

    after = (await tables.open(await lobby.rematch(bo.player_id, to_lobby=True))).now

    assert (names(after.people), names(after.room.guests)) == (["Ada", "Bo", "Di"], ["Cy", "Ed"])
    assert (after.version, after.player_with(di.token)) == (1, after.players[2])


async def test_the_room_goes_along_and_the_old_table_takes_nothing_more(boot, live, ada, bo):
    cy = await live.join_audience("Cy", wants_seat=False)
    await live.do(cy.player_id, Say("Boo"))
    await live.do(ada.player_id, Mute(cy.player_id, True))
    await win(live)
    await live.rematch(ada.player_id)

    restarted = boot()
    first = await restarted.open(ada.code)
    present = await restarted.present(first)
    await present.do(id_of(present, "Bo"), Rename("Bozo"))

    assert (first.now.room.messages, present.now.room.messages[0].text) == ((), "Boo")
    night = night_of(present.now)
    assert (night.code, night.wins) == (ada.code, (("Ada", 1), ("Bozo", 1)))
    with pytest.raises(MutedError):
        await present.do(id_of(present, "Cy"), Say("Boo"))
    for late in (Say("Anyone?"), WantSeat(True)):
        with pytest.raises(NotNowError, match="moved on"):
            await first.do(cy.player_id, late)


async def test_a_night_outlasts_its_deleted_tables_and_shows_a_code_that_works(tables, live):
    night = [live]
    for _ in range(3):
        night.append(await same_again(tables, night[-1]))
    first, second, third, fourth = night

    await tables.delete(second.now.code)
    assert await tables.onward(first) == [third.now.code, fourth.now.code]

    await tables.delete(first.now.code)
    assert [result.code for result in fourth.now.room.results] == [third.now.code]
    assert fourth.now.night_code == third.now.night_code == third.now.code


async def test_giving_up_takes_everyone_who_is_online_and_one_no_ends_it(tables, live, ada, bo):
    with live.watchers.watch(ada.player_id), live.watchers.watch(bo.player_id):
        await live.do(ada.player_id, GiveUp())
        await live.do(bo.player_id, KeepPlaying())
        assert (await live.do(bo.player_id, GiveUp())).status == "playing"

        assert (await live.do(ada.player_id, GiveUp())).status == "lost"

    [listed] = await tables.of_browser("bo's browser", FINISHED)
    assert listed.gave_up
    assert not (await tables.open(await live.rematch(ada.player_id))).now.gave_up


async def test_a_game_leaves_one_browsers_list_and_nothing_else(tables, live, ada):
    await win(live)

    await tables.unlist("ada's browser", ada.code.lower())

    assert await tables.of_browser("ada's browser", FINISHED) == []
    assert len(await tables.of_browser("bo's browser", FINISHED)) == 1
    assert names(live.now.held_by("ada's browser")) == ["Ada"]
