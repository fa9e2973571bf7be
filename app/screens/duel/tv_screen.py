"""The TV, which also shows replays."""

from app.engine.duel.view import View
from app.screens.duel import common
from app.screens.duel.common import DuelScene
from app.screens.fragments import Fragment, fragment, frame
from app.screens.log import chronicle
from app.screens.scene import Viewpoint
from app.screens.seats.parts import countdown


def fragments(scene: DuelScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    view = scene.view
    if view.status != "playing" and not scene.is_replay:
        return common.ending(scene, viewpoint)
    return [
        frame(
            "duel/tv.html", replay=scene.is_replay, code=scene.code, invitation=viewpoint.invitation
        ),
        fragment("headline", "rivals/headline.html", words=view.question or view.verdict),
        countdown(scene, viewpoint),
        common.countdown_to_crumbling(scene),
        common.board(scene),
        fragment(
            "sides",
            "duel/tv/sides.html",
            sides=view.sides,
            active=view.active,
            asked=view.asked,
            points=view.points,
            catalog=scene.catalog,
        ),
        fragment(
            "combat",
            "duel/tv/combat.html",
            combat=view.combat or view.last_combat,
            catalog=scene.catalog,
        ),
        chronicle(scene.log, common.ACTED),
    ]
