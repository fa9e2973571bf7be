"""A card set as a flat list of cards, which is how people edit, compare and print it."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import count, filterfalse
from operator import itemgetter
from typing import Any, TypeAlias

import msgspec
from pydantic import BaseModel, ValidationError

from app.engine.card_kinds import CardKind, CardRules, Face, Fault
from app.engine.faults import card_faults, parsed
from app.engine.game import BadCardsError, CardDocument

Key: TypeAlias = tuple[str, str]
"""A card's kind and id."""
_MAX_STEM_LENGTH = 30


class Card(msgspec.Struct, frozen=True, omit_defaults=True):
    """A valid card in canonical form: fields in the schema's order, and no defaults.

    Drafts are stored as lists of these.
    """

    kind: str
    fields: dict[str, Any]
    parent: str | None = None
    """The id of the card that it lies in, as a skill lies in a stack. A spare skill has none."""

    @property
    def id(self) -> str:
        return str(self.fields["id"])

    @property
    def key(self) -> Key:
        return self.kind, self.id

    @property
    def stamp(self) -> str:
        """Changes whenever its fields do, so an edit can say what it began from."""
        return hashlib.sha256(msgspec.json.encode(self.fields)).hexdigest()[:16]


def valid_card(rules: CardRules, kind: CardKind, fields: object, parent: str | None = None) -> Card:
    """Raise `BadCardsError` for any fault within the card. Fields are named as ``effects.0.op``."""
    try:
        model = kind.model.model_validate(fields)
    except ValidationError as error:
        raise BadCardsError(card_faults(error, kind.field, fields)) from None
    if faults := list(rules.faults_within(model)):
        raise BadCardsError(faults)
    return Card(
        kind.id, model.model_dump(mode="json", by_alias=True, exclude_defaults=True), parent
    )


def kind_of(rules: CardRules, card: Card) -> CardKind:
    return next(kind for kind in rules.kinds if kind.id == card.kind)


def model_of(rules: CardRules, card: Card) -> BaseModel:
    return kind_of(rules, card).model.model_validate(card.fields)


def free_id(like: str, taken: Container[str]) -> str:
    if like not in taken:
        return like
    stem = re.sub(r"-\d+$", "", like)[:_MAX_STEM_LENGTH].rstrip("-")
    return next(free for n in count(2) if (free := f"{stem}-{n}") not in taken)


def with_id(card: Card, card_id: str) -> Card:
    return Card(card.kind, card.fields | {"id": card_id}, card.parent)


def names_in(cards: Iterable[Card]) -> dict[str, str]:
    return {card.id: card.fields["name"] for card in cards if "name" in card.fields}


def face_of(rules: CardRules, card: Card, names: Mapping[str, str] | None = None) -> Face:
    """Without the `names_in` its set, the card's lines mention other cards by their ids."""
    if names and rules.face_with_names:
        return rules.face_with_names(model_of(rules, card), names)
    return rules.face(model_of(rules, card))


def flaws_of(rules: CardRules, cards: Iterable[Card]) -> list[Fault]:
    return [flaw for card in cards for flaw in rules.flaws_within(model_of(rules, card))]


def cards_of(rules: CardRules, document: CardDocument) -> list[Card]:
    """List a document's cards, each before those inside it, or raise `BadCardsError`."""
    model = parsed(rules.schema, document)
    plain = model.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    tops = (kind for kind in rules.kinds if kind.parent is None)
    return [
        card for kind in tops for card in _unpacked(rules, kind, plain.get(kind.field, ()), None)
    ]


def document_of(rules: CardRules, cards: Sequence[Card]) -> dict[str, Any]:
    """Undo `cards_of`, leaving out the bench.

    Raise `BadCardsError` if a card is `misplaced`, or holds too many others.
    """
    bench = benched(rules, cards)
    dealt = [card for card in cards if card.id not in bench]
    if faults := [*misplaced(rules, cards), *_miscounts(rules, dealt)]:
        raise BadCardsError(faults)
    inside: defaultdict[tuple[str, str | None], list[Card]] = defaultdict(list)
    for card in dealt:
        inside[card.kind, card.parent].append(card)

    def packed(kind: CardKind, parent: str | None) -> Any:
        members = [
            card.fields | {child.field: packed(child, card.id) for child in rules.children(kind)}
            for card in inside[kind.id, parent]
        ]
        return members[0] if kind.per_parent == 1 else members

    parts = {kind.field: packed(kind, None) for kind in rules.kinds if kind.parent is None}
    # A list that came with a later release must not change the bytes of a set that has none.
    fields = rules.schema.model_fields
    kept = {name: part for name, part in parts.items() if part or fields[name].is_required()}
    return {"format": fields["format"].default, **kept}


