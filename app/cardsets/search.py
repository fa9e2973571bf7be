"""Finds cards by what players would read on them."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from app.cardsets.cards import Card, face_of, kind_of, names_in
from app.cardsets.drafts import Draft
from app.engine.card_kinds import CardKind, Face

# Phones curl a quotation mark as it is typed, and keyboards don't.
TYPED = str.maketrans(
    "\u2018\u2019\u201a\u02bc\xb4“”„\u2011\u2013—\u2212", "'''''" + '"""' + "----"
)


@dataclass(frozen=True)
class Found:
    card: Card
    kind: CardKind
    face: Face
    parent_name: str


def search(draft: Draft, words: str = "", kind: str = "") -> list[Found]:
    """Return the cards of a kind, or of any, that have all the words."""
    rules, wanted = draft.title.cards, _plain(words).split()
    cards = (card for card in draft.in_document_order() if kind in ("", card.kind))
    names = names_in(draft.cards)
    found = (
        Found(
            card,
            kind_of(rules, card),
            face_of(rules, card, names),
            names.get(card.parent or "", ""),
        )
        for card in cards
    )
    return [each for each in found if not wanted or _has_words(each, wanted)]


def families(found: Iterable[Found]) -> list[list[Found]]:
    """Group each card with those inside it."""
    groups = groupby(found, lambda each: each.card.parent or each.card.id)
    return [list(family) for _, family in groups]


def _has_words(found: Found, wanted: list[str]) -> bool:
    face = found.face
    lines = (part for line in face.lines for part in line)
    facts = (fact for fact in face.facts.values() if isinstance(fact, str))
    text = _plain(
        " ".join((found.kind.name, found.parent_name, face.name, face.tagline, *lines, *facts))
    )
    return all(word in text for word in wanted)


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(TYPED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
