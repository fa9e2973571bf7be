"""Screens for made-up moments, which a real game would reach only by luck."""

import json
from collections.abc import Container
from typing import NamedTuple

from msgspec.structs import replace

from app.api.pages.templating import environment
from app.engine.game import LogEntry
from app.engine.space.game import SPACE
from app.engine.space.view import DareView, PlayView
from app.screens.fragments import assembled, fragment
from app.screens.patches import swap
from app.screens.scene import Occupant, Scene, Seating, Viewpoint
from app.screens.seats.parts import overlays
from app.screens.space import phone_screen, tv_screen
from app.screens.space.details import detail
from app.tables.table import LogLine
from support.flagship import GAME

NAMES = [f"Wrecker of Whole Worlds{mark}" for mark in "12345"]
SKILLS = GAME.catalog.skills


def play_with_longest(part: str) -> PlayView:
    """A play of the skill whose `part` is the longest."""
    skill = max(SKILLS, key=lambda skill: len(getattr(SKILLS[skill], part)))
    return PlayView(1, skill, part == "overdrive")


def longest_dares(*seats: int) -> tuple[DareView, ...]:
    text = max((face.dare for face in SKILLS.values()), key=len)
    return tuple(DareView(seat, text, is_past=False) for seat in seats)


def line(version: int, kind: str, text: str = "News.", why: str = "", **facts: object) -> LogLine:
    return LogLine(version, 0, LogEntry(kind, text, why, {"seat": 1} | facts))


def staged(*args, **changes) -> str:
    return stage(*args, **changes).page


class Stage(NamedTuple):
    page: str
    scene: Scene

    def answer(self, socket) -> None:
        """Stand in for the server at a phone's socket, as far as its sheets go."""

        def reply(message):
            if sheet := json.loads(message).get("sheet"):
                inside = detail(self.scene, 0, sheet).html(environment(""))
                socket.send(swap(f"{sheet}-detail", inside))

        socket.on_message(reply)
        socket.send("{}")


def stage(
    device: str,
    log: list[LogLine],
    *,
    idle: bool = False,
    bots: Container[int] = (),
    **changes: object,
) -> Stage:
    """The page of a new game for five, with `changes` to its view. An `idle` player can't move."""
    seat = 0 if device == "phone" else None
    state, _ = GAME.setup(NAMES, {}, "staged")
    view = replace(GAME.view(state, seat), **changes)
    lines = [entry._replace(place=place) for place, entry in enumerate(log)]
    actions = [] if idle or seat is None else GAME.actions(state, seat)
    scene = scene_of(view, 1, lines, bots=bots)
    return Stage(page_of(screen_of(scene, seat, actions), device, "/staged/ws"), scene)


def scene_of(view, version, log, *, bots=(), replay=False):
    """Everyone is present."""
    occupants = tuple(Occupant(name, name, n in bots, False, True) for n, name in enumerate(NAMES))
    awaited = [other for other in view.waiting_for if other not in bots]
    return Scene(
        "STAGE", version, occupants, view, GAME.catalog, log, awaited, replay, game=SPACE.id
    )


def screen_of(scene, seat=None, actions=()):
    """The fragments of a phone, or with no seat of the TV."""
    layout = tv_screen if seat is None else phone_screen
    return [
        *layout.fragments(scene, Viewpoint(seat, scene.view, actions)),
        *overlays(scene.occupants, seat, Seating(), started=True),
        fragment("version", "live/version.html", version=scene.version),
    ]


def page_of(fragments, device, socket_path):
    templates = environment("")
    return templates.get_template("live/page.html").render(
        heading="Staged",
        title=SPACE,
        device=device,
        socket_path=socket_path,
        screen=assembled(fragments, templates),
    )
