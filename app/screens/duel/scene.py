"""What the phones and the TV show alike."""

from functools import cached_property

from app.engine.duel.catalog import Catalog
from app.engine.duel.narration import WARNING_TURNS
from app.engine.duel.state import Combat, Ending, Piece
from app.engine.duel.view import SpaceView, View
from app.engine.words import counted_dice, listed
from app.screens.rivals import RivalScene

STORIES: dict[Ending | None, str] = {
    "last_standing": "Theirs is the last side standing.",
    "stronger": "Both sides fell at once, and theirs had more dice.",
}
"""What follows the winner's name."""


class DuelScene(RivalScene[View, Catalog]):
    animated = (
        "artifact_placed", "picked_up", "equipped", "played", "moved", "snared", "grew",
        "hatched", "attacked", "rolled", "adjusted", "combat_ended", "fell", "crumbled",
    )  # fmt: skip

    @property
    def headline(self) -> str:
        return self.view.question or self.view.verdict

    @property
    def story(self) -> str:
        if self.view.ending == "called_off":
            return f"{self.why_called_off}."
        return STORIES.get(self.view.ending, self.view.verdict)

    @property
    def is_crumbling(self) -> bool:
        return self.view.countdown <= WARNING_TURNS

    @property
    def fighters(self) -> tuple[str, ...]:
        combat = self.view.combat
        return (combat.attacker.piece.id, combat.defender.piece.id) if combat else ()

    @property
    def combat(self) -> Combat | None:
        """The dice stay on the table until the next move."""
        just_ended = any(line.entry.kind == "combat_ended" for line in self.newest_move)
        return self.view.combat or (self.view.last_combat if just_ended else None)

    @cached_property
    def spaces(self) -> tuple[tuple[SpaceView, str], ...]:
        """Each with what it says when it is tapped."""
        standing = {piece.space: piece for piece in self.view.pieces}
        return tuple((s, self._about(s, standing.get(s.name))) for s in self.view.spaces)

    def _about(self, space: SpaceView, piece: Piece | None) -> str:
        names, said = self.catalog.names, [f"{space.name}."]
        if space.ground == "gone":
            said.append("It has sunk.")
        if piece:
            owner, kaiju = self.view.sides[piece.seat].name, names[piece.kaiju]
            dice = counted_dice(piece.dice)
            said.append(f"{owner}'s {kaiju} rolls {dice}{', and is snared' * piece.is_snared}.")
            said += [f"+{b.amount} to attack from {names[b.card]}." for b in piece.boosts]
        if space.artifacts:
            lead = "Artifacts, from the top" if space.artifacts[1:] else "Artifact"
            said.append(f"{lead}: {listed(space.artifacts)}.")
        return " ".join(said)
