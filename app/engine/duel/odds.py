"""The exact odds of a combat's dice, before any further card."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from app.engine.chance import throws
from app.engine.duel.state import Combat, Fighter, rival_of
from app.engine.game import Seat


class Odds(NamedTuple):
    """How many of the equally likely throws give each result."""

    win: int
    tie: int
    loss: int

    @property
    def shares(self) -> tuple[float, float, float]:
        total = sum(self)
        return self.win / total, self.tie / total, self.loss / total


def of_attack(combat: Combat, handicap: int = 0) -> Odds:
    """For the attacker, with `handicap` added, in a combat whose dice are yet to be rolled."""
    attacker, defender = combat.attacker, combat.defender
    return _odds(attacker, attacker.piece.dice, defender, defender.piece.dice, handicap)


def of_change(combat: Combat, seat: Seat, changed: Fighter, dice: int) -> Odds:
    """For `seat`, once `changed` has rolled so many more dice."""
    other = combat.fighter(rival_of(changed.piece.seat))
    if changed.piece.seat == seat:
        return _odds(changed, dice, other, 0)
    return _odds(other, 0, changed, dice)


def _odds(own: Fighter, dice: int, rival: Fighter, rival_dice: int, handicap: int = 0) -> Odds:
    lead, ties = own.total + handicap - rival.total, own.wins_ties - rival.wins_ties
    return _count(dice, own.least, rival_dice, rival.least, lead, ties)


@lru_cache(maxsize=4096)
def _count(dice: int, least: int, rival_dice: int, rival_least: int, lead: int, ties: int) -> Odds:
    """`lead` is what is added to the first side's dice, and the sign of `ties` settles a tie."""
    ways = Counter[int]()
    for own, own_ways in _sums(dice, least).items():
        for rival, rival_ways in _sums(rival_dice, rival_least).items():
            margin = (own + lead - rival) or ties
            ways[(margin > 0) - (margin < 0)] += own_ways * rival_ways
    return Odds(ways[1], ways[0], ways[-1])


@cache
def _sums(dice: int, least: int) -> Counter[int]:
    sums = Counter[int]()
    for faces, ways in throws(dice).items():
        sums[sum(max(face, least) for face in faces)] += ways
    return sums
