"""The ray and the tail sweep, which may follow an attack."""

from typing import Literal, TypeAlias

from app.engine.kday import battles, cities
from app.engine.kday import events as e
from app.engine.kday.run import Run
from app.engine.kday.state import State

Aim: TypeAlias = Literal["buildings", "army", "foe"]

NAMES: dict[e.Special, str] = {"ray": "Ray", "tail_sweep": "Tail sweep"}


def usable(state: State) -> list[e.Special]:
    can: dict[e.Special, bool] = {
        "ray": state.rays > 0,
        "tail_sweep": state.tail_sweeps > 0 and state.health > 1,
    }
    return [special for special in can if can[special]]


def aims(state: State) -> dict[Aim, int]:
    """Return what can be hit now, and how much is left of each."""
    if (target := state.struck) is None:
        return {}
    if target in state.foes:
        return {"foe": state.foes[target].health}
    left: dict[Aim, int] = {"buildings": state.buildings[target], "army": state.army_at(target)}
    return {aim: amount for aim, amount in left.items() if amount}


def use(run: Run, special: e.Special, aim: Aim) -> None:
    state, sheet, target = run.state, run.catalog.sheet, str(run.state.struck)
    if special == "ray":
        state.rays -= 1
    else:
        state.tail_sweeps -= 1
        run.hurt(1, "tail_sweep", target)
    pips = state.chance.roll()
    damage = (sheet.ray if special == "ray" else sheet.tail_sweep)[pips - 1]
    run.tell(e.SpecialUsed(special, target, pips, damage))
    if aim == "foe":
        battles.hit(run, target, damage)
    elif aim == "army":
        cities.hit_army(run, target, damage)
    else:
        cities.hit_buildings(run, target, damage)
