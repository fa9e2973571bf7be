"""Every way in which a move can turn out, found by making it with loaded dice."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from app.engine.chance import FACES, throws
from app.engine.game import Action, Event
from app.engine.kday import events as e
from app.engine.kday import hunters, moves
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import ENEMY_DICE, Dice
from app.engine.kday.run import Run
from app.engine.kday.state import State
from app.engine.kit.dry_run import LoadedDice

HUNTERS_STAY = 6


class Future(NamedTuple):
    likelihood: Fraction
    events: list[Event]
    state: State


def futures(catalog: Catalog, state: State, action: Action) -> list[Future]:
    """A roll of the kaiju's own dice ends a move, so any one of those stands for them all."""

    def made_with(dice: Dice, likelihood: Fraction) -> Future:
        loaded = replace(state, chance=LoadedDice("preview", dice=dice, then=HUNTERS_STAY))
        run = Run.on_copy(catalog, loaded, moves.take, 0, action)
        return Future(likelihood, list(_whoever_emerges(run.events)), run.state)

    trial = made_with((), Fraction(1))
    match next((event for event in trial.events if event.by_chance), None):
        case e.FoeRolled() | e.AirStrike():
            handfuls = _handfuls(ENEMY_DICE)
        case e.MovementRolled() if catalog.is_pacific:
            handfuls = _patrols(max(len(track.stops) for track in catalog.tracks.values()))
        case e.MovementRolled() | e.SpecialUsed():
            handfuls = _handfuls(1)
        case _:
            return [trial]
    return [made_with(*handful) for handful in handfuls]


def _handfuls(number: int) -> Iterator[tuple[Dice, Fraction]]:
    return ((dice, Fraction(ways, 6**number)) for dice, ways in throws(number).items())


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
