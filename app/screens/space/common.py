"""The fragments that the phones and the TV have in common."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space.catalog import Catalog
from app.engine.space.view import KaijuView, View
from app.screens.fragments import Fragment, fragment
from app.screens.scene import Scene, Viewpoint
from app.screens.seats.parts import afterwards

SpaceScene: TypeAlias = Scene[View, Catalog]
HUMAN_DIALS = ("city", "defenders")

shared_by_screens = lru_cache(maxsize=4)
"""For a function of a scene. A table's screens are drawn one after another, so few need keeping."""


class Common(NamedTuple):
    names: tuple[str, ...]
    resting: tuple[KaijuView, ...]
    """The kaijus without what changes at each play, for the fragments that don't show it."""
    fragments: tuple[Fragment, ...]


class Status(NamedTuple):
    label: str
    mood: str = ""
    glyph: str = ""
    art: str = ""


@shared_by_screens
def common(scene: SpaceScene) -> Common:
    view, catalog = scene.view, scene.catalog
    names = tuple([kaiju.name for kaiju in view.kaijus])
    return Common(
        names,
        tuple([replace(k, plays=0, passed=False, passive_used=False) for k in view.kaijus]),
        (
            fragment("tokens", "space/tokens.html", earned=view.tokens, needed=view.tokens_needed),
            fragment("effects", "space/effects.html", effects=view.effects, catalog=catalog),
            fragment(
                "champions", "space/champions.html", champions=view.champions, catalog=catalog
            ),
        ),
    )


def dares(scene: SpaceScene, seat: Seat | None) -> Fragment:
    """The TV has room for everyone's. A phone shows its player's own, and that of the last play."""
    view, bots = scene.view, scene.bots
    standing = [dare for dare in view.dares if dare.seat not in bots]
    if seat is None:
        shown = [dare for dare in standing if not dare.is_past] or standing
    else:
        last = view.last_play.seat if view.last_play else None
        shown = [dare for dare in standing if dare.seat == seat]
        shown += [dare for dare in standing if dare.seat == last != seat]
    named = tuple([(common(scene).names[dare.seat], dare) for dare in shown])
    return fragment("dare", "space/dare.html", dares=named)


def ending(scene: SpaceScene, viewpoint: Viewpoint[View]) -> tuple[Fragment, Fragment]:
    last_words = tuple([line.entry.text for line in scene.log[-3:]])
    return (
        fragment(
            "ending",
            "space/ending.html",
            code=scene.code,
            view=scene.view,
            catalog=scene.catalog,
            last_words=last_words,
        ),
        afterwards(scene, viewpoint),
    )


def status_chip(scene: SpaceScene, seat: Seat, *, names_stand_in: bool = False) -> Fragment:
    kaiju, occupant = scene.view.kaijus[seat], scene.occupants[seat]
    awaited = seat in scene.view.waiting_for
    if names_stand_in and occupant.stand_in and not kaiju.stunned:
        status = Status("Bot playing", art="vintage-robot")
    else:
        status = _status(kaiju, connected=occupant.connected, awaited=awaited)
    return fragment(f"status-{seat}", "space/status.html", status=status, awaited=awaited)


def _status(kaiju: KaijuView, *, connected: bool, awaited: bool) -> Status:
    if awaited and not connected:
        return Status("Offline", "hurt")
    if kaiju.stunned:
        return Status("Stunned", "hurt", "star")
    if not kaiju.can_act:
        return Status("Can't act", "hurt")
    if kaiju.passed:
        return Status("Passed")
    if kaiju.plays:
        return Status("1 play" if kaiju.plays == 1 else f"{kaiju.plays} plays", "ready")
    return Status("Deciding", "ready") if awaited else Status("Done", glyph="check")
