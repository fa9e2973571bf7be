import asyncio

import pytest

from app.tables.errors import BadInputError, NotHostError, NotNowError, UnknownSeatError
from app.tables.lobby import SetOption
from app.tables.seating import AddBot, Remove

pytestmark = pytest.mark.anyio


def names(table):
    return [player.name for player in table.players]


async def test_a_token_keeps_its_player_when_the_seats_are_renumbered(boot, lobby, ada):
    bot = (await lobby.do(ada.player_id, AddBot())).players[1]
    cy = await lobby.join("Cy")
    assert cy.seat == 2

    await lobby.do(ada.player_id, Remove(bot.id))
    await lobby.join("Di")

    for table in (lobby.now, (await boot().open(ada.code)).now):
        assert names(table) == ["Ada", "Cy", "Di"]
        assert table.seat_of(table.player_with(cy.token).id) == 1


async def test_when_the_host_leaves_the_next_person_hosts(lobby, ada):
    await lobby.do(ada.player_id, AddBot())
    cy = await lobby.join("Cy")

    await lobby.do(ada.player_id, Remove(ada.player_id))

    with pytest.raises(UnknownSeatError):
        lobby.now.player_with(ada.token)
    with pytest.raises(UnknownSeatError):
        await lobby.start(ada.player_id)
    assert (await lobby.start(cy.player_id)).status == "playing"


async def test_a_guest_removes_only_themselves(lobby, ada, bo):
    bot = (await lobby.do(ada.player_id, AddBot())).players[2]

    with pytest.raises(NotHostError):
        await lobby.do(bo.player_id, Remove(bot.id))
    assert names(await lobby.do(bo.player_id, Remove(bo.player_id))) == ["Ada", bot.name]


async def test_a_started_game_keeps_its_seats_and_options(live, ada, bo):
    for attempt in (
        live.join("Cy"),
        live.do(ada.player_id, AddBot()),
        live.choose_game(ada.player_id, "countdown"),
        live.set_options(ada.player_id, {"stones": 1}),
        live.start(ada.player_id),
    ):
        with pytest.raises(NotNowError, match="already started"):
            await attempt


async def test_one_of_two_people_gets_the_last_seat(lobby, bo):
    cy, di = await asyncio.gather(lobby.join("Cy"), lobby.join("Di"), return_exceptions=True)

    assert cy.seat == 2
    assert "full" in str(di)


async def test_a_bot_never_takes_a_name_that_is_at_the_table(lobby, ada):
    await lobby.join("bot bolt")

    assert names(await lobby.do(ada.player_id, AddBot()))[2] == "Bot Cog"


async def test_options_are_checked_stored_and_reach_the_game(boot, lobby, ada, bo):
    with pytest.raises(BadInputError, match="stones"):
        await lobby.set_options(ada.player_id, {"stones": 0})
    await lobby.set_options(ada.player_id, {"stones": "7"})

    started = await (await boot().open(ada.code)).start(ada.player_id)

    assert started.view(None).stones == 7


async def test_a_browser_may_hold_several_seats_and_a_seat_several_browsers(boot, lobby, ada, bo):
    await lobby.join("Child", browser="ada's browser")
    for _ in range(2):
        await lobby.claim(bo.token, "a tablet")
    with pytest.raises(UnknownSeatError):
        await lobby.claim("a guess", "a stranger")

    for table in (lobby.now, (await boot().open(ada.code)).now):
        assert [player.name for player in table.held_by("ada's browser")] == ["Ada", "Child"]
        assert table.held_by("a tablet") == table.held_by("bo's browser") == [table.players[1]]
        assert table.held_by("a stranger") == []


async def test_presence_is_pushed_but_is_not_a_version(lobby, ada, bo):
    version = lobby.now.version
    with lobby.watchers.watch(None) as tv:
        tv.clear()
        with lobby.watchers.watch(bo.player_id):
            assert tv.is_set()
            tv.clear()
            with lobby.watchers.watch(bo.player_id):
                pass
            assert not tv.is_set(), "Bo's other tab is still open"
            assert lobby.presence.connected == {bo.player_id}
        assert tv.is_set()

    assert lobby.presence.connected == set()
    assert lobby.now.version == version


async def test_two_options_that_are_set_at_once_both_hold(lobby, ada):
    commands = SetOption("stones", 7), SetOption("idle_host", True)

    await asyncio.gather(*(lobby.do(ada.player_id, command) for command in commands))

    assert lobby.now.options.model_dump() == {"stones": 7, "idle_host": True}
