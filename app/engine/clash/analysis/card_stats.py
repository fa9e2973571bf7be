"""What holds for a card set in every position, worked out once: its profiles and their reach."""

from functools import cache
from typing import TypeAlias

from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.odds import haul
from app.engine.clash.analysis.profiles import Profile, profile
from app.engine.clash.catalog import Catalog

BySpace: TypeAlias = dict[str, float]


class CardStats:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        cards = catalog.cards.values()
        self.effects = {card.id: profile(card.effects) for card in cards}
        self.barrages = {card.id: profile(card.barrage) for card in cards if card.barrage}
        self.replies = {card.id: profile(card.reply) for card in cards}
        self.discard_actions = {
            mat.id: [profile(action.effects) for action in mat.discard_actions]
            for mat in catalog.mats.values()
        }
        self.highest_cost = max(card.cost for card in cards)
        self._pool = tuple(sorted(card.dominance for card in cards for _ in range(card.copies)))
        self._nearness = cache(self._work_out_nearness)
        self.menace = cache(self._work_out_menace)

    def usual_haul(self, steps: Profile) -> float:
        """Rate the blows against an average monster."""
        return sum(
            chance * haul(self._pool, (), blow.value - block, blow.trophies)
            for blow in steps.blows
            for block, chance in (
                (0, 1 - w.USUAL_BLOCK_CHANCE),
                (w.USUAL_BLOCK, w.USUAL_BLOCK_CHANCE),
            )
        )

    def nearness(self, layout: str, steps: Profile, target: str) -> BySpace:
        """Give 1 for the spaces from which the steps reach `target`, and less for those beyond."""
        shot, leap = (steps.attack.range, steps.attack.leap) if steps.attack else (0, 0)
        return self._nearness(layout, shot, steps.move + leap, target)

    def _work_out_nearness(self, layout: str, shot: int, move: int, target: str) -> BySpace:
        city = self.catalog.cities[layout]
        stands = city.in_line(target, shot)
        short = {s: min(city.distance(s, stand) for stand in stands) - move for s in city.spaces}
        return {
            space: w.ONE_SHORT * w.FURTHER_SHORT ** (gap - 1) if gap > 0 else 1
            for space, gap in short.items()
        }

    def _work_out_menace(self, layout: str, monster: str, energy: int, one_end: str) -> BySpace:
        """Rate a monster's average card as an attack between `one_end` and each space."""
        deck, menace = (
            self.catalog.decks[monster],
            dict.fromkeys(self.catalog.cities[layout].spaces, 0.0),
        )
        for card in dict.fromkeys(deck):
            steps = self.effects[card]
            if steps.attack and self.catalog.cards[card].cost <= energy:
                worth = self.usual_haul(steps) * deck.count(card) / len(deck)
                for space, nearness in self.nearness(layout, steps, one_end).items():
                    menace[space] += worth * nearness
        return menace
