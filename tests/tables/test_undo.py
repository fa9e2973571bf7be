import pytest

from app.tables.errors import NotNowError

pytestmark = pytest.mark.anyio


def undo_of(live, seat):
    return next((action.id for action in live.now.actions(seat) if action.kind == "undo"), None)


def stones(live):
    return live.now.view(None).stones


async def test_a_player_can_take_back_their_own_moves_one_by_one(live, ada):
    assert undo_of(live, 0) is None
    await live.act(ada.player_id, "take")
    version = (await live.act(ada.player_id, "take")).version

    await live.act(ada.player_id, undo_of(live, 0))
    assert (stones(live), live.now.version) == (99, version + 1)
    assert [line.entry.text for line in live.now.log[1:]] == [
        "Ada takes one.",
        "Ada takes back their last move.",
    ]

    await live.act(ada.player_id, undo_of(live, 0))
    assert (stones(live), undo_of(live, 0)) == (100, None)


async def test_only_the_last_to_move_can_undo(live, ada, bo):
    await live.act(ada.player_id, "take")
    stale = undo_of(live, 0)
    with pytest.raises(NotNowError, match="your own last move"):
        await live.act(bo.player_id, stale)

    await live.act(bo.player_id, "take")
    with pytest.raises(NotNowError, match="before anyone else moves"):
        await live.act(ada.player_id, stale)

    await live.act(bo.player_id, undo_of(live, 1))
    assert (stones(live), undo_of(live, 0), undo_of(live, 1)) == (99, None, None)


async def test_an_undo_never_crosses_a_reveal(live, ada):
    await live.act(ada.player_id, "take")
    await live.act(ada.player_id, "peek")
    assert undo_of(live, 0) is None

    await live.act(ada.player_id, "take")
    await live.act(ada.player_id, undo_of(live, 0))
    assert (stones(live), undo_of(live, 0)) == (99, None)


async def test_the_end_of_the_game_is_final(lobby, ada, bo):
    await lobby.set_options(ada.player_id, {"stones": 1})
    await lobby.start(ada.player_id)
    await lobby.act(ada.player_id, "take")

    assert undo_of(lobby, 0) is None


async def test_an_undo_sent_twice_counts_once(live, ada):
    await live.act(ada.player_id, "take")
    await live.act(ada.player_id, "take")
    undo = undo_of(live, 0)

    await live.act(ada.player_id, undo, key="once")
    await live.act(ada.player_id, undo, key="once")

    assert stones(live) == 99


async def test_a_move_can_be_undone_after_a_restart(boot, live, ada):
    await live.act(ada.player_id, "take")

    restarted = await boot().open(ada.code)
    await restarted.act(ada.player_id, undo_of(restarted, 0))

    assert stones(restarted) == 100
