"""One room, whichever server each person is on."""

import asyncio

import pytest

from app.tables import changes, crowd
from app.tables.chat import Say
from app.tables.crowd import Cheer
from app.tables.errors import NotNowError
from support.waiting import until

pytestmark = pytest.mark.anyio


async def test_messages_sent_at_once_on_two_servers_are_all_kept_in_one_order(boot):
    a, b = await boot(), await boot()
    here, ada, bo = await a.game()
    there, match = await b.tables.open(here.now.code), here.now.match

    await asyncio.gather(
        *(live.do(by, Say(str(n))) for n in range(4) for live, by in ((here, ada), (there, bo)))
    )

    await until(lambda: here.now.room == there.now.room)
    assert sorted((m.name, m.text) for m in here.now.room.messages) == [
        (name, str(n)) for name in ("Ada", "Bo") for n in range(4)
    ]
    assert here.now.match is match, "The turn timer and the bots' plans go by it."


async def test_a_guest_who_joins_as_the_night_moves_on_is_not_left_behind(boot):
    a, b = await boot(listening=False), await boot(listening=False)
    here, ada, _ = await a.game()
    await here.change(changes.call_off)
    there = await b.tables.open(here.now.code)

    await there.join_audience("Cy", wants_seat=True)
    with pytest.raises(NotNowError, match="Cy is already"):
        await here.join_audience("Cy", wants_seat=True)
    await here.rematch(ada, to_lobby=True)
    with pytest.raises(NotNowError, match="moved on"):
        await there.join_audience("Di", wants_seat=True)

    assert [p.name for p in (await b.tables.present(there)).now.players] == ["Ada", "Bo", "Cy"]


async def test_cheers_add_up_and_a_guests_later_ballot_counts(boot, monkeypatch):
    monkeypatch.setattr(crowd, "POOL_SECONDS", 0)
    a, b = await boot(), await boot()
    here, _, _ = await a.game()
    cy = await here.join_audience("Cy", wants_seat=False)
    there = await b.tables.open(here.now.code)

    for choice, live in enumerate((here, there)):
        live.shout(cy.player_id, Cheer(0, times=3))
        live.crowd.vote("a poll", cy.player_id, choice, ["a poll"])

    await until(lambda: here.crowd.voices.cheers[0] == there.crowd.voices.cheers[0] == 6)
    assert {live.crowd.voices.ballots["a poll"][cy.player_id].choice for live in (here, there)} == {
        1
    }
