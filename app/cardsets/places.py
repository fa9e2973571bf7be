"""Where a card can lie inside another, as a skill lies in a stack."""

from collections import defaultdict
from dataclasses import dataclass

from app.cardsets.cards import Card
from app.cardsets.drafts import Draft
from app.engine.card_kinds import CardKind


@dataclass(frozen=True)
class Place:
    parent: Card
    holder: Card | None = None

    @property
    def id(self) -> str:
        """It names the holder as it is now, so nobody replaces a card that they haven't seen."""
        return f"{self.parent.id}/{self.holder.stamp}" if self.holder else self.parent.id


def places(draft: Draft, kind: CardKind) -> list[Place]:
    """List the taken places for cards of a kind, and a free one in each parent that has room."""
    held: defaultdict[str | None, list[Card]] = defaultdict(list)
    for card in draft.cards:
        if card.kind == kind.id:
            held[card.parent].append(card)
    found: list[Place] = []
    for parent in draft.cards:
        if parent.kind == kind.parent:
            found += (Place(parent, holder) for holder in held[parent.id])
            if kind.per_parent is None or len(held[parent.id]) < kind.per_parent:
                found.append(Place(parent))
    return found
