"""Screens for made-up moments, which a real game would reach only by luck."""

from collections.abc import Container

from msgspec.structs import replace

from app.api.pages.fragments import ScreenRenderer
from app.api.pages.seats import Occupant, Seating
from app.api.pages.templating import environment
from app.engine.game import LogEntry
from app.engine.space.view import PlayView
from app.tables.table import LogLine
from tests.engine.shipped import GAME

NAMES = [f"Wrecker of Whole Worlds{mark}" for mark in "12345"]
SKILLS = GAME.catalog.skills


def play_with_longest(part: str) -> PlayView:
    """A play of the skill whose `part` is the longest. It comes with the longest dare of all."""
    skill = max(SKILLS, key=lambda skill: len(getattr(SKILLS[skill], part)))
    dare = max((face.dare for face in SKILLS.values()), key=len)
    return PlayView(1, skill, part == "overdrive", dare)


def line(version: int, kind: str, text: str = "News.", why: str = "", **facts: object) -> LogLine:
    return LogLine(version, 0, LogEntry(kind, text, why, {"seat": 1} | facts))


def staged(
    device: str,
    log: list[LogLine],
    *,
    idle: bool = False,
    bots: Container[int] = (),
    **changes: object,
) -> str:
    """The page of a new game for five, with `changes` to its view. An `idle` player can't move."""
    seat = 0 if device == "phone" else None
    state, _ = GAME.setup(NAMES, {}, "staged")
    templates = environment("")
    context = {
        "layout": f"space/{device}.html",
        "code": "STAGE",
        "version": 1,
        "invitation": None,
        "seat": seat,
        "started": True,
        "seating": Seating(),
        "seconds_left": None,
        "timer_lengths": (),
        "occupants": [Occupant(name, name, n in bots, False, True) for n, name in enumerate(NAMES)],
        "catalog": GAME.catalog,
        "view": replace(GAME.view(state, seat), **changes),
        "actions": [] if idle or seat is None else GAME.actions(state, seat),
        "log": [entry._replace(place=place) for place, entry in enumerate(log)],
    }
    screen = ScreenRenderer(templates).render("live/screen.html", context).html()
    return templates.get_template("live/page.html").render(
        heading="Staged", game="space", device=device, socket_path="/staged/ws", screen=screen
    )
