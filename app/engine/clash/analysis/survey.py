"""A position as one seat rates it: its rivals as targets, and its cards as things to keep."""

from functools import cached_property

from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.card_stats import CardStats
from app.engine.clash.analysis.odds import Odds
from app.engine.clash.analysis.prices import prices_for
from app.engine.clash.analysis.profiles import Profile
from app.engine.clash.cards.monsters import Rule
from app.engine.clash.cards.operations import Wanted
from app.engine.clash.run import Position
from app.engine.clash.state import Cards, State
from app.engine.game import Seat


class Survey(Position):
    def __init__(self, stats: CardStats, state: State, seat: Seat) -> None:
        super().__init__(stats.catalog, state)
        self.stats, self.seat, self.me = stats, seat, state.monsters[seat]
        self.rivals = state.rivals(seat)
        self.prices = prices_for(stats, self, seat)
        self.meter = self.bonus(seat, "meter")
        self.rivals_cards = sum(len(self.monsters[rival].hand) for rival in self.rivals)
        self._odds: dict[Seat, Odds] = {}

    def odds(self, target: Seat) -> Odds:
        if target not in self._odds:
            self._odds[target] = Odds(self, self.seat, target)
        return self._odds[target]

    @cached_property
    def crown(self) -> float:
        """Rate taking or keeping the crown, which is safer the fewer cards the rivals hold."""
        worth = w.CROWN if self.prices.rounds_left else self.catalog.sheet.crown_dominance
        return worth * (1 + self.prices.rivalry) * w.CROWN_KEPT**self.rivals_cards

    @cached_property
    def holding(self) -> dict[str, float]:
        """Rate leaving each card in the hand, though the refresh would replace it for nothing."""
        prices, threat = self.prices, min(self.rivals_cards / w.FULL_THREAT, 1)
        keeping = w.KEPT_CARD if prices.rounds_left else 0
        average = prices.average_card(self.me.energy)
        return {
            card: w.SPENT_CARD
            + keeping * max(self.card_worth(card) - average, 0)
            + w.GUARD_SAVED * threat * prices.guard(self.catalog.cards[card])
            for card in self.me.hand
        }

    def card_worth(self, card: str) -> float:
        is_double = (
            card in self.me.enhancements and self.catalog.cards[card].lasts == "until_removed"
        )
        return 0 if is_double else self.prices.card(card, self.me.energy)

    def boost(self, enhancements: Cards, rule: Rule) -> int:
        bonuses = self.catalog.bonuses
        return sum([bonuses[card].get(rule, 0) for card in (self.me.id, *enhancements)])

    def first_blow(self, steps: Profile, enhancements: Cards) -> tuple[int, int]:
        """Return the damage and the most trophies of the steps' own attack."""
        if not (attack := steps.attack):
            return 0, 0
        if not attack.range:
            return attack.value + self.boost(enhancements, "melee_damage"), attack.trophies
        return (
            attack.value + self.boost(enhancements, "ranged_damage"),
            attack.trophies + self.boost(enhancements, "ranged_trophies"),
        )

    def hit(self, target: Seat, value: int, trophies: int) -> tuple[float, float]:
        """Return a blow's worth, crown and all, and the chance that it gets through."""
        worth, through = self.odds(target).blow(value, trophies)
        return worth + through * self.crown * (target == self.state.king), through

    def follow_through(self, steps: Profile, target: Seat) -> float:
        """Rate what the steps do to the target after the first blow."""
        worth = w.PUSH * steps.push
        for strike in steps.strikes:
            worth += self.odds(target).blow(strike.value, strike.trophies)[0]
        if steps.drain:
            worth += w.DRAIN * self.prices.rivalry * min(steps.drain, self.monsters[target].energy)
        return worth

    def new_cards(self, steps: Profile) -> float:
        """Rate the cards that the steps draw, sift for and take back."""
        worth = w.DRAW * steps.draws
        for sift in steps.sifts:
            worth += w.DRAW + w.CHOICE * (sift.count + self.me.charge * sift.per_charge - 1)
        for wanted in steps.fetches:
            worth += max(map(self.card_worth, self.fetchable(wanted)), default=0)
        return worth

    def fetchable(self, wanted: Wanted) -> list[str]:
        cards = map(self.catalog.cards.__getitem__, sorted(set(self.me.discards)))
        return [
            card.id
            for card in cards
            if wanted == "any" or (card.is_attack if wanted == "attack" else card.enhancement)
        ]
