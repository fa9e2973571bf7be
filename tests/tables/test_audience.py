"""Guests: how they come, talk, and get a seat."""

import pytest

from app.tables import audience, chat
from app.tables.audience import AnswerGuest, AskForBotSeat, SitOut, WantSeat
from app.tables.chat import Say
from app.tables.crowd import Cheer
from app.tables.errors import (
    BadInputError,
    MutedError,
    NotHostError,
    NotNowError,
    NotSeatedError,
    UnknownSeatError,
)
from app.tables.handover import Reclaim
from app.tables.history import History
from app.tables.moderation import HearAudience, Mute
from app.tables.seating import AddBot, HandToBot, Remove, Rename, SetLocked
from support.waiting import until

pytestmark = pytest.mark.anyio


@pytest.fixture
def tables(boot):
    return boot(bot_pace=60)


@pytest.fixture
async def cy(live):
    return await live.join_audience("Cy", wants_seat=False)


def names(players):
    return [player.name for player in players]


def said(table):
    return [(message.name, message.text) for message in table.room.messages]


async def test_a_guest_and_their_words_are_stored_and_raise_no_version(boot, live, ada):
    version = live.now.version

    cy = await live.join_audience("Cy", wants_seat=True)
    await live.claim(cy.token, "cy's browser")
    await live.do(cy.player_id, Say("  <b>Hi</b>\r\nall "))
    await live.do(ada.player_id, Say("Hello"))

    stored = (await boot().open(ada.code)).now
    assert stored.version == version
    assert (
        stored.player_with(cy.token) == stored.known_to("cy's browser")[0] == stored.room.queue[0]
    )
    assert said(stored) == [("Cy", "<b>Hi</b>\nall"), ("Ada", "Hello")]
    with pytest.raises(NotSeatedError):
        await live.act(cy.player_id, "take")


async def test_the_audience_refuses_a_taken_name_a_crowd_and_a_lock(live, ada, cy, monkeypatch):
    for name in ("ada", "CY"):
        with pytest.raises(NotNowError, match="already at this table"):
            await live.join_audience(name, wants_seat=False)
    monkeypatch.setattr(audience, "MOST_GUESTS", 1)
    with pytest.raises(NotNowError, match="full"):
        await live.join_audience("Di", wants_seat=False)
    await live.do(ada.player_id, SetLocked(True))
    with pytest.raises(NotNowError, match="locked"):
        await live.join_audience("Di", wants_seat=False)


async def test_a_message_that_cant_be_shown_is_refused_with_its_cause(live, ada):
    causes = {"x" * 301: "300", " \n\u200b": "blank", "a\0": "control", "\ud800": "control"}
    for text, cause in causes.items():
        with pytest.raises(BadInputError, match=cause):
            await live.do(ada.player_id, Say(text))

    assert said(await live.do(ada.player_id, Say("x" * 300))) == [("Ada", "x" * 300)]


async def test_the_oldest_messages_drop_off(live, ada, monkeypatch):
    monkeypatch.setattr(chat, "MOST_MESSAGES", 2)
    for text in "abc":
        await live.do(ada.player_id, Say(text))

    assert [(m.number, m.text) for m in live.now.room.messages] == [(2, "b"), (3, "c")]


async def test_the_host_mutes_a_person_even_if_they_leave_and_come_back(live, ada, bo):
    di = await live.arrive("Di", "di's browser", wants_seat=False)
    with pytest.raises(NotHostError):
        await live.do(bo.player_id, Mute(di.player_id, True))
    for ticket in (bo, di):
        await live.do(ada.player_id, Mute(ticket.player_id, True))
    await live.do(di.player_id, Remove(di.player_id))
    again = await live.arrive("Not Di", "di's browser", wants_seat=False)

    for ticket in (bo, again):
        for command in (Say("Hi"), Rename("Rude")):
            with pytest.raises(MutedError, match="muted you"):
                await live.do(ticket.player_id, command)
        await live.do(ada.player_id, Mute(ticket.player_id, False))
        await live.do(ticket.player_id, Say("Sorry"))


async def test_with_its_voice_off_the_audience_only_watches(live, ada, bo, cy):
    await live.do(ada.player_id, HearAudience(False))

    with pytest.raises(MutedError, match="the audience"):
        await live.do(cy.player_id, Say("Hi"))
    with pytest.raises(MutedError, match="the audience"):
        live.shout(cy.player_id, Cheer(0))
    assert said(await live.do(bo.player_id, Say("Peace"))) == [("Bo", "Peace")]


