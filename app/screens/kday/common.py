"""The fragments that the phone and the TV have in common."""

from typing import TypeAlias

from app.engine.kday.battles import TURNS_A_DAY
from app.engine.kday.cards.kinds import power_words
from app.engine.kday.catalog import Catalog
from app.engine.kday.view import FoeView, View
from app.screens.fragments import Fragment, fragment
from app.screens.kday.stands import foe_stand, kaiju_stand
from app.screens.kday.throws import exchange
from app.screens.log import newest_move
from app.screens.scene import Scene, Viewpoint
from app.screens.seats.parts import afterwards

KDayScene: TypeAlias = Scene[View, Catalog]

ACTED = (
    "moved", "retreated", "rolled", "foe_rolled", "air_strike", "buildings_hit", "army_hit",
    "destroyed", "hurt", "regenerated", "special_used", "foe_hit", "foe_defeated", "foe_moved",
    "emerged", "day_began", "day_lost", "battle_began", "objective_met",
)  # fmt: skip
"""The kinds of line that show.js acts out."""


def map_layers(scene: KDayScene) -> tuple[Fragment, ...]:
    """From the bottom layer to the top."""
    view, catalog = scene.view, scene.catalog
    return (
        fragment("terrain", "kday/layers/terrain.html", catalog=catalog),
        fragment(
            "targets",
            "kday/layers/targets.html",
            cities=view.cities,
            walls=view.walls,
            catalog=catalog,
        ),
        fragment(
            "figures",
            "kday/layers/figures.html",
            kaiju=view.kaiju,
            space=view.space,
            foes=view.foes,
            kaiju_stand=kaiju_stand(catalog, view.space),
            foe_stands=tuple(foe_stand(catalog, foe.spaces[0], view.space) for foe in view.foes),
            catalog=catalog,
        ),
        fragment("names", "kday/layers/names.html", catalog=catalog),
    )


def tracks(scene: KDayScene) -> Fragment:
    view = scene.view
    return fragment(
        "tracks",
        "kday/tracks.html",
        day=view.day,
        action_points=view.action_points,
        health=view.health,
        points=view.points,
        goal=view.goal,
        sheet=scene.catalog.sheet,
    )


def situation(scene: KDayScene) -> Fragment:
    view = scene.view
    return fragment(
        "situation",
        "kday/situation.html",
        objective=view.objective,
        goal=view.goal,
        daily=view.daily,
        foes=view.foes,
        catalog=scene.catalog,
    )


def opponent(view: View) -> FoeView | None:
    """The foe that is being fought, or is about to be."""
    if view.battle:
        return next(foe for foe in view.foes if foe.id == view.battle.foe)
    if view.step == "confronted":
        return next(foe for foe in view.foes if view.space in foe.spaces)
    return None


def arena(scene: KDayScene) -> Fragment:
    """A close-up of whatever the dice are for."""
    view, catalog = scene.view, scene.catalog
    if foe := opponent(view):
        fought = view.battle.turns if view.battle else 0
        return fragment(
            "arena",
            "kday/arena/battle.html",
            kaiju=catalog.kaijus[str(view.kaiju)],
            health=view.health,
            foe=foe,
            power=power_words(catalog.foes[foe.id]),
            turn=fought + 1 if view.roll or not fought else fought,
            turns=TURNS_A_DAY,
            throws=() if view.roll else exchange(newest_move(scene.log), catalog),
            catalog=catalog,
        )
    if view.roll is None:
        return fragment("arena", "live/nothing.html")
    if view.roll.purpose == "regeneration":
        return fragment("arena", "kday/arena/regeneration.html", sheet=catalog.sheet)
    target = next(each for each in (*view.cities, *view.walls) if each.id == view.roll.target)
    return fragment("arena", "kday/arena/attack.html", target=target, catalog=catalog)


def ending(scene: KDayScene, viewpoint: Viewpoint[View]) -> tuple[Fragment, ...]:
    verdict = fragment(
        "ending",
        "kday/ending.html",
        code=scene.code,
        view=scene.view,
        last_lines=tuple(scene.log[-4:]),
        catalog=scene.catalog,
    )
    return verdict, afterwards(scene, viewpoint), *map_layers(scene)
