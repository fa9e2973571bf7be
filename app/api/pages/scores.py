"""This browser's best scores, as the pages list them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.title import Title
from app.games import TITLES
from app.store.records import TableSummary
from app.tables.registry import Tables


class Ranking(NamedTuple):
    title: Title
    daily: str | None
    """The date, if these are the tries at one daily challenge."""
    tables: Sequence[TableSummary]


async def rankings(tables: Tables, browser: str, finished: Sequence[TableSummary]) -> list[Ranking]:
    """Each game has one, and another for its daily challenge that comes first in `finished`."""
    found = []
    for title in TITLES.values():
        dates = [table.daily for table in finished if table.game == title.id and table.daily]
        for daily in (None, *dates[:1]):
            if best := await tables.best_scores(browser, title.id, daily):
                found.append(Ranking(title, daily, best))
    return found
