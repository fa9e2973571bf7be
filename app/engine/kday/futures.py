"""Every way in which a move can turn out, found by making it with loaded dice."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from app.engine.chance import Chance
from app.engine.game import Action, Event
from app.engine.kday import events as e
from app.engine.kday import hunters, moves
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import ENEMY_DICE, Dice
from app.engine.kday.run import Run
from app.engine.kday.state import State

FACES = range(1, 7)


class Future(NamedTuple):
    likelihood: Fraction
    events: list[Event]
    state: State


class _Loaded(Chance):
    """Rolls these, and then sixes, on which the hunters stay."""

    dice: Dice = ()

    def roll(self) -> int:
        pips, self.dice = (*self.dice, 6)[0], self.dice[1:]
        return pips


def futures(catalog: Catalog, state: State, action: Action) -> list[Future]:
    """A roll of the kaiju's own dice ends a move, so any one of those stands for them all."""

    def made_with(dice: Dice, likelihood: Fraction) -> Future:
        run = Run(catalog, state.copy())
        run.state.chance = _Loaded("preview", dice=dice)
        moves.take(run, action)
        return Future(likelihood, list(_whoever_emerges(run.events)), run.state)

    trial = made_with((), Fraction(1))
    match next((event for event in trial.events if event.by_chance), None):
        case e.FoeRolled() | e.AirStrike():
            throws = _handfuls(ENEMY_DICE)
        case e.MovementRolled() if catalog.is_pacific:
            throws = _patrols(max(len(track.stops) for track in catalog.tracks.values()))
        case e.MovementRolled() | e.SpecialUsed():
            throws = _handfuls(1)
        case _:
            return [trial]
    return [made_with(*throw) for throw in throws]


def _handfuls(number: int) -> Iterator[tuple[Dice, Fraction]]:
    for dice in combinations_with_replacement(FACES, number):
        orders = factorial(number) // prod(map(factorial, Counter(dice).values()))
        yield dice, Fraction(orders, 6**number)


def _patrols(most_stops: int) -> Iterator[tuple[Dice, Fraction]]:
    """After as many 1s as its track has stops, a hunter has reached the kaiju if it ever will."""
    for ones in range(most_stops):
        for pips in FACES:
            if pips != hunters.ROLLS_AGAIN or ones == most_stops - 1:
                yield (*[hunters.ROLLS_AGAIN] * ones, pips), Fraction(1, 6 ** (ones + 1))


def _whoever_emerges(events: list[Event]) -> Iterator[Event]:
    """A new foe is picked and not rolled for, so leave out the leap that this one would make."""
    has_emerged = False
    for event in events:
        has_emerged |= isinstance(event, e.Emerged)
        if not (has_emerged and isinstance(event, e.FoeMoved | e.BattleBegan)):
            yield event
