"""What energy, enhancements and cards are worth to a monster, wherever it stands."""

from functools import cache, lru_cache
from itertools import accumulate
from math import ceil
from statistics import fmean

from app.engine.clash import scoring
from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.card_stats import CardStats
from app.engine.clash.analysis.profiles import Profile
from app.engine.clash.cards.monsters import MonsterCard
from app.engine.clash.run import Position
from app.engine.game import Seat


class Prices:
    def __init__(self, stats: CardStats, monster: str, players: int, rounds_left: int) -> None:
        self._stats, self._catalog, self._monster = stats, stats.catalog, monster
        self.rounds_left, self.rivalry = rounds_left, w.RIVALRY[players]
        self.charge = w.CHARGE if rounds_left else w.LAST_ENERGY
        points = range(self._catalog.sheet.most_energy)
        each = (w.ENERGY * w.ENERGY_FADE**n if rounds_left else w.LAST_ENERGY for n in points)
        self._energy = [0, *accumulate(each)]
        self.enhancement = cache(self._enhancement)
        self.card = cache(self._card)
        self.average_card = cache(self._average_card)

    def energy(self, amount: int) -> float:
        return self._energy[max(min(amount, len(self._energy) - 1), 0)]

    def change(self, energy: int, by: int) -> float:
        return self.energy(energy + by) - self.energy(energy)

    def outlay(self, energy: int, cost: int) -> float:
        """Price a cost as if whatever energy is lacking had been found first."""
        return -self.change(max(energy, cost), -cost)

    def guard(self, card: MonsterCard) -> float:
        if not card.defence:
            return 0
        return (w.GUARD + w.GUARD_POINT * (card.defence + card.per_charge)) * self.rivalry

    def _enhancement(self, card: str) -> float:
        rounds: float = self.rounds_left
        if self._catalog.cards[card].lasts == "one_ranged_attack":
            rounds = min(rounds, w.ONE_RAY_ROUNDS)
        return rounds * sum(w.BONUSES[rule] * n for rule, n in self._catalog.bonuses[card].items())

    def _card(self, card_id: str, energy: int) -> float:
        """Rate a card for a round that begins with so much energy."""
        card, steps = self._catalog.cards[card_id], self._stats.effects[card_id]
        worth = self._steps(steps, energy) + self.enhancement(card_id) + w.MOMENTUM * card.momentum
        if barrage := self._stats.barrages.get(card_id):
            worth += w.BARRAGE_READY * self._steps(barrage, energy)
        worth = max(worth, self.guard(card)) - self.outlay(energy, card.cost)
        if attack := steps.attack:
            reach = steps.move + attack.range + attack.leap
            worth *= min(w.READY + w.READY_PER_SPACE * reach, 1)
        return max(worth, 0) * w.FURTHER_SHORT ** max(card.cost - energy, 0)

    def _steps(self, steps: Profile, energy: int) -> float:
        cards = steps.draws + len(steps.sifts) + len(steps.fetches) * w.SPARE
        return (
            self._stats.usual_haul(steps)
            + w.STEP * (steps.throw + steps.move * (not steps.attack))
            + self.change(energy, steps.gain)
            + self.charge * steps.charge
            + w.DRAW * cards
        )

    def _average_card(self, energy: int) -> float:
        return fmean(self.card(card, energy) for card in self._catalog.decks[self._monster])


_prices = lru_cache(maxsize=256)(Prices)


def prices_for(stats: CardStats, at: Position, seat: Seat) -> Prices:
    squares = max(scoring.nearest_square(at) - at.state.marker, 0)
    # About one small building falls in each round, which brings the end nearer.
    rounds_left = ceil(squares / (at.catalog.sheet.marker_step + 1))
    return _prices(stats, at.monsters[seat].id, len(at.monsters), rounds_left)
