"""What the phone and the TV both show."""

from typing import TypeAlias

from app.engine.duel.catalog import Catalog
from app.engine.duel.narration import WARNING_TURNS
from app.engine.duel.state import Combat, Ending, Piece
from app.engine.duel.view import SpaceView, View
from app.engine.words import counted_dice, listed
from app.screens.fragments import Fragment, fragment
from app.screens.log import newest_move
from app.screens.rivals import parts
from app.screens.scene import Scene, Viewpoint

DuelScene: TypeAlias = Scene[View, Catalog]

ACTED = (
    "artifact_placed", "picked_up", "equipped", "played", "moved", "snared", "grew",
    "hatched", "attacked", "rolled", "adjusted", "combat_ended", "fell", "crumbled",
)  # fmt: skip
"""The kinds of line that show.js acts out."""
STORIES: dict[Ending | None, str] = {
    "last_standing": "Theirs is the last side standing.",
    "stronger": "Both sides fell at once, and theirs had more dice.",
}
"""What follows the winner's name."""


def board(scene: DuelScene, *, is_tappable: bool = False) -> Fragment:
    view, combat = scene.view, scene.view.combat
    standing = {piece.space: piece for piece in view.pieces}
    return fragment(
        "board",
        "duel/board.html",
        spaces=tuple((s, _about(scene, s, standing.get(s.name))) for s in view.spaces),
        pieces=view.pieces,
        fighters=(combat.attacker.piece.id, combat.defender.piece.id) if combat else (),
        is_crumbling=view.countdown <= WARNING_TURNS,
        is_tappable=is_tappable,
        catalog=scene.catalog,
    )


def _about(scene: DuelScene, space: SpaceView, piece: Piece | None) -> str:
    said = [f"{space.name}."]
    if space.ground == "gone":
        said.append("It has sunk.")
    if piece:
        owner, kaiju = scene.view.sides[piece.seat].name, scene.catalog.names[piece.kaiju]
        dice = counted_dice(piece.dice)
        said.append(f"{owner}'s {kaiju} rolls {dice}{', and is snared' * piece.is_snared}.")
        said += [f"+{b.amount} to attack from {scene.catalog.names[b.card]}." for b in piece.boosts]
    if space.artifacts:
        lead = "Artifacts, from the top" if space.artifacts[1:] else "Artifact"
        said.append(f"{lead}: {listed(space.artifacts)}.")
    return " ".join(said)


def combat_on_show(scene: DuelScene) -> Combat | None:
    """The dice stay on the table until the next move."""
    just_ended = any(line.entry.kind == "combat_ended" for line in newest_move(scene.log))
    return scene.view.combat or (scene.view.last_combat if just_ended else None)


def countdown_to_crumbling(scene: DuelScene) -> Fragment:
    turns = scene.view.countdown
    return fragment("crumbling", "duel/crumbling.html", turns=turns, is_near=turns <= WARNING_TURNS)


def ending(scene: DuelScene, viewpoint: Viewpoint[View]) -> list[Fragment]:
    view = scene.view
    story = STORIES.get(view.ending, view.verdict)
    verdict = parts.ending(scene, viewpoint, winner=view.winner, story=story, acted=ACTED)
    return [board(scene), *verdict]
