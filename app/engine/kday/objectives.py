"""How the game's event or mission acts on it. The rules call these at each moment that matters."""

from app.engine.kday import events as e
from app.engine.kday.cards import objectives as o
from app.engine.kday.cards.spaces import PacificCity
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import DICE
from app.engine.kday.run import Run
from app.engine.kday.state import State


def terms_of(catalog: Catalog, state: State) -> o.Rule | None:
    return catalog.objectives[state.objective].terms if state.objective else None


def attack_dice(catalog: Catalog, state: State, target: str) -> int:
    terms = terms_of(catalog, state)
    if isinstance(terms, o.Blockade) and catalog.is_coastal(target):
        return terms.dice
    return DICE["attack"]


def battle_toll(catalog: Catalog, state: State) -> int:
    """The health that a battle would cost if it began now."""
    match terms_of(catalog, state):
        case o.FirstBlood(damage=damage) if state.standing == "failed":
            return damage
        case o.Truce(until_day=last_day, damage=damage) if state.day <= last_day:
            return damage
    return 0


def checklist(catalog: Catalog, state: State) -> tuple[list[list[str]], int]:
    """Return groups of targets, and in how many of the groups one has to be destroyed."""
    cities = [city for city in catalog.cities.values() if isinstance(city, PacificCity)]
    match terms_of(catalog, state):
        case o.CitiesWorth(count=count, worth=worth):
            return [[city.id] for city in catalog.cities.values() if city.points == worth], count
        case o.Metropolises(count=count):
            return [[city.id] for city in cities if city.metropolis], count
        case o.WholeContinent(continent=continent):
            groups = [[city.id] for city in cities if city.continent == continent]
        case o.EveryContinent():
            continents = dict.fromkeys(city.continent for city in cities)
            groups = [[city.id for city in cities if city.continent == each] for each in continents]
        case o.EveryWall():
            groups = [[wall] for wall in catalog.walls]
        case o.Trap(city=city) | o.LightHits(city=city):
            groups = [[city]]
        case o.SpareTheArmy(cities=spared):
            return [[city for city in spared if state.army[city] == catalog.cities[city].army]], 1
        case _:
            groups = []
    return groups, len(groups)


def progress(catalog: Catalog, state: State) -> tuple[int, int]:
    """Return how much of the checklist is done, and how much is needed."""
    groups, needed = checklist(catalog, state)
    return sum(any(not state.buildings[target] for target in group) for group in groups), needed


def getaway_bonus(catalog: Catalog, state: State) -> int:
    """What finishing the game here and now would add to the score."""
    match terms_of(catalog, state):
        case o.Getaway(city=city, bonus=bonus) if state.standing == "open":
            is_home = state.last_destroyed == city and catalog.is_terrain(state.space, "breach")
            return bonus if is_home else 0
    return 0


def can_win(catalog: Catalog, state: State) -> bool:
    return state.points + getaway_bonus(catalog, state) >= state.goal


def is_due(catalog: Catalog, state: State) -> bool:
    """Whether the objective fails unless it is met today."""
    match terms_of(catalog, state):
        case o.Trap(by_day=day) | o.FirstBlood(by_day=day) | o.SpareTheArmy(by_day=day):
            return state.standing == "open" and state.day == day
    return False


def armed_trap(catalog: Catalog, state: State) -> o.Trap | None:
    terms = terms_of(catalog, state)
    return terms if isinstance(terms, o.Trap) and state.standing == "failed" else None


def is_spoilt_by(
    catalog: Catalog, state: State, target: str, *, is_rough: bool, hits_army: bool
) -> bool:
    """Whether such a blow would stop the target from counting for the objective."""
    match terms_of(catalog, state):
        case _ if state.standing != "open":
            pass
        case o.LightHits(city=city):
            return is_rough and target == city
        case o.SpareTheArmy():
            [intact], _ = checklist(catalog, state)
            return hits_army and target in intact
    return False


def is_spoilt_by_destroying(catalog: Catalog, state: State, target: str) -> bool:
    """A getaway's city is no longer the last, once another falls after it."""
    match terms_of(catalog, state):
        case o.Getaway(city=city) if state.standing == "open":
            return target in catalog.cities and target != city and not state.buildings[city]
    return False


def spoiling_text(catalog: Catalog, state: State) -> str:
    """End the words for a blow that spoils the objective, or only one of the ways to meet it."""
    groups, _ = checklist(catalog, state)
    has_another_way = any(len(group) > 1 for group in groups)
    return f", spoiling “{catalog.names[str(state.objective)]}”{' here' * has_another_way}"


def after_entering(run: Run, space: str) -> None:
    if (trap := armed_trap(run.catalog, run.state)) and trap.city == space:
        run.state.standing = "spent"
        run.hurt(trap.damage, "trap", str(run.state.objective))


def after_rough_damage(run: Run, target: str) -> None:
    """For damage to buildings by anything but light hits that were rolled as such."""
    if is_spoilt_by(run.catalog, run.state, target, is_rough=True, hits_army=False):
        _fail(run)


def after_destroying(run: Run, target: str) -> None:
    state = run.state
    if state.standing != "open":
        return
    done, needed = progress(run.catalog, state)
    if done >= needed > 0:
        _meet(run)
    elif is_spoilt_by_destroying(run.catalog, state, target):
        _fail(run)


def after_a_defeat(run: Run) -> None:
    if isinstance(terms_of(run.catalog, run.state), o.FirstBlood) and run.state.standing == "open":
        _meet(run)


def after_the_day(run: Run) -> None:
    if is_due(run.catalog, run.state):
        terms = terms_of(run.catalog, run.state)
        _fail(run, terms.penalty if isinstance(terms, o.SpareTheArmy) else 0)
        after_entering(run, run.state.space)


def at_the_finish(run: Run) -> None:
    if getaway_bonus(run.catalog, run.state):
        _meet(run)


def _meet(run: Run) -> None:
    terms = terms_of(run.catalog, run.state)
    bonus = terms.bonus if isinstance(terms, o.Bonus) else 0
    run.state.standing = "met"
    run.state.points += bonus
    run.tell(e.ObjectiveMet(str(run.state.objective), bonus))


def _fail(run: Run, penalty: int = 0) -> None:
    lost = min(penalty, run.state.points)
    run.state.standing = "failed"
    run.state.points -= lost
    run.tell(e.ObjectiveFailed(str(run.state.objective), lost))
