"""The TV, which also shows replays."""

from app.engine.kday.view import View
from app.templates.fragments import Fragment, fragment, frame
from app.templates.kday.common import KDayScene, arena, ending, map_layers, situation, tracks
from app.templates.kday.throws import exchange
from app.templates.log import newest_move
from app.templates.scene import Viewpoint
from app.templates.seats.parts import countdown

LOG_LINES = 14


def fragments(scene: KDayScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    if scene.view.status != "playing" and not scene.is_replay:
        return [frame("kday/ended.html"), *ending(scene, viewpoint)]
    told = max(LOG_LINES, len(newest_move(scene.log)))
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
        fragment("log", "kday/tv/log.html", log=tuple(scene.log[-told:])),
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
