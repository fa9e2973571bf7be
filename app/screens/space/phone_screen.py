"""A player's phone."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.game import Action, Kind, Seat
from app.engine.space.view import View
from app.screens.fragments import Fragment, fragment, frame
from app.screens.log import newest_move
from app.screens.scene import Viewpoint
from app.screens.seats.parts import at_hand
from app.screens.space.board import board
from app.screens.space.common import (
    HUMAN_DIALS,
    SpaceScene,
    common,
    dares,
    ending,
    shared_by_screens,
    status_chip,
)
from app.screens.space.story import chapters, consequences
from app.tables.table import LogLine

_NOT_ANSWERS = (Kind.PLAY, Kind.PASSIVE, Kind.PASS, Kind.RESUME, Kind.UNDO)


class _Shared(NamedTuple):
    for_all: tuple[Fragment, ...]
    mates: tuple[tuple[Fragment, Fragment], ...]
    """How the others see each seat."""


def fragments(scene: SpaceScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    if scene.view.status != "playing":
        return [frame("live/ended.html"), *ending(scene, viewpoint)]
    seat, shared = viewpoint.require_seat(), _shared(scene)
    flipped = scene.view.kaijus[seat].flipped
    found = [frame("space/phone.html", seat=seat, seats=len(shared.mates), flipped=flipped)]
    found += shared.for_all
    for mate in shared.mates[:seat] + shared.mates[seat + 1 :]:
        found += mate
    found += board(scene, seat, viewpoint.actions)
    found += at_hand(scene, viewpoint)
    found += _dock(scene, seat, viewpoint.view, viewpoint.actions)
    return found


@shared_by_screens
def _shared(scene: SpaceScene) -> _Shared:
    view, catalog, told = scene.view, scene.catalog, chapters(scene.log)
    names, _, everywhere = common(scene)
    for_all = (
        *everywhere,
        fragment(
            "round", "space/round.html", round=view.round, phase=None, extra_turn=view.extra_turn
        ),
        fragment("extras", "space/phone/menu.html", code=scene.code),
        *(
            fragment(
                side,
                "space/phone/human.html",
                position=getattr(view, side),
                sectors=catalog.humans[side],
            )
            for side in HUMAN_DIALS
        ),
        fragment(
            "perils",
            "space/phone/perils.html",
            champions=view.champions,
            effects=view.effects,
            catalog=catalog,
        ),
        fragment("plot", "space/plot.html", plot=view.plot, catalog=catalog),
        _story("log", "Just now", told.latest, scene.bots, flash_all=False),
        _story("human-turn", "The humans' last turn", told.human_turn, (), flash_all=True),
    )
    return _Shared(for_all, tuple([_mate(scene, seat) for seat in range(len(names))]))


def _story(
    id_: str, title: str, log: tuple[LogLine, ...], bots: tuple[Seat, ...], *, flash_all: bool
) -> Fragment:
    return fragment(
        id_, "space/phone/story.html", title=title, log=log, bots=bots, flash_all=flash_all
    )


def _mate(scene: SpaceScene, seat: Seat) -> tuple[Fragment, Fragment]:
    kaiju = common(scene).resting[seat]
    panel = fragment(
        f"mate-{seat}",
        "space/phone/mate.html",
        seat=seat,
        kaiju=kaiju,
        face=scene.catalog.sheets[kaiju.sheet],
        stand_in=scene.occupants[seat].stand_in,
    )
    return panel, status_chip(scene, seat)


def _dock(
    scene: SpaceScene, seat: Seat, view: View, actions: Sequence[Action]
) -> tuple[Fragment, ...]:
    names, (hits, verdict) = common(scene).names, consequences(scene.log, seat)
    by_kind = {action.kind: action for action in actions}
    answers = tuple([action for action in actions if action.kind not in _NOT_ANSWERS])
    undo = by_kind.get(Kind.UNDO)
    if Kind.RESUME in by_kind and scene.log[-1].entry.kind == "passed":
        undo = None  # Straight after a pass, taking it back does what an undo would.
    return (
        fragment("verdict", "space/phone/verdict.html", entry=verdict, names=verdict and names),
        fragment("hits", "space/phone/hits.html", hits=hits),
        dares(scene, seat),
        _question(scene, seat, view, answers, undo),
        _prompt(scene, seat, by_kind, undo, is_answering=bool(answers)),
    )


def _question(
    scene: SpaceScene, seat: Seat, view: View, answers: tuple[Action, ...], undo: Action | None
) -> Fragment:
    if not answers or view.question is None:
        return fragment("question", "space/phone/question.html", question=None)
    asked = {"question": view.question, "answers": answers, "undo": undo, "catalog": scene.catalog}
    if view.question.topic != "by_hand":
        is_about_players = view.question.topic == "player"
        return fragment(
            "question",
            "space/phone/question.html",
            backs=view.kaijus[seat].backs,
            kaijus=common(scene).resting if is_about_players else None,
            play=view.last_play if is_about_players else None,
            **asked,
        )
    # On the first menu, what the last adjustment came to: above all, what a die showed.
    since = newest_move(scene.log)
    is_adjusted = answers[0].value == "done" and since[0].entry.kind == "adjusted"
    result = tuple(since[1:4]) if is_adjusted else ()
    return fragment("question", "space/phone/by_hand.html", result=result, **asked)


def _prompt(
    scene: SpaceScene,
    seat: Seat,
    by_kind: dict[Kind, Action],
    undo: Action | None,
    *,
    is_answering: bool,
) -> Fragment:
    view, me, question = scene.view, scene.view.kaijus[seat], scene.view.question
    # What this player is needed for. The phone buzzes when it changes.
    need = ""
    if seat in scene.awaited:
        need = "vote" if question and question.kind == Kind.VOTE else f"round {view.round}"
    is_waiting = Kind.PASS not in by_kind
    return fragment(
        "prompt",
        "space/phone/prompt.html",
        need=need,
        is_hidden=is_answering,
        plays=me.plays if Kind.PLAY in by_kind else 0,
        has_passive=Kind.PASSIVE in by_kind,
        stunned=me.stunned,
        can_act=me.can_act,
        waiting_for=view.waiting_for if is_waiting else None,
        names=common(scene).names if is_waiting else None,
        asked=question.prompt if question and not is_answering else "",
        undo=undo,
        action=by_kind.get(Kind.PASS) or by_kind.get(Kind.RESUME),
    )
