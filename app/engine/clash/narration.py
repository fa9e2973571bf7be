"""Events in words: what happened, and why."""

from app.engine.clash import events as e
from app.engine.clash.cards.terms import PIECES
from app.engine.clash.catalog import Catalog
from app.engine.clash.hexes import COMPASS
from app.engine.clash.run import Position
from app.engine.clash.state import Cards, State
from app.engine.game import Event
from app.engine.kit.narrator import BaseNarrator
from app.engine.words import counted, listed

TIE_BREAKS: dict[e.Decider | None, str] = {
    "energy": "the tie goes to the most energy",
    "crown": "the tie goes to the king",
    "seating": "the tie goes to the nearest on the king's left",
}
CAUSES = {
    "card": "from the card",
    "discard_action": "from the discard action",
    "defence": "from the defence",
    "income": "as in every round",
    "destruction": "for the destruction",
    "forage": "from the building",
    "drain": "drained by the attacker",
    "tank": "hit by a tank",
    "spent": "used up by the attack",
    "jet": "hit by a jet",
    "refresh": "in the refresh",
    "saucer": "hit by a saucer",
}


class Narrator(BaseNarrator[Catalog, State]):
    def __init__(self, catalog: Catalog, state: State) -> None:
        super().__init__(catalog, state)
        self.at = Position(catalog, state)
        self.who, self.names = self.at.name, catalog.names

    def what(self, event: Event) -> str:
        return self._fight(event) or self._cards(event) or self._city(event) or self._time(event)

    def why(self, event: Event) -> str:
        match event:
            case e.Played() | e.Defended() if event.cost:
                return f"for {event.cost} energy"
            case e.EnergyChanged() | e.EnhancementLost() | e.Discarded():
                return CAUSES[event.cause]
            case e.LastCardLost():
                return CAUSES["saucer"]
            case e.Passed(is_forced=True):
                return "out of cards or actions"
            case e.Crowned():
                return "by lot" if event.previous is None else "for damaging the king"
            case e.TrophiesTaken() if event.discarded:
                return f"{self._list(event.discarded)} discarded"
            case e.RoundBegan() if event.round > 1:
                return "the Last Resort draws nearer"
            case e.EventBegan():
                return self.at.catalog.faces[event.event].lines[0][1]
            case e.Ended():
                return TIE_BREAKS.get(event.decided_by, "")
        return ""

    def _list(self, cards: Cards) -> str:
        return listed(self.names[card] for card in cards)

    def _fight(self, event: Event) -> str:
        who = self.who
        match event:
            case e.Moved():
                verb = {"walk": "moves", "leap": "leaps", "push": "is driven"}[event.how]
                return f"{who(event.seat)} {verb} to {event.path[-1]}."
            case e.Attacked():
                attacker, target = who(event.seat), who(event.target)
                return {
                    "melee": f"{attacker} attacks {target} for {event.value}.",
                    "ranged": f"{attacker} fires at {target} for {event.value}.",
                    "follow_up": f"{attacker} strikes {target} again for {event.value}.",
                    "vehicle": f"The thrown vehicle hits {target} for {event.value}.",
                    "collision": f"The collision hits {target} for {event.value}.",
                    "generator": f"Lightning hits {target} for {event.value}, past any defence.",
                }[event.blow]
            case e.Defended():
                blocked = event.blocked if event.unblocked else "it all"
                return f"{who(event.seat)} blocks {blocked} with {self.names[event.card]}."
            case e.Thwarted():
                return f"That stops the rest of {who(event.seat)}'s attack."
            case e.Damaged():
                return f"{who(event.target)} takes {event.amount} damage."
            case e.TrophiesTaken(count=0):
                return f"{who(event.target)} loses no trophy."
            case e.TrophiesTaken():
                trophies = "a trophy" if event.count == 1 else f"{event.count} trophies"
                return f"{who(event.seat)} takes {trophies} from {who(event.target)}."
            case e.VehicleThrown() | e.MonsterThrown():
                thrown = (
                    who(event.target) if isinstance(event, e.MonsterThrown) else f"a {event.piece}"
                )
                into = "to" if event.victim is None else f"into {who(event.victim)} in"
                return f"{who(event.seat)} throws {thrown} {into} {event.path[-1]}."
            case e.EnergyChanged():
                verb = "gains" if event.amount > 0 else "loses"
                return f"{who(event.seat)} {verb} {abs(event.amount)} energy."
            case e.Charged():
                return f"{who(event.seat)}'s meter rises to {event.charge}."
            case e.BarrageFired():
                return f"{who(event.seat)} empties the meter in a barrage!"
            case e.Crowned():
                return f"{who(event.seat)} takes the crown."
        return ""

    def _cards(self, event: Event) -> str:
        who, names = self.who, self.names
        match event:
            case e.Played():
                return f"{who(event.seat)} plays {names[event.card]}."
            case e.DiscardActionTaken():
                mat = self.at.catalog.mats[self.at.monsters[event.seat].id]
                action = mat.discard_actions[event.slot].name
                return f"{mat.name} discards {names[event.card]} to use {action}."
            case e.Enhanced():
                return f"{who(event.seat)} now has the enhancement {names[event.card]}."
            case e.EnhancementLost():
                return f"{who(event.seat)} discards the enhancement {names[event.card]}."
            case e.Shuffled():
                return f"{who(event.seat)} shuffles the discards to refill the deck."
            case e.Drew():
                return f"{who(event.seat)} draws {counted(event.count, 'card')}."
            case e.Sifted():
                return f"{who(event.seat)} looks at {counted(event.count, 'card')} from the deck."
            case e.Kept():
                rest = f" and discards {self._list(event.discarded)}" if event.discarded else ""
                return f"{who(event.seat)} keeps a card{rest}."
            case e.Peeked():
                return f"{who(event.seat)} looks at {who(event.target)}'s top card."
            case e.Fetched():
                return f"{who(event.seat)} takes back {names[event.card]}."
            case e.Stacked():
                return f"{who(event.seat)} puts {names[event.card]} on top of the deck."
            case e.Discarded() if event.cards:
                return f"{who(event.seat)} discards {self._list(event.cards)}."
            case e.Discarded():
                return f"{who(event.seat)} keeps every card."
            case e.LastCardLost():
                return f"{who(event.seat)} discards {names[event.card]}, the last card in hand."
            case e.TrophyLost():
                return f"{who(event.seat)} loses a trophy: {names[event.card]}."
        return ""

    def _city(self, event: Event) -> str:
        match event:
            case e.Destroyed():
                return f"{self.who(event.seat)} destroys a {PIECES[event.piece]} in {event.space}."
            case e.Foraged():
                piece = PIECES[event.piece]
                return f"{self.who(event.seat)} gets help from the {piece} in {event.space}."
            case e.VehicleArrived():
                return f"A {PIECES[event.piece]} appears in {event.space}."
            case e.VehicleMoved() if event.path[-1:] == (event.start,):
                return f"The {event.piece} in {event.start} goes to the city's edge and back."
            case e.VehicleMoved() if event.path:
                return f"A {event.piece} moves from {event.start} to {event.path[-1]}."
            case e.VehicleMoved():
                return f"The {event.piece} in {event.start} turns {COMPASS[event.facing or 0]}."
            case e.VehicleFired():
                targets = listed(map(self.who, event.targets))
                return f"The {event.piece} in {event.space} fires at {targets}."
        return ""

    def _time(self, event: Event) -> str:
        match event:
            case e.CityLaid():
                return f"The events in this game are {self._list(event.events)}."
            case e.MonsterChosen():
                return (
                    f"{self.at.monsters[event.seat].player} plays as {self.names[event.monster]}."
                )
            case e.RoundBegan():
                return f"Round {event.round} begins."
            case e.Passed():
                return f"{self.who(event.seat)} passes."
            case e.TurnEnded():
                return f"{self.who(event.seat)} stops there."
            case e.RefreshBegan():
                return "Everyone has passed. It is time to discard and draw."
            case e.EventBegan():
                return f"Event: {self.names[event.event]}."
            case e.Ended() if event.winner is not None:
                winner, score = self.who(event.winner), event.scores[event.winner]
                return f"The Last Resort is ready. {winner} wins with {score} dominance!"
            case e.Ended():
                return "The game is called off."
        raise TypeError(f"{event!r} has no words.")
