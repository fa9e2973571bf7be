"""What a card is roughly worth, read from its steps, so that custom cards are valued too.

The unit is one point of damage to the humans. These are only guesses for the plays that lie beyond
the planner's search: the move that it is weighing is always played out by the real rules.
"""

from dataclasses import dataclass
from math import inf, sqrt
from statistics import fmean
from typing import Final, assert_never, cast

from app.engine.space.cards import operations as ops
from app.engine.space.cards.rules import (
    Ban,
    Cant,
    Change,
    Deals,
    Guards,
    HealLimit,
    Rerolls,
    Rolls,
    SlotChange,
    Slots,
    Takes,
)
from app.engine.space.cards.terms import MEASURES, Anyone, Group, Quantity
from app.engine.space.catalog import Catalog

PLAY: Final = 3.0
"""An average play."""
HEALTH: Final = 1.0
"""A point of damage on one kaiju."""
UNLEASH: Final = 2.5
DESTROY: Final = 1.5
BOSS_HEALTH: Final = 3.0

TYPICAL: Final[dict[Quantity, float]] = {
    "number": 3,
    "champions": 1.5,
    "tokens": 3,
    "position": 2.5,
    "form": 1.7,
    "allies_played": 1.5,
    "allies_waiting": 1.5,
    "hits": 2,
    "last_damage": 3,
    "earlier_number": 3,
    "destroyed": 1,
    "tokens_left": 3,
    "round": 4,
    "city_damage": 4.5,
    "defenders_damage": 4.5,
    "boss_health": 1,
    "damage": 6,
    "class": 3.5,
    "threat": 3.5,
    "plays_left": 0.5,
    "meltdowns": 0.1,
}

# What a rule is worth in one round, for each of its targets.
SLOT_CHANGES: Final[dict[SlotChange, float]] = {
    "all_overdrive": 2.5,
    "no_overdrive": -0.7,
    "unlock": 0.8,
    "lock_top": -0.6,
}
BANS: Final[dict[Ban, float]] = {
    "act": -PLAY,
    "unleash": -0.25,
    "heal": -0.25,
    "be_damaged": 1.5 * HEALTH,
    "be_stunned": 0.1,
}
TIMES_A_ROUND: Final[dict[ops.Happening | ops.Moment, float]] = {
    "takes_damage": 1.3,
    "transforms": 0.2,
    "plays_overdrive": 0.4,
    "deals_with_skill": 0.5,
    "kaiju_turn_begins": 1,
    "human_turn_ends": 1,
    "token_earned": 1,
    "champion_destroyed": 0.3,
    "plays_skill": 1,
    "heals": 0.2,
    "rolls_die": 0.15,
    "boss_arrives": 0.1,
    "kaiju_turn_ends": 1,
    "deals_damage": 0.5,
    "is_stunned": 0.1,
    "melts_down": 0.05,
}


@dataclass(frozen=True, slots=True)
class Worth:
    """An effect on average. Hits on the humans are kept apart, since modifiers change them."""

    city: float = 0
    city_hits: float = 0
    defenders: float = 0
    defenders_hits: float = 0
    rest: float = 0

    @property
    def total(self) -> float:
        return self.city + self.defenders + self.rest

    def plus(self, other: "Worth", times: float = 1) -> "Worth":
        return Worth(
            self.city + times * other.city,
            self.city_hits + times * other.city_hits,
            self.defenders + times * other.defenders,
            self.defenders_hits + times * other.defenders_hits,
            self.rest + times * other.rest,
        )


NOTHING: Final = Worth()


