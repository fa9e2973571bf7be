"""What a player's phone adds."""

from functools import cached_property

from msgspec.structs import replace

from app.engine.clash.cards.terms import Piece
from app.engine.clash.questions import Topic
from app.engine.clash.view import HeldCard, MonsterView, View
from app.engine.game import Action, Kind
from app.engine.words import counted
from app.screens.clash import board, glance
from app.screens.clash.scene import ClashScene
from app.screens.rivals import RivalViewer

FEW_ACTIONS = 2
ASKS: dict[Topic, str] = {
    "move": "Now move. Tap a lit space.",
    "attack": "Now attack. Tap a lit space.",
    "throw": "Now throw. Tap a lit space.",
    "push": "Tap where your target is driven to.",
    "between": "Tap a building to destroy on the way.",
    "wreck": "Tap the lit space. What gets smashed?",
    "defence": "Block it?",
    "fetch": "Take back one of your discards.",
    "stack": "Put a discard on top of your deck.",
    "sifted": "Keep one. The rest are discarded.",
    "peek": "Whose top card will you look at?",
    "forage": "Tap a building to get its benefit.",
    "route": "You steer the vehicle. Tap a lit space.",
    "loss": "The jet hits! Give up an enhancement.",
    "discard": "The saucer hits! Tap a card to lose.",
}


class ClashViewer(RivalViewer[ClashScene, View]):
    @property
    def sheets(self) -> dict[str, str]:
        own = () if self.seat is None else ("monsters", "dangers", "key")
        return super().sheets | {sheet: f"clash/phone/{sheet}.html" for sheet in own}

    @property
    def monster(self) -> MonsterView:
        return self.view.monsters[self.own_seat]

    @property
    def rivals(self) -> tuple[MonsterView, ...]:
        """In the order in which they follow this player."""
        return self.view.monsters[self.own_seat + 1 :] + self.view.monsters[: self.own_seat]

    @property
    def earns_energy(self) -> bool:
        """Whether this screen's monster, if it has one, gains any by destroying."""
        mat = self.monster.id if self.can_tap else None
        return mat is None or "friend" not in self.scene.catalog.mats[mat].traits

    @property
    def hexes(self) -> tuple[board.Hex, ...]:
        scene, view = self.scene, self.scene.view
        return board.hexes(
            scene.catalog, view.spaces, view.vehicles, scene.figures, self.earns_energy
        )

    @cached_property
    def moves(self) -> tuple[Action, ...]:
        return tuple(map(_tappable, super().moves))

    @property
    def choices(self) -> tuple[Action, ...]:
        return tuple(a for a in self.moves if a.taps and a.taps[0].startswith("choice:"))

    @property
    def hand(self) -> tuple[tuple[HeldCard, glance.Symbols], ...]:
        cards = self.view.you.hand if self.view.you else ()
        return tuple((held, glance.of_card(self.scene.catalog, held.card)) for held in cards)

    @property
    def discard_actions(self) -> tuple[glance.Symbols, ...]:
        mat = self.monster.id
        ways = self.scene.catalog.mats[mat].discard_actions if mat and self.hand else ()
        return tuple(glance.of_steps(way.effects) for way in ways)

    @property
    def taps_in_any_order(self) -> bool:
        return self.step == "refresh"

    @property
    def step(self) -> str:
        view = self.view
        if self.seat not in view.waiting_for:
            return "waiting"
        if view.question:
            return view.question.topic
        return "momentum" if view.has_momentum else view.phase

    @property
    def instruction(self) -> str:
        view, step = self.view, self.step
        if step == "waiting":
            return self.scene.headline
        if blow := view.attack:
            more = "! Block it all to stop the rest." if blow.has_more else f"! {ASKS['defence']}"
            return f"{view.monsters[blow.attacker].name} hits you for {blow.value}{more}"
        if step == "route" and view.track.is_last_round:
            return "Steer it to a lit space. Energy breaks a tie."
        if view.question:
            return ASKS[view.question.topic]
        if step == "choosing":
            return "Choose your monster."
        if step == "refresh":
            return "Tap any cards to discard, then draw up."
        if (left := self.monster.actions_left) <= FEW_ACTIONS:
            return f"Your turn. {counted(left, 'action')} left in this round."
        if step == "momentum":
            return "Momentum! You may act again."
        if view.passes == len(view.monsters) - 1:
            return f"Your turn. Passing ends the {'game' if view.track.is_last_round else 'round'}."
        return "Last round! Your turn." if view.track.is_last_round else "Your turn. Tap a card."

    def reward(self, piece: Piece, with_energy: bool = True) -> str:
        return board.reward(self.scene.catalog, piece, with_energy)


def _tappable(action: Action) -> Action:
    """Let an answer that is in neither the hand nor the city be read before it is given."""
    if action.kind is Kind.ANSWER and not action.taps:
        return replace(action, taps=(f"choice:{action.id.rpartition(':')[2]}",))
    return action
