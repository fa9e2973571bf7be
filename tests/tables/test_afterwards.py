"""What follows a game: its history, and a rematch."""

import asyncio

import pytest
from sqlalchemy.exc import OperationalError

from app.engine.title import Game
from app.store import queries
from app.tables.errors import NoSuchTableError, NotNowError, UnavailableError, UnknownSeatError
from app.tables.history import History
from app.tables.next_game import id_in_rematch
from app.tables.seating import AddBot
from app.tables.table import FINISHED, UNFINISHED

pytestmark = pytest.mark.anyio


@pytest.fixture
async def over(lobby, ada, bo):
    """Ada took a stone and took it back; then Bo and Ada took the two that there were."""
    await lobby.set_options(ada.player_id, {"stones": 2})
    await lobby.do(ada.player_id, AddBot())
    await lobby.start(ada.player_id)
    taken = await lobby.act(ada.player_id, "take")
    await lobby.act(ada.player_id, taken.actions(0)[-1].id)
    await lobby.act(bo.player_id, "take")
    await lobby.act(ada.player_id, "take")
    return lobby


async def test_the_history_has_the_moves_that_stood_and_needs_no_rules(over, ada, monkeypatch):
    await over.rematch(ada.player_id)
    monkeypatch.delattr(Game, "apply")

    history = await History.of(over)

    texts = [entry.text for entry in history.recap().log]
    assert texts == ["The pile is built.", "Bo takes one.", "Ada takes one."]
    frames = [await history.table_after(move) for move in (-1, 0, 1, 2, 99)]
    assert [frame.view(None).stones for frame in frames] == [2, 2, 1, 0, 0]
    assert frames[2].log[-1].entry.text == "Bo takes one."


async def test_a_lobby_has_no_history(lobby):
    with pytest.raises(NotNowError):
        await History.of(lobby)


async def test_a_rematch_keeps_the_seats_options_tokens_and_browsers(boot, tables, over, ada, bo):
    code = await over.rematch(bo.player_id)

    restarted = boot()
    again = (await restarted.open(code)).now
    assert (await restarted.open(ada.code)).now.rematch == code != ada.code
    assert (again.status, again.view(None).stones) == ("playing", 2)
    assert [(p.name, p.bot) for p in again.players] == [(p.name, p.bot) for p in over.now.players]
    assert again.player_with(bo.token).id == id_in_rematch(bo.player_id, again.code)
    assert [player.name for player in again.held_by("ada's browser")] == ["Ada"]


async def test_everyone_who_taps_rematch_gets_the_same_table(tables, over, ada, bo):
    codes = await asyncio.gather(*(over.rematch(t.player_id) for t in (ada, bo, ada)))

    assert len(set(codes)) == 1
    assert [table.code for table in await tables.of_browser("ada's browser", UNFINISHED)] == codes[
        :1
    ]
    assert [table.code for table in await tables.of_browser("ada's browser", FINISHED)] == [
        ada.code
    ]


async def test_a_rematch_that_fails_leaves_nothing_and_can_be_tried_again(
    tables, over, ada, monkeypatch
):
    insert_version = queries._insert_version

    def full_disk(db, code, step):
        if code == ada.code:
            raise OperationalError("INSERT", (), OSError("disk full"))
        insert_version(db, code, step)

    with monkeypatch.context() as patch:
        patch.setattr(queries, "_insert_version", full_disk)
        with pytest.raises(UnavailableError):
            await over.rematch(ada.player_id)

    assert await tables.of_browser("ada's browser", UNFINISHED) == []
    assert (await tables.open(await over.rematch(ada.player_id))).now.status == "playing"


async def test_only_a_player_can_ask_for_a_rematch(tables, over):
    with pytest.raises(UnknownSeatError):
        await over.rematch("a stranger")


async def test_there_is_no_rematch_before_the_end(tables, live, ada):
    with pytest.raises(NotNowError, match="Finish this game"):
        await live.rematch(ada.player_id)


async def test_once_a_rematch_is_deleted_another_can_be_called(boot, tables, lobby, ada, bo):
    await lobby.set_options(ada.player_id, {"stones": 1})
    await lobby.start(ada.player_id)
    await lobby.act(ada.player_id, "take")
    deleted = await lobby.rematch(ada.player_id)

    with lobby.watchers.watch(None) as changed:
        changed.clear()
        await tables.delete(deleted)
        assert changed.is_set()

    assert lobby.now.rematch is (await boot().open(ada.code)).now.rematch is None
    assert (await tables.open(await lobby.rematch(bo.player_id))).now.status == "playing"


async def test_the_past_of_a_table_that_is_deleted_meanwhile_is_not_found(tables, live):
    history = await History.of(live)
    await tables.delete(live.now.code)

    for look in (history.table_after(0), History.of(live)):
        with pytest.raises(NoSuchTableError):
            await look


async def test_a_rematch_whose_code_is_taken_draws_another(tables, over, ada, monkeypatch):
    monkeypatch.setattr("app.tables.live.new_codes", lambda: iter([ada.code, "XXXXX"]))

    assert await over.rematch(ada.player_id) == "XXXXX"
    assert (await tables.open("XXXXX")).now.status == "playing"
