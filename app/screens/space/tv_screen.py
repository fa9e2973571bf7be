"""The TV, which also shows replays."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import msgspec

from app.engine.game import LogEntry, Seat
from app.engine.space.catalog import Catalog
from app.engine.space.view import View
from app.screens.fragments import Fragment, fragment, frame
from app.screens.log import newest_move
from app.screens.scene import Viewpoint
from app.screens.seats.parts import countdown
from app.screens.space.common import (
    HUMAN_DIALS,
    SpaceScene,
    common,
    dares,
    ending,
    shared_by_screens,
    status_chip,
)
from app.screens.space.story import is_last_play_past
from app.tables.table import LogLine

_PHASES = {"turn_began": "kaijus", "human_turn_began": "humans"}
_STAGED_FACTS = frozenset(
    "seat target dealer side before after amount card champion tokens round healing result".split()  # noqa: SIM905
)


class Cue(NamedTuple):
    entry: LogEntry
    phase: str
    moment: int
    """Picks the narrator's line: the same on every screen, and in a replay."""
    facts: str
    """As JSON, for the stage's script."""


class Cast(NamedTuple):
    """Who is on the stage, by seat."""

    names: tuple[str, ...]
    sheets: tuple[str, ...]
    bots: tuple[Seat, ...]
    catalog: Catalog


def fragments(scene: SpaceScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    is_finale = scene.view.status != "playing" and not scene.is_replay
    return [
        frame(
            "space/tv.html",
            finale=is_finale,
            replay=scene.is_replay,
            code=scene.code,
            invitation=viewpoint.invitation,
            seats=len(scene.occupants),
        ),
        countdown(scene, viewpoint),
        *(ending(scene, viewpoint) if is_finale else ()),
        *_table(scene),
    ]


@shared_by_screens
def _table(scene: SpaceScene) -> tuple[Fragment, ...]:
    view, catalog = scene.view, scene.catalog
    return (
        *common(scene).fragments,
        fragment(
            "round",
            "space/round.html",
            round=view.round,
            phase=view.phase,
            extra_turn=view.extra_turn,
        ),
        *(
            fragment(
                side,
                "space/tv/human.html",
                position=getattr(view, side),
                sectors=catalog.humans[side],
            )
            for side in HUMAN_DIALS
        ),
        *_notices(scene),
        fragment("skyline", "space/tv/skyline.html", position=view.city),
        fragment("mechas", "space/tv/mechas.html", champions=view.champions, catalog=catalog),
        fragment("troops", "space/tv/troops.html", position=view.defenders),
        *(part for seat in range(len(view.kaijus)) for part in _kaiju(scene, seat)),
        _log(scene.log),
        # Last, so that the board is up to date by the time that the script hears of a move.
        _cues(scene),
    )


def _notices(scene: SpaceScene) -> tuple[Fragment, ...]:
    view, catalog, names = scene.view, scene.catalog, common(scene).names
    play, question, plot = view.last_play, view.question, view.plot
    # A question needs the room, so the plot card stays only if it is the one that asks.
    if plot and question and not question.card.startswith(f"{plot.card}/"):
        plot = None
    return (
        fragment(
            "play",
            "space/tv/play.html",
            play=play,
            is_past=is_last_play_past(scene.log),
            name=play and names[play.seat],
            catalog=catalog,
        ),
        fragment(
            "callout",
            "space/tv/callout.html",
            status=view.status,
            called_off=view.called_off,
            phase=view.phase,
            question=question,
            waiting_for=view.waiting_for,
            names=names,
            catalog=catalog,
        ),
        dares(scene, None),
        fragment("plot", "space/plot.html", plot=plot, catalog=catalog),
    )


def _kaiju(scene: SpaceScene, seat: Seat) -> tuple[Fragment, ...]:
    view, kaiju = scene.view, scene.view.kaijus[seat]
    face, awaited = scene.catalog.sheets[kaiju.sheet], seat in view.waiting_for
    return (
        fragment(
            f"beast-{seat}",
            "space/tv/beast.html",
            seat=seat,
            name=kaiju.name,
            form=kaiju.form,
            stunned=kaiju.stunned,
            picture=face.art,
            awaited=awaited,
            voted=view.question is not None and seat in view.question.voted,
        ),
        fragment(
            f"kaiju-{seat}",
            "space/tv/kaiju.html",
            seat=seat,
            kaiju=common(scene).resting[seat],
            face=face,
        ),
        status_chip(scene, seat, names_stand_in=not scene.is_replay),
    )


def _log(log: Sequence[LogLine]) -> Fragment:
    moves = [
        fragment("", "space/tv/log_lines.html", lines=tuple(lines))
        for _, lines in groupby(log, itemgetter(0))
    ]
    return Fragment("log", "space/tv/log.html", {"moves": moves[::-1]})


def _cues(scene: SpaceScene) -> Fragment:
    log, move = scene.log, newest_move(scene.log)
    earlier = log[: len(log) - len(move)]
    cast = Cast(
        common(scene).names,
        tuple([kaiju.sheet for kaiju in scene.view.kaijus]),
        scene.bots,
        scene.catalog,
    )
    version = log[-1].version if log else 0
    follows = earlier[-1].version if earlier else version - 1
    script = {
        "move": version,
        "follows": follows if scene.is_replay else None,
        "cues": _script(move, _phase_after(earlier)),
        "cast": cast,
    }
    return Fragment("cues", "space/tv/cues.html", script)


def _phase_after(log: Sequence[LogLine]) -> str:
    for line in reversed(log):
        if line.entry.kind in _PHASES:
            return _PHASES[line.entry.kind]
    return "kaijus"


def _script(move: Sequence[LogLine], phase: str) -> list[Cue]:
    cues = []
    for version, place, entry in move:
        phase = _PHASES.get(entry.kind, phase)
        facts = {name: fact for name, fact in entry.facts.items() if name in _STAGED_FACTS}
        cues.append(Cue(entry, phase, version * 7 + place, msgspec.json.encode(facts).decode()))
    return cues
