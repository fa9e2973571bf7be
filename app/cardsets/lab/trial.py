"""The bot games that a set must pass before it is published."""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from itertools import product

from app.bots.simulator import Series
from app.cardsets.cards import cards_of, extras_in, face_of
from app.cardsets.errors import WorkshopError
from app.cardsets.files import shipped_cards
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
            aclosing(in_worker(partial(_endless_games, title, document))) as endless,
        ):
            async for which in endless:
                raise WorkshopError(
                    f"A bot game {which} came to a standstill. Check that these cards let "
                    "a game be both won and lost."
                )
    except TimeoutError:
        raise WorkshopError(
            f"The bots' games hadn't ended after {TIMEOUT_SECONDS} seconds. Some cards may undo "
            "all progress, or the server may be very busy."
        ) from None


def _endless_games(title: Title, document: CardDocument) -> Iterator[str]:
    game = title.with_cards(document)
    for bot, games in GAMES.items():
        for players in title.seats:
            if _stalls(Series.of(title, game, players, {}, bot, seed=0), games):
                yield f"for {players}"
    # Those games leave out a city or a second box, so each such card that is new is dealt in.
    rules = title.cards
    extras = extras_in(rules, cards_of(rules, document))
    shipped = cards_of(rules, shipped_cards(title)) if extras else []
    for card in (card for card in extras if card not in shipped):
        face = face_of(rules, card)
        for players, way in product((title.seats[0], title.seats[-1]), face.tryouts):
            series = Series.of(title, game, players, {}, "random", seed=0)
            if _stalls(replace(series, tryout=(card.key, way)), 1):
                yield f"for {players} with “{face.name}”"


def _stalls(series: Series, games: int) -> bool:
    outcomes = (series.play(number).outcome for number in range(games))
    return any(outcome is None or outcome.is_stalemate for outcome in outcomes)
