"""The TV, which also shows replays."""

from app.engine.kday.view import View
from app.screens.fragments import Fragment, fragment, frame
from app.screens.kday.common import ACTED, KDayScene, arena, ending, map_layers, situation, tracks
from app.screens.kday.throws import exchange
from app.screens.log import chronicle
from app.screens.scene import Viewpoint
from app.screens.seats.parts import countdown


def fragments(scene: KDayScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    if scene.view.status != "playing" and not scene.is_replay:
        return [frame("live/ended.html"), *ending(scene, viewpoint)]
    return [
        frame(
            "kday/tv.html", replay=scene.is_replay, code=scene.code, invitation=viewpoint.invitation
        ),
        countdown(scene, viewpoint),
        tracks(scene),
        situation(scene),
        *map_layers(scene),
        arena(scene),
        _player(scene),
        chronicle(scene.log, ACTED),
    ]


def _player(scene: KDayScene) -> Fragment:
    view, catalog = scene.view, scene.catalog
    # The dice stay on the table until the next are thrown.
    throws = exchange(scene.log, catalog)
    has_reply = bool(throws and throws[-1].thrower)
    return fragment(
        "player",
        "kday/tv/player.html",
        name=view.name,
        kaiju=catalog.kaijus[view.kaiju] if view.kaiju else None,
        rays=view.rays,
        tail_sweeps=view.tail_sweeps,
        rerolls=view.roll.rerolls if view.roll else None,
        throws=throws[-2:] if has_reply else throws[-1:],
    )
