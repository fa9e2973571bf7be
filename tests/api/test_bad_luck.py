"""A real game meets a failing database, a bug in the rules, and a change of cards."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest
from sqlalchemy import Pool, event

from app.engine.title import Game
from app.tables import bot_seats
from app.tables.seating import AddBot
from support import flagship
from support.in_process import bearer, bots_at_rest, play_on, random_move, serving
from support.live_server import PATIENCE_SECONDS
from support.stored_rows import follows_once, stored_games

pytestmark = pytest.mark.anyio


CONNECTIONS = []


@pytest.fixture(autouse=True)
def noting_connections():
    def opened(db, _record):
        CONNECTIONS.append(db)

    def closed(db, _record):
        CONNECTIONS[:] = [other for other in CONNECTIONS if other is not db]

    event.listen(Pool, "connect", opened)
    event.listen(Pool, "close", closed)
    yield
    event.remove(Pool, "connect", opened)
    event.remove(Pool, "close", closed)
    CONNECTIONS.clear()


@contextmanager
def pragma(name, value):
    """Set it on the server's connections for a while."""
    usual = {db: db.execute(f"PRAGMA {name}").fetchone()[0] for db in CONNECTIONS}
    for db in usual:
        db.execute(f"PRAGMA {name} = {value}")
    yield
    for db, before in usual.items():
        db.execute(f"PRAGMA {name} = {before}")


@contextmanager
def full(folder):
    with closing(sqlite3.connect(folder / "kaijus.db")) as db:
        db.execute("VACUUM")
    with pragma("max_page_count", 1):  # SQLite reads that as no more than it has.
        yield "database or disk is full"


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "kaijus.db")) as db, pragma("busy_timeout", 10):
        db.execute("BEGIN IMMEDIATE")
        yield "database is locked"


@contextmanager
def away(folder):
    elsewhere = folder.rename(folder.with_name("elsewhere"))
    yield "has been moved, deleted or replaced"
    elsewhere.rename(folder)


@pytest.fixture
def folder(tmp_path):
    """Its database has pages smaller than a saved game, so that each move needs a new one."""
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "kaijus.db")) as db:
        db.executescript("PRAGMA page_size = 512; PRAGMA journal_mode = WAL")
    return tmp_path / "data"


async def post_move(server, live, tickets, key):
    player_id, action = random_move(live.now, Random(0))
    [token] = [ticket.token for ticket in tickets if ticket.player_id == player_id]
    path, move = f"/api/v1/tables/{live.now.code}/actions", {"action": action.id, "key": key}
    return await server.http.post(path, json=move, headers=bearer(token))


@pytest.mark.parametrize("trouble", [full, locked, away])
async def test_a_failing_database_refuses_a_move_whole_and_then_play_resumes(
    folder, trouble, caplog
):
    async with serving(folder) as server:
        live, tickets = await server.game()
        before, rows = live.now, stored_games(folder / "kaijus.db")

        with trouble(folder) as cause:
            refused = await post_move(server, live, tickets, "k")

        assert refused.status_code == 503
        assert "nothing changed" in refused.json()["detail"]
        assert cause in caplog.text
        assert live.now is before
        assert stored_games(folder / "kaijus.db") == rows
        again = await post_move(server, live, tickets, "k")
        assert again.json()["version"] == before.version + 1


@pytest.mark.parametrize("trouble", [full, locked, away])
async def test_a_bot_goes_on_by_itself_once_the_database_is_back(
    folder, trouble, caplog, monkeypatch
):
    async def held_up(*arguments):
        await go_on.wait()
        await move(*arguments)

    go_on, move = asyncio.Event(), bot_seats.BotSeats._move
    monkeypatch.setattr(bot_seats.BotSeats, "_move", held_up)
    monkeypatch.setattr(bot_seats, "_RETRY_SECONDS", 0.01)
    monkeypatch.setattr("app.tables.live.new_secret", lambda: "a deal with no opening question")
    async with serving(folder) as server, asyncio.timeout(PATIENCE_SECONDS):
        live, [ada] = await server.lobby(1)
        await live.do(ada.player_id, AddBot())
        await live.start(ada.player_id)
        before = await live.act(ada.player_id, live.now.actions(0)[-1].id)
        assert before.match.waiting_for == (1,)

        with trouble(folder) as cause:
            go_on.set()
            while caplog.text.count(cause) < 2:
                await asyncio.sleep(0.01)
            assert live.now is before

        await bots_at_rest()
        assert live.now.awaited_people == [0]

    game = stored_games(folder / "kaijus.db")[ada.code]
    assert all(follows_once(row, game) for row in game.values())


async def test_a_bug_in_one_move_stops_neither_its_table_nor_another(tmp_path, caplog, monkeypatch):
    async with serving(tmp_path) as server:
        (live, tickets), other = await server.game(), await server.game()
        before, apply = live.now, Game.apply

        def apply_with_a_bug(game, state, seat, action_id):
            result = apply(game, state, seat, action_id)
            return 1 / 0 if state is before.match.state else result

        with monkeypatch.context() as patch:
            patch.setattr(Game, "apply", apply_with_a_bug)
            refused, elsewhere = await asyncio.gather(
                post_move(server, live, tickets, "k"), post_move(server, *other, "k")
            )

        assert (refused.status_code, elsewhere.status_code) == (500, 200)
        assert "nothing changed" in refused.json()["detail"]
        assert [record.table for record in caplog.records if record.exc_info] == [before.code]
        assert live.now is before
        assert (await play_on(live, Random(0))).status in ("won", "lost")


async def test_a_game_and_its_replay_outlast_edited_and_deleted_cards(tmp_path, monkeypatch):
    async def shown(server):
        paths = [f"/api/v1/tables/{code}", *(f"/t/{code}/replay/{move}" for move in (0, 3, 6))]
        return [(await server.http.get(path)).raise_for_status().text for path in paths]

    async with serving(tmp_path) as server:
        live, _ = await server.game(3)
        code = live.now.code
        paused = await play_on(live, Random(0), until=lambda table: table.version > 10)
        before = await shown(server)

    cards, held = flagship.document(), paused.view(None).kaijus[0].left
    cards["skills"] = [stack for stack in cards["skills"] if stack["id"] != held]
    for stack in cards["skills"]:
        for skill in stack["skills"]:
            skill["name"] += " II"
            skill["effects"] = [{"op": "damage", "target": "city", "amount": 9}]
    monkeypatch.setattr("app.api.factory.shipped_cards", lambda title: cards)

    async with serving(tmp_path) as server:
        newer, _ = await server.game()
        assert held not in newer.now.match.game.catalog.stacks
        assert await shown(server) == before
        await play_on(await server.tables.open(code), Random(0))

    game = stored_games(tmp_path / "kaijus.db")[code]
    assert all(follows_once(row, game) for row in game.values()), "it left the cards that it pinned"
