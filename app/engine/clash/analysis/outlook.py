"""What the rest of a hand could do after a move. This is what makes the planner set things up."""

from typing import NamedTuple, TypeAlias

from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.forecast import Forecast
from app.engine.clash.analysis.scene import Scene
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
    def __init__(self, scene: Scene, throws: Throws) -> None:
        self._scene, self._throws = scene, throws
        self._cards = [card for card in scene.me.hand if scene.box.cards[card].is_playable]
        self._sure = {card: self._wherever(card) for card in self._cards}
        self._toss = max(steps.throw for steps in scene.manual.discard_actions[scene.me.id])
        self._cheapest = min(scene.holding.values(), default=0)
        self._openings: dict[object, list[Opening]] = {}
        self._shots: dict[object, list[_Shot]] = {}
        self._missiles: dict[str, list[tuple[str, float, dict[str, float]]]] = {}

    def worth(self, after: Forecast, spent: str | None) -> float:
        """Rate the hand without one copy of `spent`, best card first, as far as the energy goes."""
        total, share, energy = 0.0, 1.0, after.energy
        cards = len(self._scene.me.hand) - bool(spent)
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
        scene, here, best = self._scene, after.spaces[self._scene.seat], 0.0
        for rival in scene.rivals:
            if self._toss and after.spaces[rival] == here == scene.monsters[rival].space:
                distance = self._toss + scene.bonus(scene.seat, "throw")
                best = max(best, self._throws.best_with_monster(rival, distance))
        return Opening(best - self._cheapest, 0, 0, 0, "")

    def _wherever(self, card_id: str) -> float:
        """Rate all but a card's attack, less what it costs to play."""
        scene, prices, me = self._scene, self._scene.prices, self._scene.me
        card, steps = scene.box.cards[card_id], scene.manual.effects[card_id]
        if card_id in me.enhancements:
            return 0
        return (
            prices.change(me.energy, steps.gain)
            - prices.outlay(me.energy, card.cost)
            + prices.charge * min(steps.charge, scene.meter - me.charge)
            + prices.enhancement(card_id)
            + scene.new_cards(steps)
            - scene.holding[card_id]
        )

    def _opening(self, card: str, after: Forecast) -> Opening:
        scene, sure = self._scene, self._sure[card]
        steps, cost = scene.manual.effects[card], scene.box.cards[card].cost
        if not steps.attack:
            return Opening(sure, sure, cost, steps.gain, card)
        here, best, best_later = after.spaces[scene.seat], 0.0, 0.0
        for rival, first, later in self._shots_with(card, after):
            nearness = scene.manual.nearness(scene.state.layout, steps, after.spaces[rival])[here]
            if (worth := nearness * (sure + first)) > best:
                best, best_later = worth, nearness * (sure + later)
        for vehicle, loot, near in self._missiles_for(card):
            if vehicle != after.thrown and (worth := near[here] * (sure + loot)) > best:
                best = worth
        return Opening(best, best_later, cost, steps.gain, card)

    def _shots_with(self, card: str, after: Forecast) -> list[_Shot]:
        if (key := (card, after.charge, after.enhancements)) in self._shots:
            return self._shots[key]
        scene, steps = self._scene, self._scene.manual.effects[card]
        lasting: Cards = tuple(c for c in after.enhancements if scene.box.cards[c].lasts == "game")
        blow, plain = scene.first_blow(steps, after.enhancements), scene.first_blow(steps, lasting)
        is_full = 0 < scene.meter <= after.charge + steps.charge
        barrage = scene.manual.barrages.get(card) if is_full else None
        shots = self._shots[key] = []
        for rival in scene.rivals:
            (first, through), more = scene.hit(rival, *blow), scene.follow_through(steps, rival)
            later = scene.odds(rival).blow(*plain)[0] + through * more
            if barrage:
                more += scene.follow_through(barrage, rival) - scene.prices.charge * scene.meter
            first += through * more
            if not steps.is_ranged:
                first = max(first, self._throws.best_with_monster(rival, self._distance(card)))
            shots.append((rival, first, later))
        return shots

    def _missiles_for(self, card: str) -> list[tuple[str, float, dict[str, float]]]:
        """List the vehicles that a card could throw, with the worth and the nearness of each."""
        if card not in self._missiles:
            scene, steps = self._scene, self._scene.manual.effects[card]
            can_throw = steps.attack and not steps.attack.range and not steps.attack.leap
            distance = self._distance(card)
            self._missiles[card] = [
                (
                    vehicle.id,
                    self._throws.best_with_vehicle(vehicle, distance),
                    scene.manual.nearness(scene.state.layout, steps, vehicle.space),
                )
                for vehicle in self._throws.throwable
                if can_throw
            ]
        return self._missiles[card]

    def _distance(self, card: str) -> int:
        attack = self._scene.manual.effects[card].attack
        return (attack.value if attack else 0) + self._scene.bonus(self._scene.seat, "throw")
