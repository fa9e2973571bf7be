"""A card set as one JSON document."""

import json
from collections.abc import Sequence
from typing import Any

from app.cardsets.cards import (
    Card,
    cards_of,
    document_of,
    in_document_order,
    in_their_places,
    model_of,
)
from app.cardsets.formats.encoding import decoded
from app.cardsets.formats.json_bench import BENCH_KEY, add_bench_to_schema, read_bench, write_bench
from app.cardsets.formats.limits import (
    MAX_CARDS,
    MAX_DEPTH,
    MAX_VALUES,
    TOO_DEEP,
    TOO_MANY_CARDS,
    OtherGameError,
    UnreadableError,
)
from app.engine.card_kinds import CardKind, CardRules
from app.engine.game import BadCardsError
from app.engine.title import Title
from app.nesting import is_nested_deeper

SCHEMA_KEY = "$schema"
"""Tells an editor where the JSON Schema is. It is no part of the set."""
GAME_KEY = "game"
"""Nor is this, so a revision's hash doesn't cover it."""


def json_schema(title: Title) -> dict[str, Any]:
    schema = title.cards.schema.model_json_schema()
    schema["properties"][GAME_KEY] = {"const": title.id, "type": "string"}
    schema["properties"][SCHEMA_KEY] = {"type": "string"}
    add_bench_to_schema(title.cards, schema)
    schema["description"] = "A whole card set."
    return {SCHEMA_KEY: "https://json-schema.org/draft/2020-12/schema", **schema}


def write_json(title: Title, cards: Sequence[Card]) -> bytes:
    document = {GAME_KEY: title.id, **document_of(title.cards, cards)}
    if bench := write_bench(title.cards, cards):
        document[BENCH_KEY] = bench
    return f"{json.dumps(document, indent=2, ensure_ascii=False)}\n".encode()


def parse_json(data: bytes, encoding: str | None = None) -> Any:
    text = decoded(data, encoding)
    if is_nested_deeper(text, MAX_DEPTH):
        raise UnreadableError(TOO_DEEP)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno}, column {error.colno}: is not JSON: {error.msg}"
    except ValueError:
        problem = "has a number with too many digits"
    raise UnreadableError(problem)


def cards_in(title: Title, document: object) -> list[Card]:
    """List the cards of a document from outside. Raise `BadCardsError` for faulty ones."""
    rules = title.cards
    if not isinstance(document, dict):
        parts = ", ".join(rules.parts)
        raise UnreadableError(f"is not a whole set, which is one object with {parts}")
    if not isinstance(game := document.get(GAME_KEY, title.id), str) or not game:
        raise UnreadableError(f'{GAME_KEY}: should be the id of a game, such as "{title.id}"')
    if game != title.id:
        raise OtherGameError(game)
    top_kinds = (kind for kind in rules.kinds if not kind.parent)
    bench = document.get(BENCH_KEY, [])
    spare = len(bench) if isinstance(bench, list) else 0
    if spare + sum(_count_cards(rules, kind, [document]) for kind in top_kinds) > MAX_CARDS:
        raise UnreadableError(TOO_MANY_CARDS)
    if _count_values(document) > MAX_VALUES:
        raise UnreadableError(f"has more than {MAX_VALUES:,} values")
    own = {
        key: part for key, part in document.items() if key not in (SCHEMA_KEY, GAME_KEY, BENCH_KEY)
    }
    cards = cards_of(rules, own)
    if faults := [fault for card in cards for fault in rules.faults_within(model_of(rules, card))]:
        raise BadCardsError(faults)
    cards = in_their_places([*((card, None) for card in cards), *read_bench(rules, bench)])
    document_of(rules, cards)  # Refuses an id that is used twice.
    return in_document_order(rules, cards)


def _count_cards(rules: CardRules, kind: CardKind, holders: list[Any]) -> int:
    """Count the cards of a kind, and those inside them, before any time is spent on one."""
    held = (holder.get(kind.field, []) for holder in holders if isinstance(holder, dict))
    cards = [card for some in held for card in (some if isinstance(some, list) else [some])]
    return len(cards) + sum(_count_cards(rules, child, cards) for child in rules.children(kind))


def _count_values(node: object) -> int:
    inside = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return len(inside) + sum(map(_count_values, inside))


def _number(text: str) -> float:
    """JSON has one kind of number, so 2.0 is 2."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would silently keep the last of two equal keys."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            card = f"{found['id']}: " if isinstance(found.get("id"), str) else ""
            raise UnreadableError(f"{card}{key}: is given twice")
        found[key] = value
    return found
