"""What a player may do. Legality lives here alone.

An action's id is ``t<clock>:<verb>``, followed by its card and its aim, if it has them.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias, cast

from app.engine.duel import tricks
from app.engine.duel.aims import Aim, Aims
from app.engine.duel.arena import COORDINATES
from app.engine.duel.catalog import Catalog
from app.engine.duel.hands import at_hand
from app.engine.duel.state import Combat, Draw, State
from app.engine.duel.turns import awaited
from app.engine.game import Action, Kind, Seat

Verb: TypeAlias = Literal[
    "equip", "discard", "skip", "step", "attack", "play", "end",
    "keep", "keep_both", "discard_both", "no_card",
]  # fmt: skip


def parse(action: Action) -> tuple[Verb, Aim]:
    """Return the verb, and the aim that follows any card."""
    _, verb, *rest = action.id.split(":")
    return cast(Verb, verb), tuple(rest[1:] if action.card else rest)


def actions(catalog: Catalog, state: State, seat: Seat) -> list[Action]:
    step, asked = awaited(catalog, state)
    if seat != asked:
        return []
    offers = _Offers(catalog, state, seat)
    if state.draw:
        return list(offers.of_draw(state.draw))
    if state.combat:
        return list(offers.in_combat(state.combat))
    if step == "discard":
        return [offers.in_hand("discard", card) for card in dict.fromkeys(state.sides[seat].hand)]
    return list(offers.before_artifact() if step == "equip" else offers.in_action_phase())


class _Offers:
    def __init__(self, catalog: Catalog, state: State, seat: Seat) -> None:
        self._catalog, self._state, self._seat = catalog, state, seat
        self._side, self._stamp = state.sides[seat], state.stamp

    def before_artifact(self) -> Iterator[Action]:
        for card in dict.fromkeys(self._catalog.among(self._side.hand, "passive")):
            yield self.in_hand("equip", card, Kind.PLAY)
            yield self.in_hand("discard", card)
        yield self._button("skip", "Skip")

    def in_action_phase(self) -> Iterator[Action]:
        aims = Aims(self._catalog, self._state)
        steps = aims.steps()
        for start, to in steps:
            yield self._on_board("step", f"Move {start} to {to}", start, to)
        for start, to in aims.attacks():
            yield self._on_board("attack", f"Attack {to} from {start}", start, to)
        for card in dict.fromkeys(at_hand(self._catalog, self._side)):
            if deed := self._catalog.deeds.get(card):
                yield from (self._play(card, aim) for aim in aims.of(deed))
        if not steps:
            yield self._button("end", "End turn")

    def of_draw(self, draw: Draw) -> Iterator[Action]:
        is_pair = len(draw.cards) > 1
        for card in dict.fromkeys(draw.cards):
            yield self.in_hand("keep", card)
        if is_pair and self._catalog.perks(self._side.equipped).is_greedy:
            yield self._button("keep_both", "Keep both", Kind.ANSWER)
        yield self._button("discard_both", "Discard both" if is_pair else "Discard it", Kind.ANSWER)

    def in_combat(self, combat: Combat) -> Iterator[Action]:
        for card in tricks.playable(self._catalog, self._state, combat, self._seat):
            yield self._play(card, ())
        yield self._button("no_card", "No card")

    def in_hand(self, verb: Verb, card: str, kind: Kind = Kind.ANSWER) -> Action:
        label = f"{verb.capitalize()} {self._catalog.names[card]}"
        return Action(
            f"{self._stamp}:{verb}:{card}", kind, label, card=card, taps=(f"card:{card}",)
        )

    def _on_board(self, verb: Verb, label: str, start: str, to: str) -> Action:
        taps = f"space:{start}", f"space:{to}"
        return Action(f"{self._stamp}:{verb}:{start}:{to}", Kind.PLAY, label, taps=taps)

    def _play(self, card: str, aim: Aim) -> Action:
        names = self._catalog.names
        source = "passive" if self._catalog.deck_of[card] == "passive" else "card"
        picks = [f"space:{pick}" if pick in COORDINATES else f"passive:{pick}" for pick in aim]
        where = " to ".join([names.get(pick, pick) for pick in aim])
        return Action(
            ":".join((self._stamp, "play", card, *aim)),
            Kind.PLAY,
            f"Play {names[card]}: {where}" if aim else f"Play {names[card]}",
            card=card,
            taps=(f"{source}:{card}", *picks),
        )

    def _button(self, verb: Verb, label: str, kind: Kind = Kind.PASS) -> Action:
        return Action(f"{self._stamp}:{verb}", kind, label)
