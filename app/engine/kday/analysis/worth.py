"""What health, time and targets are worth, in points."""

from app.engine.kday import cities, objectives
from app.engine.kday.cards.objectives import Bonus, Getaway, SpareTheArmy, Trap
from app.engine.kday.catalog import Catalog
from app.engine.kday.state import State

DEATH = -150
HEALTH = (DEATH, 0, 26, 43, 55, 64, 71)
FURTHER_HEALTH = 6
ACTION_POINT = 5.5
DAMAGE_AN_ATTACK = 2.4
"""To buildings, on average, when the dice are played for that alone."""


def health_worth(catalog: Catalog, state: State, health: int) -> float:
    """The last point of health is everything. The others count for less as the days run out."""
    if health <= 0:
        return DEATH
    known = min(health, len(HEALTH) - 1)
    worth = HEALTH[known] + FURTHER_HEALTH * (health - known)
    return worth * min(1, (catalog.sheet.days - state.day + 1) / 4)


def cost_of_losing(catalog: Catalog, state: State, health: int, loss: float) -> float:
    """A fraction of a point stands for a chance of losing it."""
    whole = int(loss)
    now, less, least = (health_worth(catalog, state, health - n) for n in (0, whole, whole + 1))
    return now - less + (loss - whole) * (less - least)


def prizes(catalog: Catalog, state: State) -> dict[str, float]:
    """Return the points for each city and wall that still stands, with its share of any bonus."""
    found: dict[str, float] = {
        target: cities.points_for(catalog, target)
        for target, left in state.buildings.items()
        if left
    }
    terms = objectives.terms_of(catalog, state)
    groups, needed = objectives.checklist(catalog, state)
    if state.standing != "open" or isinstance(terms, Getaway):
        return found
    stake = terms.bonus if isinstance(terms, Bonus) else 0
    if isinstance(terms, SpareTheArmy | Trap):
        stake = terms.penalty if isinstance(terms, SpareTheArmy) else terms.damage * FURTHER_HEALTH
    undone = [group for group in groups if all(target in found for target in group)]
    missing = needed - (len(groups) - len(undone))
    for target in (target for group in undone for target in group):
        found[target] += stake / max(missing, 1)
    return found