def _unpacked(rules: CardRules, kind: CardKind, members: Any, parent: str | None) -> Iterator[Card]:
    children = {child.field: child for child in rules.children(kind)}
    for fields in [members] if kind.per_parent == 1 else members:
        own = {name: value for name, value in fields.items() if name not in children}
        yield Card(kind.id, own, parent)
        for name, child in children.items():
            yield from _unpacked(rules, child, fields[name], fields["id"])


def in_document_order(rules: CardRules, cards: Sequence[Card]) -> list[Card]:
    """Kind by kind, and each card before those inside it, as `cards_of` lists them."""
    ranks = {kind.id: rank for rank, kind in enumerate(rules.kinds)}
    places = {card.id: (ranks[card.kind], at) for at, card in enumerate(cards)}
    return sorted(cards, key=lambda card: (places[card.parent or card.id], ranks[card.kind]))


def in_their_places(placed: Iterable[tuple[Card, int | None]]) -> list[Card]:
    """Order cards among those of their kind and parent. One with no place takes a free one."""
    groups: defaultdict[tuple[str, str | None], list[tuple[Card, int | None]]] = defaultdict(list)
    for card, place in placed:
        groups[card.kind, card.parent].append((card, place))
    numbered: list[tuple[int, Card]] = []
    for group in groups.values():
        free = filterfalse({place for _, place in group}.__contains__, count(1))
        numbered += ((next(free) if place is None else place, card) for card, place in group)
    return [card for _, card in sorted(numbered, key=itemgetter(0))]


def benched(rules: CardRules, cards: Sequence[Card]) -> set[str]:
    """Return the ids of what isn't dealt: spare cards, and unfinished ones with those in them."""
    inner = {kind.id: kind for kind in rules.kinds if kind.parent}
    held = Counter((card.kind, card.parent) for card in cards)
    unfinished = {
        card.id
        for card in cards
        for kind in inner.values()
        if kind.parent == card.kind and held[kind.id, card.id] < (kind.per_parent or 0)
    }
    spare = {card.id for card in cards if card.kind in inner and card.parent is None}
    return spare | {card.id for card in cards if (card.parent or card.id) in unfinished}


def with_causes(rules: CardRules, cards: Sequence[Card], faults: Sequence[Fault]) -> list[Fault]:
    """Where a whole list is at fault, as when it is too short, name its unfinished cards too."""
    parts, bench = {fault.part for fault in faults if not fault.card}, benched(rules, cards)
    causes = (
        Fault(fault.part, fault.card, "", f"is on the bench, as it {fault.problem}")
        for fault in _miscounts(rules, [card for card in cards if card.id in bench])
        if fault.part in parts
    )
    return [*faults, *causes]


def misplaced(rules: CardRules, cards: Sequence[Card]) -> Iterator[Fault]:
    """Yield what not even a draft may have: a repeated id, or a parent that isn't there."""
    keys: set[tuple[str | None, str | None]] = {card.key for card in cards}
    seen: set[str] = set()
    for card in cards:
        kind = kind_of(rules, card)
        if card.id in seen:
            yield Fault(kind.field, card.id, "id", "is already taken")
        seen.add(card.id)
        if card.parent and (kind.parent, card.parent) not in keys:
            problem = f"needs the id of a {kind.parent} in this set" if kind.parent else "has none"
            yield Fault(kind.field, card.id, "parent", problem)


def _miscounts(rules: CardRules, cards: Sequence[Card]) -> Iterator[Fault]:
    held = Counter((card.kind, card.parent) for card in cards)
    for card in cards:
        kind = kind_of(rules, card)
        for child in rules.children(kind):
            found = held[child.id, card.id]
            if child.per_parent not in (None, found):
                things = child.name if child.per_parent == 1 else child.plural
                problem = f"needs {child.per_parent} {things}, not {found}"
                yield Fault(kind.field, card.id, "", problem)


def extras_in(rules: CardRules, cards: Sequence[Card]) -> list[Card]:
    """Return the cards that a game with the default options leaves out, and those inside them."""
    tops = {c.id for c in cards if c.parent is None and rules.is_extra(model_of(rules, c))}
    return [card for card in cards if (card.parent or card.id) in tops]