class Appraisal:
    """The worth of every effect and rule in a card set, at a table of one size."""

    def __init__(self, catalog: Catalog, kaijus: int) -> None:
        self._kaijus = kaijus
        self.effects = {path: self._effect(effect) for path, effect in catalog.effects.items()}
        self.rules = {path: self._rule(rule) for path, rule in catalog.rules.items()}
        """In one round, for each target."""
        self.champions = {
            champion.id: sum(self._on_all(rule) for rule in champion.passive)
            for champion in catalog.champion_cards.values()
        }
        """Each one's passive in one round, so below zero."""
        printed = [self.champions[id_] for id_ in catalog.in_box(self.champions, ())]
        self.average_champion = fmean(printed) if printed else 0
        devices = {id_: self.effects[f"{id_}/device/effects"].total for id_ in catalog.plots}
        average = fmean(devices.values()) if devices else 0
        self.plots = {id_: devices.get(id_, PLAY) - average for id_ in catalog.plot_cards}
        """How much better than most it is when the humans draw each one. A twist brings a hole."""

    def _heads(self, target: Anyone) -> float:
        match target:
            case "everyone":
                return self._kaijus
            case "others" | "not_chosen":
                return self._kaijus - 1
            case "base" | "charged_or_unstable" | "matching" | "waiting" | "charged":
                return self._kaijus / 2.5
            case "unstable" | "idle":
                return self._kaijus / 5
            case "stunned" | "flipped":
                return self._kaijus / 10
            case "neighbours":
                return min(self._kaijus - 1, 2)
            case "you_and_chosen":
                return 2
        return 1

    def _amount(self, step: ops.Measured) -> float:
        def typical(quantity: Quantity) -> float:
            if quantity not in TYPICAL:
                return self._heads(cast(Group, quantity))
            return TYPICAL[quantity] * (self._heads(step.of) if quantity in MEASURES else 1)

        amount = step.amount * (typical(step.per) / step.every if step.per else 1)
        return min(amount + (typical(step.plus) if step.plus else 0), step.at_most or inf)

    def _effect(self, effect: ops.Effect) -> Worth:
        worth = NOTHING
        for step in effect:
            worth = worth.plus(self._step(step))
        return worth

    def _either(self, chance: float, then: ops.Effect, otherwise: ops.Effect) -> Worth:
        return NOTHING.plus(self._effect(then), chance).plus(self._effect(otherwise), 1 - chance)

    def _step(self, step: ops.Step) -> Worth:
        match step:
            case ops.Damage(target="city"):
                return Worth(city=self._amount(step), city_hits=1)
            case ops.Damage(target="defenders"):
                return Worth(defenders=self._amount(step), defenders_hits=1)
            case ops.Roll(again=True):
                once = self._either((7 - step.at_least) / 6, step.then, step.otherwise)
                return NOTHING.plus(once, 2 if once.total > 0 else 1)
            case ops.Roll():
                return self._either((7 - step.at_least) / 6, step.then, step.otherwise)
            case ops.Compare(test="exactly"):
                return self._either(0.2, step.then, step.otherwise)
            case ops.If() | ops.Compare() | ops.AskYesNo():
                return self._either(0.5, step.then, step.otherwise)
            case ops.Pick() | ops.Vote() | ops.AskNumber():
                return self._effect(step.then)
            case ops.Relay():
                return NOTHING.plus(self._effect(step.then), 2)
            case ops.Each():
                return NOTHING.plus(self._effect(step.then), self._heads(step.target))
            case ops.Choose():
                options = [self._effect(option.then) for option in step.options]
                return max(options + [NOTHING] * step.optional, key=lambda worth: worth.total)
        return Worth(rest=self._support(step))

    def _support(self, step: ops.Step) -> float:
        """Help for others is guessed low: when it shows its true worth, it gets played first."""
        match step:
            case ops.Damage():
                return -HEALTH * self._amount(step) * self._heads(step.target)
            case ops.Heal(target="city" | "defenders"):
                return -0.7 * self._amount(step)
            case ops.Heal():
                return 0.5 * HEALTH * self._amount(step) * self._heads(step.target)
            case ops.Stun():
                return -PLAY * self._heads(step.target)
            case ops.Unleash():
                return UNLEASH * sqrt(step.count) * self._heads(step.target)
            case ops.ExtraPlay():
                return 0.7 * PLAY * step.count * self._heads(step.target)
            case ops.LosePlay():
                return -0.7 * PLAY * self._heads(step.target)
            case ops.Wake():
                return 0.1 * PLAY * self._heads(step.target)
            case ops.NextAttack():
                return 0.8 * HEALTH * self._kaijus * (1 if step.change == "skip" else -1)
            case ops.Peek():
                return 0.3 * step.count
            case ops.ExtraTurn():
                return 0.7 * PLAY * self._kaijus
            case ops.Destroy():
                return DESTROY * sqrt(step.count)
            case ops.Summon():
                return -PLAY
            case ops.Draw():
                return PLAY * step.count * (1 if step.side == "hole" else -1)
            case ops.Copy():
                return PLAY * (1.3 if step.overdrive else 0.7)
            case ops.Lasting(duration="next_skill"):
                return 0.6 * sum(map(self._rule, step.rules))
            case ops.Lasting():
                return 0.6 * sum(self._on_all(rule) for rule in step.rules)
        return 0

    def _on_all(self, rule: ops.Rule) -> float:
        return self._rule(rule) * (1 if isinstance(rule, ops.At) else self._heads(rule.target))

    def _rule(self, rule: ops.Rule) -> float:
        hits_on_one_side = 0.4 * self._kaijus
        match rule:
            case Deals():
                return _extra_damage(rule.change) * (
                    0.8 if rule.against in ("anyone", "humans") else 0.4
                )
            case Takes(target="city" | "defenders"):
                return _extra_damage(rule.change) * hits_on_one_side
            case Takes():
                return -HEALTH * TIMES_A_ROUND["takes_damage"] * _extra_damage(rule.change, hit=1.2)
            case Cant(target="city" | "defenders"):
                return 0.5 if rule.what == "heal" else -0.8 * PLAY * hits_on_one_side
            case Cant():
                return BANS[rule.what]
            case Slots():
                return SLOT_CHANGES[rule.change]
            case Rolls():
                return 0.1 * rule.add
            case Rerolls():
                return 0.1
            case HealLimit():
                return 0.2 if rule.target in ("city", "defenders") else BANS["heal"] / rule.most / 2
            case Guards():  # It only moves damage. A position tells whether that helps.
                return 0
            case ops.When(target="city" | "defenders"):
                return hits_on_one_side * self._effect(rule.then).total
            case ops.When() | ops.At():
                return TIMES_A_ROUND[rule.event] * self._effect(rule.then).total
        assert_never(rule)


def _extra_damage(change: Change, hit: float = PLAY) -> float:
    return hit if change == "double" else max(int(change), -hit)
