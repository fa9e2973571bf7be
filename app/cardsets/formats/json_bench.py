"""The bench in a JSON file: a flat list, since its cards don't fit the set's nesting."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec

from app.cardsets.cards import Card, benched, in_document_order, valid_card
from app.cardsets.formats.limits import UnreadableError
from app.engine.card_kinds import CardKind, CardRules

BENCH_KEY = "bench"


class _Entry(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    parent: str | None = None
    place: int | None = None
    """Of an unfinished card among all of its kind, where it will be once it is finished."""
    card: dict[str, Any]


def write_bench(rules: CardRules, cards: Sequence[Card]) -> list[dict[str, Any]]:
    bench, parents = benched(rules, cards), {kind.parent for kind in rules.kinds}
    entries, places = [], Counter[str]()
    for card in in_document_order(rules, cards):
        places[card.kind] += 1
        if card.id in bench:
            place = places[card.kind] if card.kind in parents else None
            entry = _Entry(kind=card.kind, parent=card.parent, place=place, card=card.fields)
            entries.append(msgspec.to_builtins(entry))
    return entries


def read_bench(rules: CardRules, written: object) -> list[tuple[Card, int | None]]:
    """Return each card with its place. Raise `BadCardsError` for a faulty one."""
    try:
        entries = msgspec.convert(written, list[_Entry])
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UnreadableError(f"{BENCH_KEY}: {error!s:.200}") from None
    kinds = {kind.id: kind for kind in _kinds_on_a_bench(rules)}
    for entry in entries:
        if entry.kind not in kinds:
            fits = f"it takes: {', '.join(kinds)}" if kinds else "this game has none"
            raise UnreadableError(f"{BENCH_KEY}: can't hold a {entry.kind!r:.40}; {fits}")
    return [(valid_card(rules, kinds[e.kind], e.card, e.parent), e.place) for e in entries]


def add_bench_to_schema(rules: CardRules, schema: dict[str, Any]) -> None:
    entries = []
    for kind in _kinds_on_a_bench(rules):
        # A parent without the cards inside it appears nowhere else in a set.
        own = {key: part for key, part in kind.model.model_json_schema().items() if key != "$defs"}
        schema["$defs"].setdefault(kind.model.__name__, own)
        where = {"parent": {"type": "string"}} if kind.parent else {"place": {"type": "integer"}}
        card = {"$ref": f"#/$defs/{kind.model.__name__}"}
        entries.append(
            {
                "type": "object",
                "properties": {"kind": {"const": kind.id}, **where, "card": card},
                "required": ["kind", "card"],
                "additionalProperties": False,
            }
        )
    if entries:
        about = "Spare and unfinished cards, which are not dealt."
        bench = {"description": about, "type": "array", "items": {"oneOf": entries}}
        schema["properties"][BENCH_KEY] = bench


def _kinds_on_a_bench(rules: CardRules) -> list[CardKind]:
    return [kind for kind in rules.kinds if kind.parent or rules.children(kind)]
