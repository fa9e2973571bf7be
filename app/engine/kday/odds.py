"""The exact odds of a re-roll."""

from collections import Counter

from app.engine.chance import throws
from app.engine.kday import battles, cities, dice, rolls
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import Dice, Tally
from app.engine.kday.state import Roll, State
from app.engine.words import counted


def odds(catalog: Catalog, state: State, roll: Roll, chosen: Dice) -> list[tuple[str, int, int]]:
    """Return each goal that the re-roll could reach, with its chances in so many.

    A goal counts if some use of the wilds reaches it. Any later re-roll is left out.
    """
    die, kept = rolls.die_for(catalog, roll.purpose), dice.kept(roll.dice, chosen)
    chances: Counter[tuple[int, int, str]] = Counter()
    for thrown, ways in throws(len(chosen)).items():
        tallies = dice.tallies(roll.purpose, die, kept + thrown).values()
        reached = {goal for tally in tallies for goal in _goals(catalog, state, roll, tally)}
        chances.update(dict.fromkeys(reached, ways))
    return [(goal[-1], ways, 6 ** len(chosen)) for goal, ways in sorted(chances.items())]


def _goals(catalog: Catalog, state: State, roll: Roll, tally: Tally) -> list[tuple[int, int, str]]:
    """The two numbers before each goal put it in order."""
    if roll.purpose == "attack":
        return _attack_goals(catalog, state, roll.target, tally)
    if roll.purpose == "battle":
        main = [(0, n, f"At least {counted(n, 'attack')}") for n in range(1, tally.attack + 1)]
        dodges = battles.dodges_of(catalog, state, tally)
    else:
        main = [(0, n, f"Heal at least {n}") for n in set(dice.HEALING) if 0 < n <= tally.healing]
        dodges = tally.dodge
    return main + [(1, n, f"At least {counted(n, 'dodge')}") for n in range(1, dodges + 1)]


def _attack_goals(
    catalog: Catalog, state: State, target: str, tally: Tally
) -> list[tuple[int, int, str]]:
    done, whole = cities.havoc(catalog, state, target, tally), state.buildings[target]
    goals = [
        (0, n, f"Destroy {catalog.names[target]}" if n == whole else f"At least {n} damage")
        for n in range(1, done.buildings + 1)
    ]
    goals += [(1, n, f"Crush {counted(n, 'army unit')}") for n in range(1, done.army + 1)]
    if state.army_at(target) and not done.health_lost:
        goals.append((2, 0, "Take no fire from the army"))
    return goals
