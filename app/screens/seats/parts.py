"""The fragments about seats, which are the same for every game."""

from typing import Any

from app.engine.game import Seat
from app.screens.fragments import Fragment, fragment
from app.screens.scene import Occupant, Scene, Seating, Viewpoint
from app.tables.seating import TIMER_SECONDS

NO_OVERLAYS = tuple(Fragment(id_, "live/nothing.html", {}) for id_ in ("knock", "roster"))
_NO_COUNTDOWN = Fragment("countdown", "seats/countdown.html", {"seconds_left": None})


def overlays(
    occupants: tuple[Occupant, ...], seat: Seat | None, seating: Seating, *, started: bool
) -> tuple[Fragment, ...]:
    """These lie over every screen of a table, so no game need place them."""
    request = seating.requests[0] if seating.requests else None
    wanted = request and occupants[request.seat]
    if seat is None:
        asked = {"seat": request and request.seat, "name": wanted and wanted.name}
        return (fragment("knock", "seats/knock_on_tv.html", **asked), NO_OVERLAYS[1])
    is_mine = request and request.seat == seat
    return (
        fragment(
            "knock",
            "seats/knock.html",
            request=request,
            wanted=wanted,
            is_mine=is_mine,
            hides_hands=seating.hides_hands,
        ),
        fragment(
            "roster",
            "seats/roster.html",
            occupants=occupants,
            seat=seat,
            started=started,
            offers=seating.offers,
            locked=seating.locked,
            timer=seating.timer,
            is_solo=seating.is_solo,
            timer_lengths=TIMER_SECONDS,
        ),
    )


def countdown(scene: Scene[Any, Any], viewpoint: Viewpoint[Any]) -> Fragment:
    """A game's TV places this wherever it has room."""
    if viewpoint.seconds_left is None:
        return _NO_COUNTDOWN
    running = {
        "seconds_left": viewpoint.seconds_left,
        "length": viewpoint.seating.timer,
        "version": scene.version,
        "is_awaited": viewpoint.seat in scene.awaited,
    }
    return Fragment("countdown", "seats/countdown.html", running)


def at_hand(scene: Scene[Any, Any], viewpoint: Viewpoint[Any]) -> tuple[Fragment, ...]:
    """A game's phone places "countdown", "stand-in" and "hint" just above its own controls."""
    seat, missed = viewpoint.require_seat(), None
    # Phones doze off all the time. That is no news to someone who still has a move to make.
    if seat not in scene.awaited:
        for other in scene.awaited:
            if (
                not scene.occupants[other].connected
                and other in viewpoint.seating.offers.hand_to_bot
            ):
                missed = other
                break
    is_stood_in_for = scene.occupants[seat].bot
    lends_role = is_stood_in_for and viewpoint.seating.is_role_kept
    stand_in = fragment(
        "stand-in",
        "seats/stand_in.html",
        is_stood_in_for=is_stood_in_for,
        acting_host=next((o.name for o in scene.occupants if o.host), None) if lends_role else None,
        seat=missed,
        missed=None if missed is None else scene.occupants[missed],
    )
    hint = fragment("hint", "live/hint.html", hint=viewpoint.hint)
    return countdown(scene, viewpoint), stand_in, hint


def afterwards(scene: Scene[Any, Any], viewpoint: Viewpoint[Any]) -> Fragment:
    """The ways on from any game's ending."""
    player = None if viewpoint.seat is None else scene.occupants[viewpoint.seat].id
    return fragment(
        "afterwards",
        "afterwards.html",
        code=scene.code,
        player=player,
        rematch=viewpoint.rematch,
        is_solo=viewpoint.seating.is_solo,
    )
