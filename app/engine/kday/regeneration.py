"""Regenerating under an air strike."""

from app.engine.kday import events as e
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import ENEMY_DICE, Tally
from app.engine.kday.run import Run
from app.engine.kday.state import State


def can_regenerate(catalog: Catalog, state: State) -> bool:
    is_dawn = state.action_points == catalog.sheet.action_points
    return is_dawn and catalog.heals(state.space) and state.health < catalog.sheet.health


def regenerate(run: Run) -> None:
    run.state.action_points = 0
    run.roll("regeneration", run.state.space)


def toll_and_gain(tally: Tally, strikes: int) -> tuple[int, int]:
    """Return the health that is lost, and then the health that is gained."""
    hits = strikes - tally.dodge
    return int(hits >= 1), tally.healing if hits < 2 else 0


def resolve(run: Run, tally: Tally) -> None:
    state, sheet = run.state, run.catalog.sheet
    dice = run.state.chance.rolls(ENEMY_DICE)
    strikes = sum(pips >= sheet.strike_from for pips in dice)
    run.tell(e.AirStrike(dice, strikes, tally.dodge))
    toll, gain = toll_and_gain(tally, strikes)
    run.hurt(toll, "air_strike", state.space)
    gain = min(gain, sheet.health - state.health)
    state.health += gain
    run.tell(e.Regenerated(gain, state.health))
