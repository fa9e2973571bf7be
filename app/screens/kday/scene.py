"""What the phone and the TV show alike."""

from functools import cached_property

from app.engine.kday.battles import TURNS_A_DAY
from app.engine.kday.cards.kinds import power_words
from app.engine.kday.catalog import Catalog
from app.engine.kday.view import FoeView, TargetView, View
from app.screens.kday import stands
from app.screens.kday.throws import Throw, exchange
from app.screens.protocol import Scene


class KDayScene(Scene[View, Catalog]):
    animated = (
        "moved", "retreated", "rolled", "foe_rolled", "air_strike", "buildings_hit", "army_hit",
        "destroyed", "hurt", "regenerated", "special_used", "foe_hit", "foe_defeated", "foe_moved",
        "emerged", "day_began", "day_lost", "battle_began", "objective_met",
    )  # fmt: skip
    turns_a_day = TURNS_A_DAY

    @property
    def kaiju_stand(self) -> stands.Point:
        return stands.kaiju_stand(self.catalog, self.view.space)

    @property
    def foe_stands(self) -> tuple[stands.Point, ...]:
        view = self.view
        return tuple(stands.foe_stand(self.catalog, foe.spaces[0], view.space) for foe in view.foes)

    @property
    def arena(self) -> str:
        """The template for a close-up of whatever the dice are for."""
        if self.opponent:
            return "kday/arena/battle.html"
        if self.view.roll is None:
            return "live/nothing.html"
        return f"kday/arena/{'attack' if self.target else 'regeneration'}.html"

    @cached_property
    def opponent(self) -> FoeView | None:
        """The foe that is being fought, or is about to be."""
        view = self.view
        if view.battle:
            return next(foe for foe in view.foes if foe.id == view.battle.foe)
        if view.step == "confronted":
            return next(foe for foe in view.foes if view.space in foe.spaces)
        return None

    @property
    def opponents_power(self) -> str:
        return power_words(self.catalog.foes[self.opponent.id])[0] if self.opponent else ""

    @property
    def battle_turn(self) -> int:
        fought = self.view.battle.turns if self.view.battle else 0
        return fought + 1 if self.view.roll or not fought else fought

    @property
    def target(self) -> TargetView | None:
        """The city or the wall that is being attacked."""
        roll, targets = self.view.roll, (*self.view.cities, *self.view.walls)
        return next((each for each in targets if roll and each.id == roll.target), None)

    @property
    def exchange(self) -> tuple[Throw, ...]:
        return () if self.view.roll else exchange(self.newest_move, self.catalog)

    @property
    def last_throws(self) -> tuple[Throw, ...]:
        """The dice stay on the table until the next are thrown: the kaiju's, and any reply."""
        throws = exchange(self.log, self.catalog)
        return throws[-2:] if throws and throws[-1].thrower else throws[-1:]