async def test_a_removed_guest_is_out(live, ada, bo, cy):
    with pytest.raises(NotHostError):
        await live.do(bo.player_id, Remove(cy.player_id))
    await live.do(ada.player_id, Remove(cy.player_id))

    assert not live.now.knows(cy.token)
    with pytest.raises(UnknownSeatError):
        await live.do(cy.player_id, Say("Hey"))


async def test_any_number_of_cheers_wake_the_screens_once(live, cy):
    with live.watchers.watch(None) as changed:
        changed.clear()
        for _ in range(200):
            live.shout(cy.player_id, Cheer(1, times=2))
        assert not changed.is_set()

        await until(changed.is_set)

    assert live.crowd.voices.cheers == (0, 400, 0, 0, 0, 0)


async def test_a_guest_takes_a_leavers_seat_under_their_own_name(boot, live, ada, bo, cy):
    with pytest.raises(NotNowError, match="No bot"):
        await live.do(cy.player_id, AskForBotSeat(bo.player_id))
    bot = (await live.do(bo.player_id, Remove(bo.player_id))).players[1]
    await live.do(cy.player_id, AskForBotSeat(bot.id))
    await live.do(ada.player_id, AnswerGuest(cy.player_id, False))
    with pytest.raises(NotNowError, match="no longer stands"):
        await live.do(ada.player_id, AnswerGuest(cy.player_id, True))

    await live.do(cy.player_id, AskForBotSeat(bot.id))
    with pytest.raises(NotSeatedError):
        await live.do(cy.player_id, AnswerGuest(cy.player_id, True))
    await live.do(ada.player_id, AnswerGuest(cy.player_id, True))
    await live.act(cy.player_id, "take")

    stored = (await boot().open(ada.code)).now
    assert (stored.player_with(cy.token), stored.room.guests) == (stored.players[1], ())
    assert [line.entry.text for line in stored.log[1:]] == [
        "Bot Bolt takes over from Bo.",
        "Cy takes over from Bot Bolt.",
        "Cy takes one.",
    ]


async def test_whoever_a_bot_stood_in_for_takes_the_seat_back_from_a_guest(live, ada, bo, cy):
    await live.do(bo.player_id, HandToBot(bo.player_id))
    await live.do(cy.player_id, AskForBotSeat(bo.player_id))
    await live.do(ada.player_id, AnswerGuest(cy.player_id, True))

    with pytest.raises(NotNowError, match="Bo is already"):
        await live.join_audience("Bo", wants_seat=False)
    await live.do(bo.player_id, Reclaim())

    assert (names(live.now.people), names(live.now.room.guests)) == (["Ada", "Bo"], ["Cy"])
    assert (await live.act(bo.player_id, "take")).log[-1].entry.text == "Bo takes one."


async def test_the_last_person_cant_leave_a_game(live, ada, bo):
    await live.do(bo.player_id, Remove(bo.player_id))

    with pytest.raises(NotNowError, match="One person has to stay"):
        await live.do(ada.player_id, Remove(ada.player_id))


async def test_anyone_may_rename_themselves_but_not_as_someone_else(boot, live, ada, bo, cy):
    await live.act(bo.player_id, "take")
    await live.do(bo.player_id, Rename(" Bozo "))
    await live.do(cy.player_id, Rename("Bo"))
    with pytest.raises(NotNowError, match="Bo is already"):
        await live.do(ada.player_id, Rename("bo"))

    stored = (await boot().open(ada.code)).now
    assert names(stored.members) == ["Ada", "Bozo", "Bo"]
    assert stored.match.state.names == ("Ada", "Bozo")

    undone = await live.act(bo.player_id, stored.actions(1)[-1].id)
    assert (undone.view(None).stones, undone.match.state.names) == (100, ("Ada", "Bozo"))
    assert len((await History.of(live)).moves) == 1


async def test_in_a_lobby_people_come_before_bots_and_the_queue_fills_free_seats(lobby, ada, bo):
    await lobby.do(ada.player_id, AddBot())
    cy, di, _ = [await lobby.arrive(name, name, wants_seat=True) for name in ("Cy", "Di", "Ed")]
    assert (cy.seat, di.seat, names(lobby.now.players)) == (2, None, ["Ada", "Bo", "Cy"])

    await lobby.do(di.player_id, WantSeat(False))
    await lobby.do(di.player_id, WantSeat(True))
    await lobby.do(bo.player_id, SitOut(bo.player_id))
    assert names(lobby.now.players) == ["Ada", "Cy", "Ed"]

    await lobby.do(cy.player_id, Remove(cy.player_id))
    assert names(lobby.now.members) == ["Ada", "Ed", "Di", "Bo"]
    assert lobby.now.room.queue == ()
