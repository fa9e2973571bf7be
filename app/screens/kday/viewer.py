"""What the player's phone adds: their actions, sorted into what the dock shows."""

from functools import cached_property
from typing import NamedTuple

from app.engine.card_kinds import Face
from app.engine.game import Action, Kind
from app.engine.kday.cards.kinds import face_of, power_words
from app.engine.kday.dice import encode
from app.engine.kday.moves import verb_of
from app.engine.kday.view import RollView, View
from app.screens.kday import wording
from app.screens.kday.scene import KDayScene
from app.screens.kday.throws import Throw, throw_in
from app.screens.protocol import Viewer
from app.tables.table import LogLine

_DEEDS = ("claim", "attack", "regenerate", "engage", "fight", "lose_day", "give_in", "retreat")


class HeldDie(NamedTuple):
    pips: int
    face: str
    is_fresh: bool
    is_kept: bool
    """Until the player says otherwise."""
    use: str
    """What a wild counts as, until then."""


class KDayViewer(Viewer[KDayScene, View]):
    @property
    def sheets(self) -> dict[str, str]:
        return super().sheets | {"briefing": "kday/phone/details/briefing.html"}

    def offers(self, verb: str) -> tuple[Action, ...]:
        return tuple(a for a in self.actions if a.kind is not Kind.UNDO and verb_of(a) == verb)

    def stem(self, verb: str) -> str:
        """The page's script adds a value to this to name one of the verb's actions."""
        actions = self.offers(verb)
        return actions[0].id.removesuffix(str(actions[0].value)) if actions else ""

    def face(self, card: str) -> Face:
        catalog = self.scene.catalog
        found = catalog.foes.get(card) or catalog.objectives.get(card) or catalog.kaijus[card]
        return face_of(found, catalog.names)

    @property
    def prompt(self) -> str:
        """The template for what the player must decide."""
        if self.offers("choose"):
            return "kday/phone/choose.html"
        return "kday/phone/hand.html" if self.offers("settle") else "kday/phone/prompt.html"

    @property
    def kaijus_on_offer(self) -> tuple[tuple[Action, str], ...]:
        """Each with its skill in words."""
        cards, choices = self.scene.catalog.kaijus, self.offers("choose")
        return tuple((a, power_words(cards[str(a.value)])[0]) for a in choices)

    @property
    def deeds(self) -> tuple[tuple[str, Action], ...]:
        return tuple((verb, action) for verb in _DEEDS for action in self.offers(verb))

    @property
    def spots(self) -> tuple[wording.Spot, ...]:
        return wording.spots(self.view, self.scene.catalog)

    @property
    def nightfall_warning(self) -> str:
        return wording.nightfall_warning(self.view, self.scene.catalog)

    @property
    def deadline_warning(self) -> str:
        return wording.deadline_warning(self.view, self.scene.catalog)

    @property
    def told(self) -> tuple[tuple[LogLine, Throw | None], ...]:
        scene = self.scene
        return tuple((line, throw_in(line.entry, scene.catalog)) for line in scene.newest_move)

    @cached_property
    def roll(self) -> RollView:
        assert self.view.roll, "Only the hand of dice may ask."
        return self.view.roll

    @property
    def dice(self) -> tuple[HeldDie, ...]:
        roll, uses, held = self.roll, iter(self.roll.suggested_wilds), []
        for place, (pips, face) in enumerate(zip(roll.dice, roll.symbols, strict=True)):
            is_fresh = place >= len(roll.dice) - roll.fresh
            is_kept = not roll.rerolls or not is_fresh or face in ("locked", "wild")
            held.append(
                HeldDie(pips, face, is_fresh, is_kept, next(uses) if face == "wild" else "")
            )
        return tuple(held)

    @property
    def stops(self) -> tuple[tuple[int | str, str, str], ...]:
        """Each way to stop rolling: the uses of the wilds, and the action's id and label."""
        return tuple((stop.value or "", stop.id, stop.label) for stop in self.offers("settle"))

    @property
    def suggested_stop(self) -> Action:
        wilds = encode(self.roll.suggested_wilds)
        return next(stop for stop in self.offers("settle") if (stop.value or "") == wilds)
