"""What each trick does to the dice. The rules and the odds both read it from here."""

from msgspec.structs import replace

from app.engine.duel.cards import tricks as t
from app.engine.duel.catalog import Catalog
from app.engine.duel.hands import at_hand
from app.engine.duel.state import Bonus, Combat, Fighter, State, rival_of
from app.engine.game import Seat

OPPOSITE_FACES = 7


def playable(catalog: Catalog, state: State, combat: Combat, seat: Seat) -> dict[str, t.Trick]:
    dice, is_last = combat.fighter(seat).piece.dice, len(state.team(seat)) == 1
    return {
        card: trick
        for card in at_hand(catalog, state.sides[seat])
        if (trick := catalog.tricks.get(card)) and trick.suits(dice)
        if not (is_last and isinstance(trick, t.Spite))
    }


def might_play(catalog: Catalog, state: State, combat: Combat, seat: Seat) -> bool:
    """Any immediate will do, or being asked would tell the table what is in the hand."""
    holds_immediate = catalog.among(state.sides[seat].hand, "immediate")
    return bool(holds_immediate or playable(catalog, state, combat, seat))


def change(combat: Combat, seat: Seat, card: str, trick: t.Trick) -> tuple[Fighter, int]:
    """Return the fighter that a trick changes, as changed, and how many dice it must then roll."""
    own, rival = combat.fighter(seat), combat.fighter(rival_of(seat))
    match trick:
        case t.Surge():
            return replace(own, bonuses=(*own.bonuses, Bonus(card, trick.amount))), 0
        case t.ExtraDie():
            return own, 1
        case t.Reroll():
            fighter = own if trick.whose == "own" else rival
            return replace(fighter, faces=()), len(fighter.faces)
        case t.Flip():
            return _turned(own, min(own.faces), OPPOSITE_FACES - min(own.faces)), 0
        case t.Parry():
            return _turned(rival, max(rival.faces), 1), 0
    raise TypeError(f"{trick!r} changes no dice.")


def _turned(fighter: Fighter, face: int, to: int) -> Fighter:
    at = fighter.faces.index(face)
    return replace(fighter, faces=(*fighter.faces[:at], to, *fighter.faces[at + 1 :]))
