"""A player's phone."""

import dataclasses

from msgspec.structs import replace

from app.engine.clash.catalog import Catalog
from app.engine.clash.questions import Topic
from app.engine.clash.view import MonsterView, Private, View
from app.engine.game import Action, Kind, Seat
from app.engine.words import counted
from app.screens.clash import common, glance
from app.screens.clash.board import board
from app.screens.clash.common import ClashScene
from app.screens.fragments import Fragment, fragment, frame
from app.screens.rivals.parts import dock
from app.screens.scene import Viewpoint

FEW_ACTIONS = 2
ASKS: dict[Topic, str] = {
    "move": "Now move. Tap a lit space.",
    "attack": "Now attack. Tap a lit space.",
    "throw": "Now throw. Tap a lit space.",
    "push": "Tap where your target is driven to.",
    "between": "Tap a building to destroy on the way.",
    "wreck": "Tap the lit space. What gets smashed?",
    "defence": "Block it?",
    "fetch": "Take back one of your discards.",
    "stack": "Put a discard on top of your deck.",
    "sifted": "Keep one. The rest are discarded.",
    "peek": "Whose top card will you look at?",
    "forage": "Tap a building to get its benefit.",
    "route": "You steer the vehicle. Tap a lit space.",
    "loss": "The jet hits! Give up an enhancement.",
    "discard": "The saucer hits! Tap a card to lose.",
}


def fragments(scene: ClashScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    view, seat, catalog = viewpoint.view, viewpoint.require_seat(), scene.catalog
    if view.status != "playing" or view.you is None:
        return common.ending(scene, viewpoint)
    me, step = view.monsters[seat], _step(view, seat)
    actions = [_tappable(action) for action in viewpoint.actions]
    return [
        frame("clash/phone.html", code=scene.code, game=scene.game, seat=seat),
        fragment(
            "rivals",
            "clash/phone/rivals.html",
            rivals=view.monsters[seat + 1 :] + view.monsters[:seat],
            king=view.king,
            awaited=view.waiting_for,
            catalog=catalog,
        ),
        common.track(view),
        board(scene, seat),
        fragment(
            "corners",
            "clash/phone/corners.html",
            round=view.round,
            track=view.track,
            events=view.events,
            me=me,
            score=view.you.score,
            trophies=view.you.trophies,
            peeks=tuple((view.monsters[top.seat].name, top.card) for top in view.you.peeks),
            is_king=view.king == seat,
            catalog=catalog,
        ),
        _choices(view, view.you, actions, catalog) or _hand(me, view.you, step, catalog),
        *dock(
            scene,
            dataclasses.replace(viewpoint, actions=actions),
            step=step,
            standing=_standing(view, seat, step),
            acted=common.ACTED,
            in_any_order=step == "refresh",
        ),
    ]


def _step(view: View, seat: Seat) -> str:
    if seat not in view.waiting_for:
        return "waiting"
    if view.question:
        return view.question.topic
    return "momentum" if view.has_momentum else view.phase


def _standing(view: View, seat: Seat, step: str) -> str:
    if step == "waiting":
        return common.headline(view)
    if blow := view.attack:
        more = "! Block it all to stop the rest." if blow.has_more else f"! {ASKS['defence']}"
        return f"{view.monsters[blow.attacker].name} hits you for {blow.value}{more}"
    if step == "route" and view.track.is_last_round:
        return "Steer it to a lit space. Energy breaks a tie."
    if view.question:
        return ASKS[view.question.topic]
    if step == "choosing":
        return "Choose your monster."
    if step == "refresh":
        return "Tap any cards to discard, then draw up."
    if (left := view.monsters[seat].actions_left) <= FEW_ACTIONS:
        return f"Your turn. {counted(left, 'action')} left in this round."
    if step == "momentum":
        return "Momentum! You may act again."
    if view.passes == len(view.monsters) - 1:
        return f"Your turn. Passing ends the {'game' if view.track.is_last_round else 'round'}."
    return "Last round! Your turn." if view.track.is_last_round else "Your turn. Tap a card."


def _tappable(action: Action) -> Action:
    """Let an answer that is in neither the hand nor the city be read before it is given."""
    if action.kind is Kind.ANSWER and not action.taps:
        return replace(action, taps=(f"choice:{action.id.rpartition(':')[2]}",))
    return action


def _choices(view: View, you: Private, actions: list[Action], catalog: Catalog) -> Fragment | None:
    offered = tuple(a for a in actions if a.taps and a.taps[0].startswith("choice:"))
    if not offered:
        return None
    return fragment(
        "hand",
        "clash/phone/choices.html",
        offered=offered,
        is_monsters=view.phase == "choosing",
        held=tuple(held.card for held in you.hand),
        catalog=catalog,
    )


def _hand(me: MonsterView, you: Private, step: str, catalog: Catalog) -> Fragment:
    ways = catalog.mats[me.id].discard_actions if me.id and you.hand else ()
    return fragment(
        "hand",
        "clash/phone/hand.html",
        cards=tuple((held, glance.of_card(catalog, held.card)) for held in you.hand),
        discard_actions=tuple(glance.of_steps(way.effects) for way in ways),
        why_not=you.why_not_discard,
        is_discarding=step in ("refresh", "discard"),
        monster=me.id,
        energy=me.energy,
        catalog=catalog,
    )
