"""What the phones and the TV show alike."""

from functools import cached_property
from typing import Any

from msgspec import Struct

from app.engine.game import LogEntry, Seat
from app.engine.space.cards.faces import SheetFace
from app.engine.space.catalog import Catalog
from app.engine.space.state import Plot
from app.engine.space.view import DareView, View
from app.engine.words import counted
from app.screens.protocol import Scene
from app.screens.space import story


class Status(Struct, frozen=True):
    label: str
    mood: str = ""
    glyph: str = ""
    art: str = ""


class Players(Struct, frozen=True):
    names: tuple[str, ...]
    sheets: tuple[SheetFace, ...]
    bots: tuple[Seat, ...]


class SpaceScene(Scene[View, Catalog]):
    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple([kaiju.name for kaiju in self.view.kaijus])

    @cached_property
    def chapters(self) -> story.Chapters:
        return story.chapters(self.log, self.newest_move)

    @cached_property
    def dares(self) -> tuple[DareView, ...]:
        """Only people are dared."""
        return tuple([dare for dare in self.view.dares if dare.seat not in self.bots])

    @property
    def is_last_play_past(self) -> bool:
        return story.is_last_play_past(self.log)

    def plot_shown(self, on_tv: bool) -> Plot | None:
        """On the TV a question needs the room, so the card stays only if it is what asks."""
        plot, question = self.view.plot, on_tv and self.view.question
        return None if plot and question and not question.card.startswith(f"{plot.card}/") else plot

    @property
    def players(self) -> Players:
        sheets = tuple([self.catalog.sheets[kaiju.sheet] for kaiju in self.view.kaijus])
        return Players(self.names, sheets, self.bots)

    @property
    def cues(self) -> tuple[tuple[LogEntry, str, Struct | None], ...]:
        """The newest move's entries, each with whose turn it was in and the card that it names."""
        entries = story.phased(self.log, len(self.newest_move))
        return tuple([(entry, phase, self._face(entry.facts)) for entry, phase in entries])

    @property
    def previous_move(self) -> int:
        """The version of the move before the newest."""
        if earlier := self.log[: -len(self.newest_move)]:
            return earlier[-1].version
        return self.log[-1].version - 1 if self.log else 0

    def is_awaited(self, seat: Seat) -> bool:
        return seat in self.view.waiting_for

    def has_voted(self, seat: Seat) -> bool:
        return self.view.question is not None and seat in self.view.question.voted

    def status_of(self, seat: Seat, on_tv: bool) -> Status:
        kaiju, occupant = self.view.kaijus[seat], self.occupants[seat]
        if on_tv and occupant.stand_in and not kaiju.stunned and not self.is_replay:
            return Status("Bot playing", art="vintage-robot")
        is_awaited = self.is_awaited(seat)
        if is_awaited and not occupant.online:
            return Status("Offline", "hurt")
        if is_awaited and occupant.away:
            return Status("Away")
        if kaiju.stunned:
            return Status("Stunned", "hurt", "star")
        if not kaiju.can_act:
            return Status("Can't act", "hurt")
        if kaiju.passed:
            return Status("Passed")
        if kaiju.plays:
            return Status(counted(kaiju.plays, "play"), "ready")
        return Status("Deciding", "ready") if is_awaited else Status("Done", glyph="check")

    def _face(self, facts: dict[str, Any]) -> Struct | None:
        match facts:
            case {"skill": skill}:
                return self.catalog.skills[skill]
            case {"sheet": sheet}:
                return self.catalog.sheets[sheet]
            case {"champion": champion}:
                return self.catalog.champions[champion]
            case {"plot": plot, "side": side} if plot in self.catalog.plots:
                return self.catalog.plots[plot][side]
        return None
