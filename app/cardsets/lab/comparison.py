"""The worker's job: bots play a draft and its parent from the same seeds."""

import time
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from app.bots.simulator import Record, Series
from app.cardsets.cards import cards_of
from app.cardsets.lab.findings import CardFinding, Findings, Tally
from app.cardsets.lab.standouts import Standouts, shortlist
from app.engine.game import CardDocument
from app.engine.registry import TITLES


class Plan(Struct, frozen=True):
    game: str
    games: int
    """For each set, at each table size."""
    options: dict[str, Any]
    bot: str
    seed: int

    @property
    def pairs(self) -> int:
        return self.games * len(TITLES[self.game].seats)


def compare(plan: Plan, draft: CardDocument, parent: CardDocument) -> Iterator[Findings]:
    """Yield all that is known after each pair. Sizes take turns, so any stop leaves a fair plot."""
    title = TITLES[plan.game]
    draft_cards, parent_cards = cards_of(title.cards, draft), cards_of(title.cards, parent)
    is_unchanged = draft_cards == parent_cards
    standouts = Standouts(title.cards, draft_cards, parent_cards)
    draft_game, parent_game = title.with_cards(draft), title.with_pinned_cards(parent)
    draft_games: dict[int, list[Record]] = {players: [] for players in title.seats}
    parent_games: dict[int, list[Record]] = {players: [] for players in title.seats}
    tallies: dict[int, Tally] = {}
    cards: list[CardFinding] = []
    started = time.monotonic()
    for number in range(plan.games):
        for players in title.seats:
            table = players, plan.options, plan.bot, plan.seed
            # Rivals' results mirror each other, so only one side of a game is a fresh sample.
            now = Series.of(title, draft_game, *table).play(number).opener
            was = now if is_unchanged else Series.of(title, parent_game, *table).play(number).opener
            draft_games[players].append(now)
            parent_games[players].append(was)
            tallies = tallies | {players: tallies.get(players, Tally()) + Tally.of(now, was)}
            if not cards or players == title.seats[-1]:  # It reads every game, so not each time.
                cards = standouts.among(draft_games, parent_games)
            yield Findings(
                tallies,
                changed=tuple(card for card in cards if card.change),
                dealt=shortlist(cards, played=False),
                played=shortlist(cards, played=True),
                is_unchanged=is_unchanged,
                seconds=time.monotonic() - started,
            )
