"""The fragments that `dock.html` and `ending.html` place."""

from collections.abc import Sequence
from typing import Any

from app.engine.game import Action, Kind, Seat
from app.screens.fragments import Fragment, fragment, frame
from app.screens.log import newest_move
from app.screens.scene import Scene, Viewpoint
from app.screens.seats.parts import afterwards, at_hand

EARLIER_LINES = 6


def dock(
    scene: Scene[Any, Any],
    viewpoint: Viewpoint[Any],
    *,
    step: str,
    standing: str,
    acted: tuple[str, ...],
    in_any_order: bool = False,
) -> list[Fragment]:
    """Return all of the dock but its "hand".

    `step` names the decision for tips and buzzes, and `standing` says what to do or whom to wait
    for. With `in_any_order`, an action's taps are a selection rather than a sequence.
    """
    forward = [action for action in viewpoint.actions if action.kind is not Kind.UNDO]
    prompt = fragment(
        "prompt",
        "rivals/prompt.html",
        step=step,
        standing=standing,
        is_needed=bool(forward),
        buttons=tuple(action for action in forward if not action.taps),
        is_only_way=not any(action.taps for action in forward),
        undo=next((action for action in viewpoint.actions if action.kind is Kind.UNDO), None),
    )
    told = scene.log[-len(newest_move(scene.log)) - EARLIER_LINES :]
    tale = fragment("tale", "rivals/tale.html", told=tuple(told), acted=acted)
    return [*at_hand(scene, viewpoint), tale, prompt, _moves(forward, in_any_order=in_any_order)]


def _moves(actions: Sequence[Action], *, in_any_order: bool) -> Fragment:
    moves = tuple((action.id, action.label, action.taps) for action in actions if action.taps)
    return fragment("moves", "rivals/moves.html", moves=moves, in_any_order=in_any_order)


def ending(
    scene: Scene[Any, Any],
    viewpoint: Viewpoint[Any],
    *,
    winner: Seat | None,
    story: str,
    acted: tuple[str, ...],
) -> list[Fragment]:
    """Return all of the ending but its "board". `story` says how it came about."""
    verdict = fragment(
        "ending",
        "rivals/ending.html",
        code=scene.code,
        seat=viewpoint.seat,
        winner=winner,
        name=None if winner is None else scene.occupants[winner].name,
        story=story,
        last_move=tuple(newest_move(scene.log)),
        acted=acted,
    )
    return [frame("live/ended.html"), verdict, afterwards(scene, viewpoint)]
