"""What the rest of a hand could do after a move. This is what makes the planner set things up."""

from typing import NamedTuple, TypeAlias

from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.forecast import Forecast
from app.engine.clash.analysis.survey import Survey
from app.engine.clash.analysis.throws import Throws
from app.engine.clash.state import Cards
from app.engine.game import Seat


class Opening(NamedTuple):
    first: float
    """The card's worth if it is played next."""
    later: float
    """Its worth once the crown, a barrage, a power-up or a throw has gone to another card."""
    cost: int
    gain: int
    card: str
    """Empty for a discard action, which any card can pay for."""


_Shot: TypeAlias = tuple[Seat, float, float]
"""A rival, and an attack's worth against it as the first card and as a later one."""


class Outlook:
    def __init__(self, survey: Survey, throws: Throws) -> None:
        self._survey, self._throws = survey, throws
        self._cards = [card for card in survey.me.hand if survey.catalog.cards[card].is_playable]
        self._sure = {card: self._wherever(card) for card in self._cards}
        self._toss = max(steps.throw for steps in survey.stats.discard_actions[survey.me.id])
        self._cheapest = min(survey.holding.values(), default=0)
        self._openings: dict[object, list[Opening]] = {}
        self._shots: dict[object, list[_Shot]] = {}
        self._missiles: dict[str, list[tuple[str, float, dict[str, float]]]] = {}

    def worth(self, after: Forecast, spent: str | None) -> float:
        """Rate the hand without one copy of `spent`, best card first, as far as the energy goes."""
        total, share, energy = 0.0, 1.0, after.energy
        cards = len(self._survey.me.hand) - bool(spent)
        for first, later, cost, gain, card in self.openings(after):
            if card == spent:
                spent = None
            elif cards and cost <= energy and (worth := later if total else first) > 0:
                total += share * worth
                share *= w.LATER
                energy += gain - cost
                cards -= 1
        return total

    def openings(self, after: Forecast) -> list[Opening]:
        key = after.spaces, after.charge, after.enhancements, after.thrown
        if key not in self._openings:
            each = {card: self._opening(card, after) for card in self._sure}
            openings = [*(each[card] for card in self._cards), self._discard_throw(after)]
            self._openings[key] = sorted(openings, reverse=True)
        return self._openings[key]

    def _discard_throw(self, after: Forecast) -> Opening:
        """Any card can throw a monster that shares the space, if the mat has such an action."""
        survey, here, best = self._survey, after.spaces[self._survey.seat], 0.0
        for rival in survey.rivals:
            if self._toss and after.spaces[rival] == here == survey.monsters[rival].space:
                distance = self._toss + survey.bonus(survey.seat, "throw")
                best = max(best, self._throws.best_with_monster(rival, distance))
        return Opening(best - self._cheapest, 0, 0, 0, "")

    def _wherever(self, card_id: str) -> float:
        """Rate all but a card's attack, less what it costs to play."""
        survey, prices, me = self._survey, self._survey.prices, self._survey.me
        card, steps = survey.catalog.cards[card_id], survey.stats.effects[card_id]
        if card_id in me.enhancements:
            return 0
        return (
            prices.change(me.energy, steps.gain)
            - prices.outlay(me.energy, card.cost)
            + prices.charge * min(steps.charge, survey.meter - me.charge)
            + prices.enhancement(card_id)
            + survey.new_cards(steps)
            - survey.holding[card_id]
        )

    def _opening(self, card: str, after: Forecast) -> Opening:
        survey, sure = self._survey, self._sure[card]
        steps, cost = survey.stats.effects[card], survey.catalog.cards[card].cost
        if not steps.attack:
            return Opening(sure, sure, cost, steps.gain, card)
        here, best, best_later = after.spaces[survey.seat], 0.0, 0.0
        for rival, first, later in self._shots_with(card, after):
            nearness = survey.stats.nearness(survey.state.layout, steps, after.spaces[rival])[here]
            if (worth := nearness * (sure + first)) > best:
                best, best_later = worth, nearness * (sure + later)
        for vehicle, loot, near in self._missiles_for(card):
            if vehicle != after.thrown and (worth := near[here] * (sure + loot)) > best:
                best = worth
        return Opening(best, best_later, cost, steps.gain, card)

    def _shots_with(self, card: str, after: Forecast) -> list[_Shot]:
        if (key := (card, after.charge, after.enhancements)) in self._shots:
            return self._shots[key]
        survey, steps = self._survey, self._survey.stats.effects[card]
        lasting: Cards = tuple(
            c for c in after.enhancements if survey.catalog.cards[c].lasts == "until_removed"
        )
        blow, plain = (
            survey.first_blow(steps, after.enhancements),
            survey.first_blow(steps, lasting),
        )
        is_full = 0 < survey.meter <= after.charge + steps.charge
        barrage = survey.stats.barrages.get(card) if is_full else None
        shots = self._shots[key] = []
        for rival in survey.rivals:
            (first, through), more = survey.hit(rival, *blow), survey.follow_through(steps, rival)
            later = survey.odds(rival).blow(*plain)[0] + through * more
            if barrage:
                more += survey.follow_through(barrage, rival) - survey.prices.charge * survey.meter
            first += through * more
            if not steps.is_ranged:
                first = max(first, self._throws.best_with_monster(rival, self._distance(card)))
            shots.append((rival, first, later))
        return shots

    def _missiles_for(self, card: str) -> list[tuple[str, float, dict[str, float]]]:
        """List the vehicles that a card could throw, with the worth and the nearness of each."""
        if card not in self._missiles:
            survey, steps = self._survey, self._survey.stats.effects[card]
            can_throw = steps.attack and not steps.attack.range and not steps.attack.leap
            distance = self._distance(card)
            self._missiles[card] = [
                (
                    vehicle.id,
                    self._throws.best_with_vehicle(vehicle, distance),
                    survey.stats.nearness(survey.state.layout, steps, vehicle.space),
                )
                for vehicle in self._throws.throwable
                if can_throw
            ]
        return self._missiles[card]

    def _distance(self, card: str) -> int:
        attack = self._survey.stats.effects[card].attack
        return (attack.value if attack else 0) + self._survey.bonus(self._survey.seat, "throw")
