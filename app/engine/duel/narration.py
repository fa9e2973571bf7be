"""Events in words: what happened, and why."""

from collections.abc import Sequence

from app.engine.duel import events as e
from app.engine.duel.arena import space_at
from app.engine.duel.catalog import Catalog
from app.engine.duel.state import Bonus, Ending, State, rival_of
from app.engine.game import Event, Seat
from app.engine.kit.narrator import BaseNarrator
from app.engine.words import counted, listed

WARNING_TURNS = 4
"""From this many turns before it, each turn's line tells of the crumbling."""
DISCARD_CAUSES: dict[e.DiscardCause, str] = {
    "unwanted": "instead of equipping",
    "rejected": "instead of keeping one",
    "hand_limit": "the hand limit",
    "shattered": "destroyed by the rival's card",
}


def verdict(state: State, ending: Ending, winner: Seat | None) -> str:
    name = "" if winner is None else state.sides[winner].name
    return {
        "last_standing": f"{name} wins, with the last kaiju standing!",
        "stronger": f"The last kaijus fall together. {name} had more dice, and wins!",
        "draw": "The last kaijus fall together, with equal dice. It is a draw.",
        "called_off": "The game is called off.",
    }[ending]


def bonus_words(catalog: Catalog, bonuses: Sequence[Bonus]) -> str:
    return ", ".join(f"+{each.amount} for {catalog.names[each.card]}" for each in bonuses)


class Narrator(BaseNarrator[Catalog, State]):
    def __init__(self, catalog: Catalog, state: State) -> None:
        super().__init__(catalog, state)
        self.names, self.players = catalog.names, [side.name for side in state.sides]

    def what(self, event: Event) -> str:
        if isinstance(event, e.OfPiece):
            return f"{self._kaiju(event.seat, event.kaiju)} {self._deed(event)}."
        return self._of_cards(event) or self._of_the_table(event)

    def why(self, event: Event) -> str:
        match event:
            case e.TurnBegan() if event.countdown <= WARNING_TURNS:
                return f"the edge crumbles in {counted(event.countdown, 'turn')}"
            case e.Equipped() | e.Played():
                return self.catalog.faces[event.card].lines[0][1]
            case e.Discarded():
                return DISCARD_CAUSES[event.cause]
            case e.ArtifactPlaced():
                is_lost = event.space != space_at(event.blue, event.red)
                return f"blue {event.blue}, red {event.red}" + ", which has crumbled" * is_lost
            case e.Moved() if event.card:
                return self.names[event.card]
            case e.OfDice():
                return bonus_words(self.catalog, event.bonuses)
            case e.CombatEnded(result="won" | "lost" | "missed") if event.attack == event.counter:
                return "a passive wins the tie"
            case e.Crumbled():
                return "no kaiju has fallen for too long"
        return ""

    def _kaiju(self, seat: Seat, kaiju: str) -> str:
        return f"{self.players[seat]}'s {self.names[kaiju]}"

    def _deed(self, event: e.OfPiece) -> str:
        match event:
            case e.Moved():
                return f"moves from {event.start} to {event.to}"
            case e.Snared():
                return f"is snared on {event.space}"
            case e.Grew():
                return f"grows, and now rolls {event.dice} dice"
            case e.Hatched():
                return f"returns on {event.space}"
            case e.Attacked():
                target = self._kaiju(rival_of(event.seat), event.target_kaiju)
                return f"attacks {target} on {event.target_space}" + " from afar" * event.is_ranged
            case e.OfDice():
                verb = (
                    "now has"
                    if event.card
                    else "rolls"
                    if event.role == "attack"
                    else "counters with"
                )
                return f"{verb} {listed(map(str, event.faces))}, for {event.total} damage"
            case e.Fell():
                return {
                    "combat": f"falls on {event.space}",
                    "shoved": "is shoved over the edge",
                    "crumbled": f"goes down with {event.space}",
                }[event.cause]
        raise TypeError(f"{event!r} has no words.")

    def _of_cards(self, event: Event) -> str:
        players = self.players
        match event:
            case e.Dealt():
                return f"{players[event.seat]} is dealt 1 {event.deck} card."
            case e.Equipped():
                return f"{players[event.seat]} equips {self.names[event.card]}."
            case e.Discarded():
                cards = listed(self.names[card] for card in event.cards)
                return f"{players[event.seat]} discards {cards}."
            case e.Reshuffled():
                return f"The {event.deck} discards are shuffled into a new deck."
            case e.Drew():
                return f"{players[event.seat]} draws {counted(event.count, f'{event.deck} card')}."
            case e.DeckEmpty():
                return f"There is no {event.deck} card left for {players[event.seat]} to draw."
            case e.Kept() if event.given:
                rival = players[rival_of(event.seat)]
                return f"{players[event.seat]} keeps one card and gives the other to {rival}."
            case e.Kept():
                return f"{players[event.seat]} keeps {'both cards' if event.kept > 1 else 'it'}."
            case e.Played():
                cost = f", for {counted(event.cost, 'movement point')}" if event.cost else ""
                return f"{players[event.seat]} plays {self.names[event.card]}{cost}."
            case e.Stole():
                rival = players[rival_of(event.seat)]
                return f"{players[event.seat]} takes one of {rival}'s {event.deck} cards."
            case e.Declined():
                return f"{players[event.seat]} plays no card."
        return ""

    def _of_the_table(self, event: Event) -> str:
        players = self.players
        match event:
            case e.Began():
                return f"{players[event.first]} wins the toss and goes first."
            case e.TurnBegan():
                return f"Turn {event.turn} is {players[event.seat]}'s."
            case e.ArtifactPlaced():
                stack = f", making a stack of {event.height}" if event.height > 1 else ""
                article = "An" if event.artifact == "immediate" else "A"
                return f"{article} {event.artifact} artifact lands on {event.space}{stack}."
            case e.PouchRefilled():
                return f"The empty pouch is refilled with {counted(event.count, 'artifact')}."
            case e.PickedUp():
                artifacts = counted(len(event.artifacts), "artifact")
                return f"{players[event.seat]} picks up {artifacts} from {event.space}."
            case e.Stuck():
                points = counted(event.points, "movement point")
                return f"{players[event.seat]} can't move, and loses {points}."
            case e.PointsGained():
                return f"{players[event.seat]} gains {counted(event.points, 'movement point')}."
            case e.CombatGained():
                return f"{players[event.seat]} may start one more combat."
            case e.CombatEnded():
                return self._result(event)
            case e.Crumbled():
                return "The edge of the arena crumbles into the sea!"
            case e.Ended():
                return verdict(self.state, event.ending, event.winner)
        raise TypeError(f"{event!r} has no words.")

    def _result(self, event: e.CombatEnded) -> str:
        return {
            "won": f"The attack wins, {event.attack} to {event.counter}.",
            "lost": f"The counter wins, {event.counter} to {event.attack}.",
            "tied": f"It is a tie at {event.attack}, so both kaijus stand.",
            "missed": f"The attack misses, {event.attack} to {event.counter}.",
            "escaped": "The combat is broken off, and both kaijus stand.",
            "both_fell": "The two kaijus drag each other down.",
        }[event.result]
