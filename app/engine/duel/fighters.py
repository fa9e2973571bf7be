"""What a kaiju brings to a combat, before any die is rolled."""

from app.engine.duel.arena import DISTANCE, RING, RINGS
from app.engine.duel.cards.traits import Occasion
from app.engine.duel.catalog import Catalog
from app.engine.duel.state import Bonus, Combat, Fighter, Piece, State


def match_up(
    catalog: Catalog, state: State, attacker: Piece, defender: Piece, *, is_ranged: bool = False
) -> Combat:
    return Combat(
        _fighter(catalog, state, attacker, defender, is_attacking=True),
        _fighter(catalog, state, defender, attacker, is_attacking=False),
        is_ranged,
    )


def _fighter(
    catalog: Catalog, state: State, piece: Piece, rival: Piece, *, is_attacking: bool
) -> Fighter:
    perks = catalog.perks(state.sides[piece.seat].equipped)
    bonuses = [
        Bonus(card, might.amount * times)
        for card, might in perks.mights
        if might.suits(piece.dice)
        if (times := _times_met(might.when, state, piece, rival, is_attacking))
    ]
    boosts = piece.boosts if is_attacking else ()
    return Fighter(piece, (*bonuses, *boosts), perks.wins_ties, perks.steady)


def _times_met(when: Occasion, state: State, piece: Piece, rival: Piece, is_attacking: bool) -> int:
    match when:
        case "always":
            return 1
        case "attacking" | "defending":
            return is_attacking == (when == "attacking")
        case "underdog":
            return piece.dice < rival.dice
        case "outnumbered":
            return 2 * len(state.team(piece.seat)) < len(state.pieces)
        case "centre":
            return RING[piece.space] == RINGS - 1
        case "edge":
            return RING[piece.space] == state.crumbled
        case "pack":
            away = DISTANCE[rival.space]
            return sum(away[p.space] == 1 and p.id != piece.id for p in state.team(piece.seat))
