"""A player's phone."""

from collections.abc import Sequence

from app.engine.duel.view import View
from app.engine.game import Action, Seat
from app.engine.words import counted
from app.screens.duel import common
from app.screens.duel.common import DuelScene
from app.screens.fragments import Fragment, fragment, frame
from app.screens.rivals.parts import dock
from app.screens.scene import Viewpoint


def fragments(scene: DuelScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    view, seat = viewpoint.view, viewpoint.require_seat()
    if view.status != "playing":
        return common.ending(scene, viewpoint)
    return [
        frame("duel/phone.html", code=scene.code, game=scene.game, seat=seat),
        fragment(
            "sides",
            "duel/phone/sides.html",
            sides=view.sides,
            seat=seat,
            asked=view.asked,
            combat=common.combat_on_show(scene),
        ),
        common.countdown_to_crumbling(scene),
        common.board(scene, is_tappable=True),
        fragment(
            "hand",
            "duel/phone/hand.html",
            you=view.you,
            rival=view.sides[1 - seat],
            catalog=scene.catalog,
        ),
        *dock(
            scene,
            viewpoint,
            step=view.step if view.asked == seat else "waiting",
            standing=_standing(view, seat, viewpoint.actions),
            acted=common.ACTED,
        ),
    ]


def _standing(view: View, seat: Seat, actions: Sequence[Action]) -> str:
    if view.asked != seat:
        return view.question
    match view.step:
        case "equip":
            return "Your turn. Equip or discard a passive?"
        case "keep" if view.you and len(view.you.drawn) == 1:
            return "Keep this card, or discard it."
        case "keep":
            return "Keep one. Your rival gets the other."
        case "discard":
            return f"Too many cards. Discard down to {view.sides[seat].hand_limit}."
        case "combat":
            return "You aren't winning. Play a card?"
    moves = f"{counted(view.points, 'move')} to spend." if view.points else "No move is left."
    can_attack = any(":attack:" in action.id for action in actions)
    return f"{moves} You may attack!" if can_attack else moves
