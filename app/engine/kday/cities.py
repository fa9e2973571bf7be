"""Attacks on cities and walls, and the army's replies."""

from typing import NamedTuple

from app.engine.kday import events as e
from app.engine.kday import objectives
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import Tally
from app.engine.kday.run import Run
from app.engine.kday.state import Roll, State


class Havoc(NamedTuple):
    """What an attack's dice come to against one target."""

    buildings: int
    army: int
    health_lost: int


def targets(catalog: Catalog, state: State) -> list[str]:
    """Return the city here, if anything is left of it, and the walls that stand beside it."""
    here = state.space
    city = [here] if state.buildings.get(here) or state.army_at(here) else []
    walls = [wall.id for wall in catalog.walls.values() if here in (wall.city, wall.beyond)]
    return city + [wall for wall in walls if state.buildings[wall]]


def points_for(catalog: Catalog, target: str) -> int:
    return (catalog.cities.get(target) or catalog.walls[target]).points


def attack(run: Run, target: str) -> None:
    run.state.action_points -= 1
    if target not in run.state.attacked:
        run.state.attacked += (target,)
    run.roll("attack", target, objectives.attack_dice(run.catalog, run.state, target))


def havoc(catalog: Catalog, state: State, target: str, tally: Tally) -> Havoc:
    standing = state.army_at(target)
    has_acid = tally.army_damage > 0 and catalog.kaijus[str(state.kaiju)].skill == "acid"
    army = min(tally.army_damage + has_acid, standing)
    fire = tally.army_fire if army < standing else 0
    return Havoc(min(tally.building_damage, state.buildings[target]), army, fire)


def is_gentle(tally: Tally, done: Havoc) -> bool:
    """Whether the light hits that were rolled as such deal all of the damage that counts."""
    return tally.gentle_damage >= done.buildings


def spoils(catalog: Catalog, state: State, target: str, tally: Tally, done: Havoc) -> bool:
    """Whether this use of the dice stops the target from counting for the objective."""
    return objectives.is_spoilt_by(
        catalog, state, target, is_rough=not is_gentle(tally, done), hits_army=done.army > 0
    )


def resolve(run: Run, roll: Roll, tally: Tally) -> None:
    done = havoc(run.catalog, run.state, roll.target, tally)
    hit_army(run, roll.target, done.army)
    hit_buildings(run, roll.target, done.buildings, gently=is_gentle(tally, done))
    run.state.struck = roll.target
    run.hurt(done.health_lost, "army_fire", roll.target)


def hit_army(run: Run, city: str, damage: int) -> None:
    state = run.state
    if amount := min(damage, state.army_at(city)):
        state.army = state.army | {city: state.army[city] - amount}
        run.tell(e.ArmyHit(city, amount, state.army[city]))


def hit_buildings(run: Run, target: str, damage: int, *, gently: bool = False) -> None:
    catalog, state = run.catalog, run.state
    if not (amount := min(damage, state.buildings[target])):
        return
    state.buildings = state.buildings | {target: state.buildings[target] - amount}
    run.tell(e.BuildingsHit(target, amount, state.buildings[target]))
    if not gently:
        objectives.after_rough_damage(run, target)
    if not state.buildings[target]:
        if target in catalog.cities:
            state.last_destroyed = target
        points = points_for(catalog, target)
        state.points += points
        run.tell(e.Destroyed(target, points))
        objectives.after_destroying(run, target)


def army_at_nightfall(state: State) -> int:
    """The health that ending the day would cost. The army keeps out of the kaijus' own fights."""
    is_duelling = state.has_fought or state.post_at(state.space)
    return 0 if is_duelling and state.space not in state.attacked else state.army_at(state.space)
