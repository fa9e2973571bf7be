"""Events in words: what happened, and why."""

from app.engine.game import Event
from app.engine.kday import events as e
from app.engine.kday import guardians, hunters, specials
from app.engine.kday.cards.objectives import objective_words
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import Dice
from app.engine.kday.state import State
from app.engine.kit.narrator import BaseNarrator
from app.engine.words import counted, counted_dice


def _pips(dice: Dice) -> str:
    return " ".join(map(str, dice))


class Narrator(BaseNarrator[Catalog, State]):
    def __init__(self, catalog: Catalog, state: State) -> None:
        super().__init__(catalog, state)
        self.names, self.player = catalog.names, state.name
        self.kaiju = catalog.names[state.kaiju] if state.kaiju else "The kaiju"

    def what(self, event: Event) -> str:
        return self._deed(event) or self._battle(event) or self._foe(event) or self._time(event)

    def why(self, event: Event) -> str:
        match event:
            case e.ObjectiveDrawn():
                card = self.catalog.objectives[event.objective]
                return objective_words(card, self.names.__getitem__)[0]
            case e.Hurt():
                source = self.names[event.source]
                return {
                    "army_fire": "the army fires back at locked dice",
                    "army": f"the army in {source} attacks at nightfall",
                    "air_strike": "the air strike",
                    "tail_sweep": "the tail sweep",
                    "battle": f"{source} strikes",
                    "volley": f"{source} fires a volley as the battle begins",
                    "barrage": f"{source} fires a barrage at nightfall",
                    "trap": f"the trap of “{source}” is sprung",
                    "battle_toll": f"the price of a battle under “{source}”",
                }[event.cause]
            case e.Settled() if event.wilds:
                return f"wild as {', '.join(event.wilds)}"
            case e.Moved():
                return counted(event.cost, "action point") if event.cost else "a free step"
        return ""

    def _deed(self, event: Event) -> str | None:
        names, kaiju = self.names, self.kaiju
        match event:
            case e.Moved():
                return f"{kaiju} goes to {names[event.path[-1]]}."
            case e.Rolled(is_reroll=True):
                handful = counted_dice(event.fresh)
                return f"{kaiju} re-rolls {handful}, and has {_pips(event.dice)}."
            case e.Rolled():
                deed = "regenerates at" if event.purpose == "regeneration" else "attacks"
                return f"{kaiju} {deed} {names[event.target]}, and rolls {_pips(event.dice)}."
            case e.Settled():
                return f"{kaiju} stops at {_pips(event.dice)}."
            case e.BuildingsHit():
                return f"{names[event.target]} takes {event.amount} damage, leaving {event.left}."
            case e.ArmyHit():
                units = counted(event.amount, "army unit")
                return f"{names[event.target]} loses {units}, leaving {event.left}."
            case e.Destroyed():
                return f"{names[event.target]} is destroyed, for {event.points} points!"
            case e.Hurt():
                return f"{kaiju} loses {event.amount} health, leaving {event.health}."
            case e.AirStrike():
                strikes, dodges = counted(event.strikes, "strike"), counted(event.dodges, "dodge")
                return f"The jets roll {_pips(event.dice)}: {strikes} against {dodges}."
            case e.Regenerated():
                if not event.amount:
                    return f"{kaiju} regains no health."
                return f"{kaiju} regains {event.amount} health, and has {event.health}."
        return None

    def _battle(self, event: Event) -> str | None:
        names, kaiju = self.names, self.kaiju
        match event:
            case e.BattleBegan():
                return f"{kaiju} and {names[event.foe]} battle!"
            case e.FoeRolled():
                blows = f"{counted(event.attacks, 'attack')}, {counted(event.dodges, 'dodge')}"
                pierces = f", and {event.pierces} that can't be dodged" if event.pierces else ""
                return f"{names[event.foe]} rolls {_pips(event.dice)}: {blows}{pierces}."
            case e.FoeHit(amount=0):
                return f"{names[event.foe]} is unhurt."
            case e.FoeHit():
                return f"{names[event.foe]} loses {event.amount} health, leaving {event.left}."
            case e.FoeDefeated():
                fate = "is eliminated" if event.is_eliminated else "is driven off"
                return f"{names[event.foe]} {fate}, for {event.points} points!"
            case e.Retreated():
                return f"{kaiju} retreats to {names[event.space]}."
            case e.SpecialUsed():
                return (
                    f"{specials.NAMES[event.special]}! A {event.pips} does {event.damage} damage."
                )
        return None

    def _foe(self, event: Event) -> str | None:
        names = self.names
        match event:
            case e.Emerged():
                verb = "is back" if event.returned else "appears"
                return f"{names[event.foe]} {verb} at {names[event.space]}."
            case e.MovementRolled() if self.catalog.is_pacific:
                steps = hunters.STEPS.get(event.pips)
                order = counted(steps, "space") if steps else "no movement"
                again = ", and roll again" if event.pips == hunters.ROLLS_AGAIN else ""
                return f"The hunters roll a {event.pips}: {order}{again}."
            case e.MovementRolled():
                way, steps = guardians.MOVEMENT[event.pips]
                side = "left" if way == guardians.LEFT else "right"
                return f"The guardian rolls a {event.pips}: {steps} {side}."
            case e.FoeMoved(path=()):
                return f"{names[event.foe]} stays at {names[event.start]}."
            case e.FoeMoved():
                return f"{names[event.foe]} moves to {names[event.path[-1]]}."
            case e.FoeHealed():
                return f"{names[event.foe]} heals to {event.health} health."
        return None

    def _time(self, event: Event) -> str:
        names = self.names
        match event:
            case e.Landed():
                return f"Something stirs at {names[event.space]}."
            case e.KaijuChosen():
                return f"{self.player} is {names[event.kaiju]}."
            case e.DayBegan():
                return f"Day {event.day} dawns."
            case e.DayEnded():
                return f"Night falls on day {event.day}."
            case e.DayLost():
                return f"The battle drags on, and day {event.day} is lost."
            case e.ObjectiveDrawn():
                kind = "Mission" if self.catalog.is_pacific else "Event"
                return f"{kind}: {names[event.objective]}."
            case e.ObjectiveMet():
                bonus = f", for {event.points} points" if event.points else ""
                return f"{names[event.objective]}: done{bonus}!"
            case e.ObjectiveFailed():
                penalty = f", which costs {event.points} points" if event.points else ""
                return f"{names[event.objective]}: failed{penalty}."
            case e.Ended():
                return {
                    "won": f"{self.kaiju} wins with {event.points} points!",
                    "slain": f"{self.kaiju} falls, at {event.points} points.",
                    "out_of_days": f"Time has run out, at {event.points} points.",
                    "last_battle": f"The last battle is lost, at {event.points} points.",
                    "called_off": "The game is called off.",
                }[event.ending]
        raise TypeError(f"{event!r} has no words.")
