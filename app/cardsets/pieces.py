"""A set as the things in its box: a card and those inside it are printed as one piece."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from app.cardsets.cards import Card, face_of, kind_of, names_in
from app.engine.card_kinds import CardRules, Face


@dataclass(frozen=True)
class Piece:
    kind: str
    id: str
    face: Face
    inside: dict[str, list[Face]]
    """By kind. In a draft there may be too few or too many."""


def pieces_of(rules: CardRules, cards: Sequence[Card]) -> list[Piece]:
    inside: defaultdict[tuple[str, str | None], list[Face]] = defaultdict(list)
    names = names_in(cards)
    for card in cards:
        if card.parent:
            inside[card.kind, card.parent].append(face_of(rules, card, names))
    return [
        Piece(
            card.kind,
            card.id,
            face_of(rules, card, names),
            {child.id: inside[child.id, card.id] for child in rules.children(kind)},
        )
        for card in cards
        if (kind := kind_of(rules, card)).parent is None
    ]


def not_in(box: Sequence[Piece], pieces: Sequence[Piece]) -> list[Piece]:
    """Return the pieces that are new, or that read differently from the box's own."""
    owned = {(piece.kind, piece.id): piece for piece in box}
    return [piece for piece in pieces if owned.get((piece.kind, piece.id)) != piece]
