"""What a player's phone adds: their own kaiju, and what they may do or are asked."""

from functools import cached_property
from typing import NamedTuple

from app.engine.game import Action, Kind, Seat
from app.engine.plans import Dropped
from app.engine.space.dials import LOCKED
from app.engine.space.glance import Glyphs
from app.engine.space.view import DareView, KaijuView, View
from app.screens.protocol import Viewer
from app.screens.space import story
from app.screens.space.plan import Row
from app.screens.space.scene import SpaceScene
from app.screens.space.skills import Tile
from app.tables.plan import Suggestion
from app.tables.table import LogLine

_NOT_ANSWERS = (Kind.PLAY, Kind.PASSIVE, Kind.PASS, Kind.RESUME, Kind.UNDO)


class Slot(NamedTuple):
    """A tile on its owner's board."""

    tile: Tile
    can_play: bool
    can_pencil: bool
    is_pencilled: bool
    hindrance: str


class SpaceViewer(Viewer[SpaceScene, View]):
    @property
    def sheets(self) -> dict[str, str]:
        insides = {"history": "history", "perils-sheet": "perils", "locale-sheet": "locale"}
        insides |= {"city-sheet": "human", "defenders-sheet": "human"}
        insides |= {f"mate-{seat}-sheet": "kaiju" for seat in range(len(self.view.kaijus))}
        if self.seat is not None:
            insides |= {"outlook": "outlook", "me-sheet": "kaiju"}
        own = {sheet: f"space/phone/details/{name}.html" for sheet, name in insides.items()}
        return super().sheets | own

    @property
    def layout(self) -> str:
        """The stage outlives the game, so that the last move can play out."""
        if self.device == "tv":
            return "space/tv.html"
        return "space/phone/ended.html" if self.scene.shows_ending else super().layout

    @cached_property
    def kaiju(self) -> KaijuView:
        return self.view.kaijus[self.own_seat]

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        pencilled, hindrance = self.scene.pencilled(self.own_seat), self._hindrance()
        is_free, is_own = self.offer(Kind.PLAY) is not None, self.seat not in self.scene.bots
        return tuple(
            [
                Slot(
                    tile,
                    bool(tile.play) and is_free,
                    bool(tile.play) and is_own,
                    tile.card == pencilled,
                    "" if tile.letter == LOCKED or (tile.play and is_free) else hindrance,
                )
                for tile in self.scene.tiles[self.own_seat]
            ]
        )

    @property
    def passive(self) -> Glyphs:
        glyphs: Glyphs = self.scene.glance.passives[self.own_seat]
        return glyphs

    @property
    def is_passive_pencilled(self) -> bool:
        return self.row is not None and self.row.step.action.kind is Kind.PASSIVE

    @property
    def wards(self) -> Glyphs:
        return self.scene.wards_of(self.own_seat)

    @cached_property
    def row(self) -> Row | None:
        """This player's step of the plan."""
        return next((row for row in self.scene.rows if row.seat == self.seat), None)

    @property
    def rank(self) -> float:
        return self.scene.plan.ranks.get(self.own_seat, 0) if self.row else 0

    @property
    def others_in_plan(self) -> tuple[tuple[Seat, str], ...]:
        rows = self.scene.rows if self.row else ()
        return tuple([(row.seat, row.name) for row in rows if row.seat != self.seat])

    @property
    def place(self) -> int:
        return self.scene.place_of(self.own_seat)

    @property
    def due(self) -> Action | None:
        """The pencilled move, if it is next and can be made now."""
        is_due = self.row and self.place == 1 and self.row.step.action in self.actions
        return self.row.step.action if self.row and is_due else None

    @property
    def next_in_line(self) -> Seat | None:
        return self.scene.rows[0].seat if self.scene.rows else None

    @property
    def suggestion(self) -> Suggestion | None:
        return self.scene.plan.suggestions.get(self.own_seat)

    @property
    def dropped(self) -> Dropped | None:
        forecast = self.scene.plan.forecast
        lost = (d for d in forecast.dropped if d.pencil.seat == self.seat) if forecast else iter(())
        return next(lost, None)

    @property
    def pencilled_answer(self) -> Action | None:
        return self.scene.plan.answers.get(self.own_seat)

    @cached_property
    def answers(self) -> tuple[Action, ...]:
        return tuple([action for action in self.actions if action.kind not in _NOT_ANSWERS])

    @cached_property
    def consequences(self) -> story.Consequences:
        return story.consequences(self.scene.log, self.own_seat)

    @cached_property
    def _by_kind(self) -> dict[str, Action]:
        return {action.kind: action for action in self.actions}

    def offer(self, kind: str) -> Action | None:
        return self._by_kind.get(kind)

    @property
    def undo(self) -> Action | None:
        """Straight after a pass, taking it back does what an undo would."""
        has_just_passed = self.offer(Kind.RESUME) and self.scene.log[-1].entry.kind == "passed"
        return None if has_just_passed else super().undo

    @property
    def plays(self) -> int:
        return self.kaiju.plays if self.offer(Kind.PLAY) else 0

    @property
    def waiting_for(self) -> tuple[Seat, ...] | None:
        """It is none while this player has a move to make."""
        return None if self.offer(Kind.PASS) else self.view.waiting_for

    @property
    def topic(self) -> str | None:
        """That of the question, if it is for this player to answer."""
        return self.view.question.topic if self.view.question and self.answers else None

    @property
    def others_question(self) -> str:
        return self.view.question.prompt if self.view.question and not self.answers else ""

    @property
    def need(self) -> str:
        """What this player is needed for. The phone buzzes when it changes."""
        if self.seat not in self.scene.awaited:
            return ""
        question = self.view.question
        return "vote" if question and question.kind == Kind.VOTE else f"round {self.view.round}"

    @property
    def adjustment(self) -> tuple[LogLine, ...]:
        """On a by-hand card's first menu, what the last step came to: above all, a die's face."""
        since = self.scene.newest_move
        is_adjusted = (
            since and self.answers[0].value == "done" and since[0].entry.kind == "adjusted"
        )
        return since[1:4] if is_adjusted else ()

    @property
    def dares(self) -> tuple[DareView, ...]:
        """The TV has room for everyone's. A phone shows its player's own, and the last play's."""
        dares, play = self.scene.dares, self.view.last_play
        if self.seat is None:
            return tuple([dare for dare in dares if not dare.is_past]) or dares
        seats = dict.fromkeys((self.seat, play.seat if play else None))
        return tuple([dare for seat in seats for dare in dares if dare.seat == seat])

    def _hindrance(self) -> str:
        """Why a skill that isn't locked can't be played."""
        kaiju = self.kaiju
        reasons = (
            (self.seat in self.scene.bots, "A bot is playing for you."),
            (kaiju.stunned, "You are stunned."),
            (not kaiju.can_act, "You can't act this turn."),
            (not kaiju.plays, "You have no play left this turn."),
            (kaiju.passed, "You have passed. Take it back to play."),
            (self.view.question, "A question has to be answered first."),
        )
        for holds, reason in reasons:
            if holds:
                return reason
        return "It needs another player who can act."
