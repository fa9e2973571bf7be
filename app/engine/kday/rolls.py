"""Settling the kaiju's dice, whatever they were rolled for."""

from functools import cache

from app.engine.kday import battles, cities, dice, objectives, regeneration
from app.engine.kday import events as e
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import CITY_DIE, Dice, Die, Purpose, Tally, Wilds
from app.engine.kday.run import Run
from app.engine.kday.state import Roll, State
from app.engine.words import capitalised, counted, listed


def die_for(catalog: Catalog, purpose: Purpose) -> Die:
    if purpose == "attack":
        return CITY_DIE
    return catalog.sheet.battle_die if purpose == "battle" else catalog.sheet.regeneration_die


def settle(run: Run, roll: Roll, wilds: Wilds) -> None:
    tally = dice.tally(die_for(run.catalog, roll.purpose), roll.dice, wilds)
    run.state.roll = None
    run.tell(e.Settled(roll.purpose, roll.target, roll.dice, wilds))
    if run.state.battle:
        battles.resolve(run, run.state.battle, tally)
    elif roll.purpose == "attack":
        cities.resolve(run, roll, tally)
    else:
        regeneration.resolve(run, tally)


@cache
def reroll_text(die: Die, chosen: Dice) -> str:
    """Name the faces as the dice are labelled, since their pips would read as places in the row."""
    faces = (die[pips - 1] for pips in chosen)
    return f"Re-roll {listed('heal' if face == 'regenerate' else face for face in faces)}"


def result_text(catalog: Catalog, state: State, roll: Roll, tally: Tally) -> str:
    """Say what stopping with these dice would come to."""
    if roll.purpose == "battle":
        dodges = battles.dodges_of(catalog, state, tally)
        return f"{counted(tally.attack, 'attack')} and {counted(dodges, 'dodge')}"
    if roll.purpose == "regeneration":
        return f"Heal up to {tally.healing}, with {counted(tally.dodge, 'dodge')}"
    done, deeds = cities.havoc(catalog, state, roll.target, tally), []
    spoils = cities.spoils(catalog, state, roll.target, tally, done)
    if done.buildings == state.buildings[roll.target] > 0:
        deeds.append(f"destroy {catalog.names[roll.target]}")
        spoils |= objectives.is_spoilt_by_destroying(catalog, state, roll.target)
    elif done.buildings:
        deeds.append(f"deal {done.buildings} damage")
    if done.army:
        deeds.append(f"crush {counted(done.army, 'army unit')}")
    text = listed(deeds, "and") if deeds else "do no damage"
    toll = f", and lose {done.health_lost} health" if done.health_lost else ""
    toll += " and the game" * (done.health_lost >= state.health)
    spoiling = objectives.spoiling_text(catalog, state) if spoils else ""
    return f"{capitalised(text)}{toll}{spoiling}"


def suggested_wilds(catalog: Catalog, state: State, roll: Roll) -> Wilds:
    """The uses that most players would pick, which saves them the taps."""

    def merit(tally: Tally) -> tuple[int, ...]:
        if roll.purpose == "attack":
            return _attack_merit(catalog, state, roll.target, tally)
        return tally.attack, min(tally.healing, catalog.sheet.health - state.health), tally.dodge

    tallies = dice.tallies(roll.purpose, die_for(catalog, roll.purpose), roll.dice)
    return max(tallies, key=lambda wilds: merit(tallies[wilds]))


def _attack_merit(catalog: Catalog, state: State, target: str, tally: Tally) -> tuple[int, ...]:
    """Staying alive comes first, then the objective, then the damage."""
    done = cities.havoc(catalog, state, target, tally)
    health, left = state.health - done.health_lost, state.buildings[target]
    destroys = done.buildings == left > 0
    wins = destroys and state.points + cities.points_for(catalog, target) >= state.goal
    tonight = 0 if state.action_points or wins else state.army_at(target) - done.army
    return (
        health > 0,
        health > tonight,
        not cities.spoils(catalog, state, target, tally, done),
        destroys,
        done.buildings + done.army - done.health_lost,
        done.buildings,
    )
