"""The player's phone."""

from app.engine.kday.cards.fighters import SKILLS
from app.engine.kday.dice import encode
from app.engine.kday.view import RollView, View
from app.engine.words import capitalised
from app.screens.fragments import Fragment, fragment, frame
from app.screens.kday.common import ACTED, KDayScene, arena, ending, map_layers, situation, tracks
from app.screens.kday.offers import (
    Offers,
    by_verb,
    deadline_warning,
    held_dice,
    nightfall_warning,
    stem,
)
from app.screens.kday.throws import throw_in
from app.screens.kday.wording import spots
from app.screens.log import newest_move
from app.screens.scene import Viewpoint
from app.screens.seats.parts import at_hand

_DEEDS = ("claim", "attack", "regenerate", "engage", "fight", "lose_day", "give_in", "retreat")


def fragments(scene: KDayScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    view, catalog = scene.view, scene.catalog
    if view.status != "playing":
        return [frame("live/ended.html"), *ending(scene, viewpoint)]
    offers = by_verb(viewpoint.actions)
    told = tuple((line, throw_in(line.entry, catalog)) for line in newest_move(scene.log))
    return [
        frame("kday/phone.html", code=scene.code, game=scene.game),
        tracks(scene),
        situation(scene),
        *map_layers(scene),
        fragment("spots", "kday/phone/spots.html", spots=spots(view, catalog), here=view.space),
        arena(scene),
        *at_hand(scene, viewpoint),
        fragment("tale", "kday/phone/tale.html", told=told, acted=ACTED),
        _prompt(scene, offers),
        fragment(
            "arsenal",
            "kday/phone/specials.html",
            rays=view.rays,
            tail_sweeps=view.tail_sweeps,
            ray_aims=offers["ray"],
            tail_aims=offers["tail_sweep"],
            sheet=catalog.sheet,
        ),
    ]


def _prompt(scene: KDayScene, offers: Offers) -> Fragment:
    view, catalog = scene.view, scene.catalog
    if offers["choose"]:
        cards = [catalog.kaijus[str(action.value)] for action in offers["choose"]]
        skills = [capitalised(SKILLS[card.skill]) for card in cards]
        choices = tuple(zip(offers["choose"], cards, skills, strict=True))
        return fragment("prompt", "kday/phone/choose.html", choices=choices)
    if view.roll and offers["settle"]:
        return _hand(view.roll, offers)
    return fragment(
        "prompt",
        "kday/phone/prompt.html",
        step=view.step,
        deeds=tuple((verb, action) for verb in _DEEDS for action in offers[verb]),
        moves=stem(offers["move"]),
        end_day=next(iter(offers["pass"]), None),
        warning=nightfall_warning(view, catalog),
        deadline=deadline_warning(view, catalog),
        undo=next(iter(offers["undo"]), None),
        has_special=bool(offers["ray"] or offers["tail_sweep"]),
    )


def _hand(roll: RollView, offers: Offers) -> Fragment:
    stops = offers["settle"]
    return fragment(
        "prompt",
        "kday/phone/hand.html",
        roll=roll,
        dice=held_dice(roll),
        rerolls=stem(offers["reroll"]),
        stops=tuple((stop.value or "", stop.id, stop.label) for stop in stops),
        stop=next(stop for stop in stops if (stop.value or "") == encode(roll.suggested_wilds)),
    )
