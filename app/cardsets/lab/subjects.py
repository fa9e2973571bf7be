"""The cards that a run tests one by one, and what each is set against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import json
from msgspec.structs import replace

from app.cardsets.cards import Card, kind_of
from app.cardsets.lab.findings import Change
from app.engine.card_kinds import CardKind, CardRules

COSMETIC = {
    "name",
    "art",
    "wording",
    "overdrive_wording",
    "tagline",
    "flavour",
    "dare",
    "prompt",
    "origin",
    "passive_name",
    "ability",
    "complaint",
    "orders",
    "skyline",
    "landmark",
    "rule_name",
}
"""The fields that no rule reads. One that is missing here only costs a needless experiment."""


@dataclass(frozen=True)
class Subject:
    card: Card
    kind: CardKind
    cards: Sequence[Card]
    """The set that holds it: the draft or, for a removed card, the parent."""
    change: Change | None = None
    before: Card | None = None
    """The same card in the other set, even if its id is different there."""

    @property
    def is_reworded(self) -> bool:
        was, now = self.before, self.card
        return was is not None and (_rules_of(was), was.parent) == (_rules_of(now), now.parent)

    @property
    def is_by_hand(self) -> bool:
        return b'"op":"by_hand"' in json.encode(self.card.fields)

    @property
    def controls(self) -> list[Card]:
        """The card as it was or, if it has no past, with the powers of each other of its kind."""
        if self.before:
            was = replace(self.card, fields=self.before.fields | {"id": self.card.id})
            return [was] if was != self.card else []
        peers = (card for card in self.cards if card.kind == self.card.kind and card != self.card)
        return [self._with_powers_of(peer.fields) for peer in peers if self.kind.powers]

    @property
    def part(self) -> str | None:
        """The one power that was edited, if the card has another."""
        now, was = _rules_of(self.card), _rules_of(self.before or self.card)
        edited = [name for name in self.kind.powers if now.get(name) != was.get(name)]
        others = [name for name in self.kind.powers if name in now and name not in edited]
        return edited[0] if len(edited) == 1 and others else None

    @property
    def blank(self) -> Card:
        """The card without its `part`, or else without any powers."""
        return self._with_powers_of(
            {name: value for name, value in self.card.fields.items() if name != self.part}
            if self.part
            else {}
        )

    def _with_powers_of(self, other: dict[str, Any]) -> Card:
        powers = self.kind.powers
        kept = {name: value for name, value in self.card.fields.items() if name not in powers}
        return replace(self.card, fields=kept | {n: other[n] for n in powers if n in other})


def edits(rules: CardRules, draft: Sequence[Card], parent: Sequence[Card]) -> Iterator[Subject]:
    """A stack that comes or goes is left out: it has no rules, and its skills speak for it."""
    before, after = {card.key: card for card in parent}, {card.key: card for card in draft}
    removed = [card for card in parent if card.key not in after and _rules_of(card)]
    for card in draft:
        kind, was = kind_of(rules, card), before.get(card.key)
        if was is None and (was := _twin(card, removed)):
            removed.remove(was)
        if was != card and (was or kind.powers or _rules_of(card)):
            yield Subject(card, kind, draft, "changed" if was else "new", was)
    for card in removed:
        yield Subject(card, kind_of(rules, card), parent, "removed")


def _twin(card: Card, others: Sequence[Card]) -> Card | None:
    """A card whose id was changed looks like a new one and a removed one."""
    alike = (other for other in others if other.kind == card.kind)
    return next((other for other in alike if _rules_of(other) == _rules_of(card)), None)


def _rules_of(card: Card) -> dict[str, Any]:
    return {name: value for name, value in _unworded(card.fields).items() if name != "id"}


def _unworded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _unworded(inner) for name, inner in value.items() if name not in COSMETIC}
    return list(map(_unworded, value)) if isinstance(value, list) else value
