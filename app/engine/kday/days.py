"""Nightfall, dawn, and the end of the game."""

from typing import NoReturn

from msgspec.structs import replace

from app.engine.kday import battles, cities, guardians, hunters, objectives
from app.engine.kday import events as e
from app.engine.kday.run import Run
from app.engine.kday.state import Battle, State


def end_day(run: Run) -> None:
    state = run.state
    state.action_points, state.struck = 0, None
    run.tell(e.DayEnded(state.day))
    run.hurt(cities.army_at_nightfall(state), "army", state.space)
    if not state.post_at(state.space):
        (hunters.patrol if run.catalog.is_pacific else guardians.move)(run)
    if post := state.post_at(state.space):
        battles.begin(run, post.foe, at_night=True)
    else:
        next_day(run)


def next_day(run: Run) -> None:
    objectives.after_the_day(run)
    if run.state.day == run.catalog.sheet.days:
        finish(run)
    run.state.day += 1
    dawn(run)


def dawn(run: Run) -> None:
    state = run.state
    state.action_points = run.catalog.sheet.action_points
    state.has_moved_free, state.has_fought, state.attacked = False, False, ()
    _wake_foes(state)
    run.tell(e.DayBegan(state.day))
    # One that was deployed next to the kaiju has only been waiting for its rest to end.
    if not state.post_at(state.space) and (post := hunters.pounce(run)):
        battles.begin(run, post.foe)


def lose_day(run: Run, battle: Battle) -> None:
    """A battle that goes on costs today, and leaves no action points for tomorrow."""
    state = run.state
    run.tell(e.DayLost(state.day))
    objectives.after_the_day(run)
    state.day += 1
    state.action_points, state.attacked = 0, ()
    # Whenever it began, it now goes on by day, and that day's night is still to come.
    state.battle = replace(battle, at_night=False, turns=0)
    _wake_foes(state)


def _wake_foes(state: State) -> None:
    state.posts = tuple(replace(post, is_resting=False) for post in state.posts)


def finish(run: Run) -> NoReturn:
    objectives.at_the_finish(run)
    run.end("won" if run.state.points >= run.state.goal else "out_of_days")
