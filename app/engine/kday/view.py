"""What the player and the spectators see: everything but the dice to come."""

from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine.kday import cities, hunters, objectives, rolls, travel
from app.engine.kday.cards.objectives import objective_words
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import WILD_USES, Dice, Purpose, Wilds
from app.engine.kday.state import Battle, Ending, Post, Roll, Standing, State

Step: TypeAlias = Literal["choosing", "roaming", "confronted", "battle", "rolling", "over"]


class TargetView(Struct, frozen=True):
    """What is left of a city or a wall."""

    id: str
    buildings: int
    army: int


class FoeView(Struct, frozen=True):
    id: str
    health: int
    has_returned: bool
    is_resting: bool
    spaces: tuple[str, ...]
    threatens: tuple[str, ...]
    """The spaces into which it would pounce or fire."""
    track: str | None
    stop: int | None
    """From 1."""


class RollView(Struct, frozen=True):
    purpose: Purpose
    target: str
    dice: Dice
    symbols: tuple[str, ...]
    """What each of the dice means."""
    fresh: int
    """How many, counting from the end, have just been rolled."""
    rerolls: int
    wild_uses: tuple[str, ...]
    suggested_wilds: Wilds


class ObjectiveView(Struct, frozen=True):
    id: str
    text: str
    standing: Standing
    done: int
    needed: int
    """It is 0 if there is nothing to count."""


class Nightfall(Struct, frozen=True):
    """What ending the day here and now would bring."""

    army: int
    """The health that the army would take."""
    hunter: str | None
    """One that has the kaiju in reach."""
    fails_objective: bool


class View(Struct, frozen=True):
    status: Literal["playing", "won", "lost"]
    ending: Ending | None
    step: Step
    name: str
    daily: str | None
    kaiju: str | None
    day: int
    action_points: int
    health: int
    points: int
    goal: int
    rays: int
    tail_sweeps: int
    space: str
    routes: tuple[travel.Route, ...]
    cities: tuple[TargetView, ...]
    walls: tuple[TargetView, ...]
    foes: tuple[FoeView, ...]
    """Those on the map."""
    eliminated: tuple[str, ...]
    objective: ObjectiveView | None
    battle: Battle | None
    roll: RollView | None
    nightfall: Nightfall


def public_view(catalog: Catalog, state: State) -> View:
    step = _step(state)
    return View(
        status="playing" if not state.ending else "won" if state.ending == "won" else "lost",
        ending=state.ending,
        step=step,
        name=state.name,
        daily=state.daily,
        kaiju=state.kaiju,
        day=state.day,
        action_points=state.action_points,
        health=state.health,
        points=state.points,
        goal=state.goal,
        rays=state.rays,
        tail_sweeps=state.tail_sweeps,
        space=state.space,
        routes=tuple(travel.routes(catalog, state).values()) if step == "roaming" else (),
        cities=tuple([TargetView(c, state.buildings[c], state.army[c]) for c in catalog.cities]),
        walls=tuple([TargetView(wall, state.buildings[wall], 0) for wall in catalog.walls]),
        foes=tuple([_foe(catalog, state, post) for post in state.posts]),
        eliminated=tuple([foe for foe in catalog.foes if state.foes[foe].is_eliminated]),
        objective=_objective(catalog, state, state.objective) if state.objective else None,
        battle=state.battle,
        roll=_roll(catalog, state, state.roll) if state.roll else None,
        nightfall=Nightfall(
            cities.army_at_nightfall(state),
            hunters.threat_at_nightfall(catalog, state),
            objectives.is_due(catalog, state),
        ),
    )


def _step(state: State) -> Step:
    if state.ending:
        return "over"
    if state.kaiju is None:
        return "choosing"
    if state.roll:
        return "rolling"
    if state.battle:
        return "battle"
    return "confronted" if state.post_at(state.space) else "roaming"


def _foe(catalog: Catalog, state: State, post: Post) -> FoeView:
    return FoeView(
        id=post.foe,
        health=state.foes[post.foe].health,
        has_returned=state.foes[post.foe].defeats > 0,
        is_resting=post.is_resting,
        spaces=post.spaces,
        threatens=tuple(hunters.threatened(catalog, post)),
        track=post.track,
        stop=post.stop + 1 if post.track else None,
    )


def _objective(catalog: Catalog, state: State, objective: str) -> ObjectiveView:
    done, needed = objectives.progress(catalog, state)
    text, _ = objective_words(catalog.objectives[objective], catalog.names.__getitem__)
    done = needed if state.standing == "met" else min(done, needed)
    return ObjectiveView(objective, text, state.standing, done, needed)


def _roll(catalog: Catalog, state: State, roll: Roll) -> RollView:
    die = rolls.die_for(catalog, roll.purpose)
    return RollView(
        purpose=roll.purpose,
        target=roll.target,
        dice=roll.dice,
        symbols=tuple([die[pips - 1] for pips in roll.dice]),
        fresh=roll.fresh,
        rerolls=roll.rerolls,
        wild_uses=WILD_USES[roll.purpose],
        suggested_wilds=rolls.suggested_wilds(catalog, state, roll),
    )
