"""Where a move is expected to leave its monster, estimated without playing it."""

from msgspec import Struct

from app.engine.clash import frames as f
from app.engine.clash.analysis.ground import Spaces
from app.engine.clash.analysis.profiles import Profile
from app.engine.clash.analysis.survey import Survey
from app.engine.clash.analysis.throws import NOTHING, Loot, Throws
from app.engine.clash.state import Cards
from app.engine.game import Seat


class Forecast(Struct, gc=False):
    spaces: Spaces
    energy: int
    charge: int
    enhancements: Cards
    points: float = 0
    """The worth of all that the other fields don't show, such as trophies and new cards."""
    thrown: str | None = None
    """The vehicle that it used up."""
    target: Seat | None = None
    has_barrage: bool = False

    def add(self, loot: Loot) -> None:
        self.energy += loot.energy
        self.points += loot.points

    def place(self, seat: Seat, space: str) -> None:
        self.spaces = (*self.spaces[:seat], space, *self.spaces[seat + 1 :])


class Forecaster:
    def __init__(self, survey: Survey, throws: Throws) -> None:
        self._survey, self._throws = survey, throws
        self._spaces = tuple(monster.space for monster in survey.monsters)

    def as_it_is(self) -> Forecast:
        me = self._survey.me
        return Forecast(self._spaces, me.energy, me.charge, me.enhancements)

    def unaimed(self, steps: Profile, card: str | None) -> Forecast:
        """Estimate the part of a card or a discard action that is the same however it is aimed."""
        survey, after = self._survey, self.as_it_is()
        after.energy += steps.gain - (survey.catalog.cards[card].cost if card else 0)
        after.charge = min(after.charge + steps.charge, survey.meter)
        after.points = survey.new_cards(steps)
        if card and survey.catalog.cards[card].enhancement:
            after.enhancements += (card,)
        return after

    def aim(self, after: Forecast, aim: f.Frame | None, steps: Profile, card: str | None) -> None:
        """Add the aim, and whatever hangs on it, to a forecast."""
        seat, throws, through = self._survey.seat, self._throws, 1.0
        match aim:
            case f.Walk():
                after.place(seat, aim.to)
                if steps.attack:
                    through = self._attack_on_arrival(after, steps)
            case f.Attack():
                through = self._attack(after, steps, aim.target)
            case f.ThrowMonster():
                after.add(throws.of_monster(aim))
                after.place(seat, after.spaces[aim.target])
                after.place(aim.target, aim.to)
                after.target = aim.target
            case f.ThrowVehicle():
                after.add(throws.of_vehicle(aim))
                after.thrown = aim.vehicle
                after.target = aim.victim
            case f.Push():
                after.place(aim.target, aim.to)
                if aim.to in throws.generators and aim.to != self._spaces[aim.target]:
                    after.add(throws.shock(aim.target))
        if after.target is not None:
            self._follow_through(after, steps, card, after.target, through)

    def _attack(self, after: Forecast, steps: Profile, target: Seat) -> float:
        survey = self._survey
        worth, through = survey.hit(target, *survey.first_blow(steps, survey.me.enhancements))
        after.points += worth
        after.target = target
        if steps.is_ranged:
            spent = [
                c
                for c in survey.me.enhancements
                if survey.catalog.cards[c].lasts == "one_ranged_attack"
            ]
            after.enhancements = tuple(card for card in after.enhancements if card not in spent)
        else:
            after.place(survey.seat, after.spaces[target])
        return through

    def _attack_on_arrival(self, after: Forecast, steps: Profile) -> float:
        """Take the best attack that is open at the end of a move."""
        survey, throws, attack = self._survey, self._throws, steps.attack
        assert attack
        here, city = after.spaces[survey.seat], survey.city
        reach = city.within(here, attack.leap) if attack.leap else city.in_line(here, attack.range)
        if near := [rival for rival in survey.rivals if after.spaces[rival] in reach]:
            blow = survey.first_blow(steps, survey.me.enhancements)
            return self._attack(after, steps, max(near, key=lambda r: survey.hit(r, *blow)))
        if not attack.range and not attack.leap:
            for vehicle in throws.throwable:
                if vehicle.space == here:
                    distance = attack.value + survey.bonus(survey.seat, "throw")
                    after.points += throws.best_with_vehicle(vehicle, distance)
                    after.thrown = vehicle.id
                    break
        return 0

    def _follow_through(
        self, after: Forecast, steps: Profile, card: str | None, target: Seat, through: float
    ) -> None:
        survey, throws, there = self._survey, self._throws, after.spaces[target]
        worth = survey.follow_through(steps, target)
        if steps.breaks_building:
            between = survey.city.straight[after.spaces[survey.seat]].get(there, ())[:-1]
            buildings = filter(None, map(survey.state.buildings.get, between))
            worth += throws.worth(max(map(throws.loot, buildings), default=NOTHING))
        if any(0 < survey.city.distance(there, s) <= steps.push for s in throws.generators):
            worth += throws.worth(throws.shock(target))
        barrage = survey.stats.barrages.get(card or "")
        if barrage and 0 < survey.meter <= after.charge:
            worth += survey.follow_through(barrage, target)
            after.charge, after.has_barrage = 0, True
        after.points += through * worth
