"""One crew, whichever server each of its players is on."""

import asyncio

import pytest

from app.tables.errors import NotNowError
from support.waiting import until
from tests.tables.crews import QUICK_CARDS, new_crew, started, winning_move

pytestmark = pytest.mark.anyio


async def test_a_last_move_sent_to_two_servers_counts_once_and_a_third_hears_of_it(boot):
    a, b, c = [await boot(space_cards=QUICK_CARDS) for _ in range(3)]
    here = await started(await new_crew(a.tables))
    there, watching = [await node.tables.open(here.now.code) for node in (b, c)]
    move = winning_move(here)

    answers = await asyncio.gather(here.act(*move), there.act(*move), return_exceptions=True)

    assert sum(isinstance(answer, NotNowError) for answer in answers) == 1
    await until(lambda: watching.now.status == "won")
    stored = await c.tables.crews.open(here.now.crew.id, "Ada")
    assert len(stored.progress.visits) == 1
    assert here.now.crew == there.now.crew == watching.now.crew == stored
