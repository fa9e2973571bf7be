"""What the phone and the TV both show."""

from typing import TypeAlias

from app.engine.clash.catalog import Catalog
from app.engine.clash.events import Decider
from app.engine.clash.view import View
from app.engine.words import listed
from app.screens.clash.board import board
from app.screens.fragments import Fragment, fragment
from app.screens.rivals import parts
from app.screens.scene import Scene, Viewpoint

ClashScene: TypeAlias = Scene[View, Catalog]

ACTED = (
    "monster_chosen", "round_began", "played", "passed", "moved", "attacked", "defended", "damaged",
    "trophies_taken", "crowned", "vehicle_thrown", "monster_thrown", "destroyed", "foraged",
    "energy_changed", "charged", "barrage_fired", "enhanced", "event_began", "vehicle_arrived",
    "vehicle_moved", "vehicle_fired", "trophy_lost",
)  # fmt: skip
"""The kinds of line that show.js acts out."""
TIE_BREAKS: dict[Decider | None, str] = {
    "energy": " The tie went to the most energy.",
    "crown": " The tie went to the king.",
    "seating": " The tie went to the nearest on the king's left.",
}


def track(view: View) -> Fragment:
    return fragment("track", "clash/track.html", track=view.track)


def headline(view: View) -> str:
    """Say what the table is waiting for, or how the game ended."""
    if view.status != "playing":
        return _story(view)
    if view.question:
        return view.question.text
    names = listed(view.monsters[seat].name for seat in view.waiting_for)
    if view.phase == "choosing":
        return f"Choosing a monster: {names}."
    if view.phase == "refresh":
        return f"Waiting for {names} to discard."
    player = view.monsters[view.waiting_for[0]].player
    return (
        f"{player}'s {names} has momentum!"
        if view.has_momentum
        else f"{player}'s turn, as {names}."
    )


def ending(scene: ClashScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    view = scene.view
    verdict = parts.ending(scene, viewpoint, winner=view.winner, story=_story(view), acted=ACTED)
    return [*verdict, board(scene)]


def _story(view: View) -> str:
    if view.winner is None:
        return "The game was called off."
    name, score = view.monsters[view.winner].name, view.standings[0].score
    return f"{name} rules the ruins with {score} dominance.{TIE_BREAKS.get(view.decided_by, '')}"
