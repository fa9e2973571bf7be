"""Screens for made-up moments, which a real game would reach only by luck."""

import json
from collections.abc import Container
from typing import NamedTuple

from msgspec.structs import replace

from app.engine.game import LogEntry
from app.engine.space.game import SPACE
from app.engine.space.view import DareView, PlayView
from app.screens.night import Inside, Member
from app.screens.page import reply
from app.screens.seating import Occupant
from app.screens.space.scene import SpaceScene
from app.screens.space.viewer import SpaceViewer
from app.tables.table import LogLine
from support.flagship import GAME
from support.staging import TEMPLATES, whole_page

NAMES = [f"Wrecker of Whole Worlds{mark}" for mark in "12345"]
SKILLS = GAME.catalog.skills
DEALT, _ = GAME.setup(NAMES, {}, "staged")
GLANCE = GAME.glance(DEALT)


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
    viewer: SpaceViewer

    def answer(self, socket) -> None:
        """Stand in for the server at a phone's socket, as far as its sheets go."""

        def send_sheet(message):
            if sheet := json.loads(message).get("sheet"):
                socket.send(reply(f"#{sheet}-detail", self.viewer.sheet(TEMPLATES, sheet)))

        socket.on_message(send_sheet)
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
    view = replace(GAME.view(DEALT, seat), **changes)
    lines = [entry._replace(place=place) for place, entry in enumerate(log)]
    actions = [] if idle or seat is None else GAME.actions(DEALT, seat)
    viewer = viewer_of(view, 1, lines, seat, actions, bots=bots)
    return Stage(whole_page(viewer, "/staged/ws"), viewer)


def viewer_of(view, version, log, seat=None, actions=(), *, bots=(), replay=False, glance=GLANCE):
    """A phone, or with no seat the TV. Everyone is present."""
    occupants = tuple(
        Occupant(name, name, n in bots, False, True, False) for n, name in enumerate(NAMES)
    )
    awaited = tuple(other for other in view.waiting_for if other not in bots)
    table = (SPACE, "STAGE", version, view.status, occupants)
    scene = SpaceScene(*table, view, GAME.catalog, tuple(log), awaited, replay, glance)
    me = None if seat is None else Member(NAMES[seat], NAMES[seat], False, True, False, None)
    inside = me and Inside(me, (), has_company=True)
    return SpaceViewer(scene, seat, view, tuple(actions), inside=inside)
