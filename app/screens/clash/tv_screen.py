"""The TV, which also shows replays."""

from app.engine.clash.view import View
from app.screens.clash import common
from app.screens.clash.board import board
from app.screens.clash.common import ClashScene
from app.screens.fragments import Fragment, fragment, frame
from app.screens.log import chronicle
from app.screens.scene import Viewpoint
from app.screens.seats.parts import countdown


def fragments(scene: ClashScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    view, catalog = scene.view, scene.catalog
    if view.status != "playing" and not scene.is_replay:
        return common.ending(scene, viewpoint)
    return [
        frame(
            "clash/tv.html",
            replay=scene.is_replay,
            code=scene.code,
            invitation=viewpoint.invitation,
        ),
        fragment("headline", "rivals/headline.html", words=common.headline(view)),
        countdown(scene, viewpoint),
        board(scene),
        fragment(
            "corners",
            "clash/tv/corners.html",
            round=view.round,
            track=view.track,
            passes=view.passes if view.phase == "action" else 0,
            seats=len(view.monsters),
            events=view.events,
            catalog=catalog,
        ),
        common.track(view),
        fragment(
            "monsters",
            "clash/tv/monsters.html",
            monsters=view.monsters,
            king=view.king,
            awaited=view.waiting_for,
            standings=view.standings,
            catalog=catalog,
        ),
        _latest_card(scene),
        chronicle(scene.log, common.ACTED),
    ]


def _latest_card(scene: ClashScene) -> Fragment:
    entries = (line.entry for line in reversed(scene.log))
    facts = next((each.facts for each in entries if each.kind in ("played", "defended")), {})
    shown = {"seat": facts.get("seat"), "card": facts.get("card"), "catalog": scene.catalog}
    return fragment("latest-card", "clash/tv/latest_card.html", **shown)
