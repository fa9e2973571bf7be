"""What a player's phone adds: their own kaiju, and what they may do or are asked."""

from functools import cached_property

from app.engine.game import Action, Kind, Seat
from app.engine.space.view import DareView, KaijuView, View
from app.screens.protocol import Viewer
from app.screens.space import skills, story
from app.screens.space.scene import SpaceScene
from app.tables.table import LogLine

_NOT_ANSWERS = (Kind.PLAY, Kind.PASSIVE, Kind.PASS, Kind.RESUME, Kind.UNDO)


class SpaceViewer(Viewer[SpaceScene, View]):
    @property
    def sheets(self) -> dict[str, str]:
        insides = {"history": "history", "outlook": "outlook", "me-sheet": "profile"}
        insides |= {"city-sheet": "human", "defenders-sheet": "human"}
        insides |= {f"mate-{seat}-sheet": "mate" for seat in range(len(self.view.kaijus))}
        return {sheet: f"space/phone/details/{name}.html" for sheet, name in insides.items()}

    @property
    def layout(self) -> str:
        """The TV's board outlives the game, so that the last move can play out."""
        return "space/tv.html" if self.seat is None else super().layout

    @cached_property
    def kaiju(self) -> KaijuView:
        return self.view.kaijus[self.own_seat]

    @cached_property
    def tiles(self) -> tuple[skills.Tile, ...]:
        plays = {action.card: action for action in self.actions if action.kind is Kind.PLAY}
        return tuple(skills.tiles(self.kaiju, self.scene.catalog, plays, self._hindrance()))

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
        is_adjusted = self.answers[0].value == "done" and since[0].entry.kind == "adjusted"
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
