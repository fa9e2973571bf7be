"""The bot games that a set must pass before it is published."""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing
from functools import partial

from app.bots.simulator import Series
from app.cardsets.errors import WorkshopError
from app.cardsets.lab.worker import in_worker
from app.engine.game import CardDocument
from app.engine.title import Title

GAMES = {"random": 10, "planner": 1}
"""At each table size. Random games are quick, and reach cards that the planner would avoid."""
TIMEOUT_SECONDS = 50


async def check_bots_finish(title: Title, document: CardDocument) -> None:
    """Raise `WorkshopError` unless every game is won or lost in play."""
    try:
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            aclosing(in_worker(partial(_endless_tables, title, document))) as endless,
        ):
            async for players in endless:
                raise WorkshopError(
                    f"A bot game for {players} came to a standstill. Check that these cards let "
                    "a game be both won and lost."
                )
    except TimeoutError:
        raise WorkshopError(
            f"The bots' games hadn't ended after {TIMEOUT_SECONDS} seconds. Some cards may undo "
            "all progress, or the server may be very busy."
        ) from None


def _endless_tables(title: Title, document: CardDocument) -> Iterator[int]:
    game = title.with_cards(document)
    for bot, games in GAMES.items():
        for players in title.seats:
            series = Series.of(title, game, players, {}, bot, seed=0)
            outcomes = (series.play(number).outcome for number in range(games))
            if any(outcome is None or outcome.is_stalemate for outcome in outcomes):
                yield players
