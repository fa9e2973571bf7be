import asyncio
from random import Random

import pytest

from app.engine.game import Kind
from app.engine.space.game import SPACE
from app.store.records import Move, Player
from app.tables import changes, seating
from app.tables.archive import Archive
from app.tables.errors import BadInputError, NotHostError
from app.tables.seating import SetTimer
from app.tables.table import Match, Table
from app.tables.turn_timer import moves_at_time_out
from support.flagship import GAME

pytestmark = pytest.mark.anyio

BRIEF = 0.01


@pytest.fixture(autouse=True)
def brief_timer(monkeypatch):
    monkeypatch.setattr(seating, "TIMER_SECONDS", (BRIEF, 300))


async def test_there_is_no_timer_until_the_host_turns_one_on(live, ada, bo):
    with live.watchers.watch(ada.player_id):
        assert live.timer.seconds_left is None
        with pytest.raises(NotHostError):
            await live.do(bo.player_id, SetTimer(300))
        with pytest.raises(BadInputError, match="300"):
            await live.do(ada.player_id, SetTimer(1))

        await live.do(ada.player_id, SetTimer(300))
        assert 0 < live.timer.seconds_left <= 300
        await live.do(ada.player_id, SetTimer(None))
        assert live.timer.seconds_left is None


async def test_the_timer_stands_still_while_only_spectators_are_here(boot, live, ada):
    await live.do(ada.player_id, SetTimer(300))
    restarted = await boot().open(ada.code)

    with restarted.watchers.watch(None):
        assert restarted.timer.seconds_left is None
        with restarted.watchers.watch(ada.player_id):
            assert restarted.timer.seconds_left is not None
        assert restarted.timer.seconds_left is None


async def test_when_time_is_up_each_awaited_person_is_moved_for(lobby, ada, bo):
    await lobby.set_options(ada.player_id, {"stones": 2})
    await lobby.do(ada.player_id, SetTimer(BRIEF))
    await lobby.start(ada.player_id)

    with lobby.watchers.watch(bo.player_id) as changed:
        async with asyncio.timeout(30):
            while lobby.now.status == "playing":
                await changed.wait()
                changed.clear()

    assert [line.entry.text for line in lobby.now.log[1:]] == [
        "Time is up for Ada.",
        "Ada takes one.",
        "Time is up for Bo.",
        "Bo takes one.",
    ]


def test_the_timer_passes_or_abstains_if_it_can_and_has_a_move_for_every_question():
    rng, kinds = Random(1), set()
    players = tuple(Player(name, name) for name in ("Ada", "Bo", "Cy"))
    for seed in range(4):
        state, _ = GAME.setup([p.name for p in players], SPACE.options().model_dump(), str(seed))
        table = Table("CODE", SPACE, 1, SPACE.options(), players, Match(GAME, "", state))
        while table.status == "playing":
            moves = moves_at_time_out(table)
            assert [move.seat for move in moves] == list(table.match.waiting_for)
            move = rng.choice(moves)
            offered = {action.id: action.kind for action in table.match.actions(move.seat)}
            mild = {Kind.PASS, Kind.ABSTAIN} & set(offered.values())
            assert offered[move.action] in (mild or {Kind.ANSWER, Kind.TEAM, Kind.ASK})
            kinds.add(offered[move.action])
            table = changes.play(table, Move(move.seat, rng.choice([*offered]), None)).table

    assert kinds >= {Kind.PASS, Kind.ABSTAIN, Kind.ANSWER, Kind.TEAM}


async def test_a_move_that_is_being_stored_as_time_runs_out_was_in_time(live, ada, monkeypatch):
    append = Archive.append

    async def slowly(*arguments):
        await asyncio.sleep(20 * BRIEF)
        return await append(*arguments)

    await live.do(ada.player_id, SetTimer(BRIEF))
    monkeypatch.setattr(Archive, "append", slowly)
    with live.watchers.watch(ada.player_id):
        await live.act(ada.player_id, "take")
    after = await live.do(ada.player_id, SetTimer(None))

    assert [line.entry.text for line in after.log[1:]] == ["Ada takes one."]
