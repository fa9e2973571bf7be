"""A card set as one JSON document."""

import json
from collections.abc import Sequence
from typing import Any

from app.cardsets.cards import Card, cards_of, document_of, face_of
from app.cardsets.formats.limits import (
    DEEPEST,
    MOST_CARDS,
    TOO_DEEP,
    TOO_MANY_CARDS,
    UnreadableError,
)
from app.engine.card_kinds import CardKind, CardRules
from app.engine.game import BadCardsError, Fault

SCHEMA_KEY = "$schema"
"""Tells an editor where the JSON Schema is. It is no part of the set."""


def json_schema(rules: CardRules) -> dict[str, Any]:
    schema = rules.schema.model_json_schema()
    schema["properties"][SCHEMA_KEY] = {"type": "string"}
    schema["description"] = "A whole card set."
    return {SCHEMA_KEY: "https://json-schema.org/draft/2020-12/schema", **schema}


def write_json(rules: CardRules, cards: Sequence[Card]) -> bytes:
    return f"{json.dumps(document_of(rules, cards), indent=2, ensure_ascii=False)}\n".encode()


def parse_json(data: bytes) -> Any:
    try:
        # Given bytes, json detects UTF-16 and a byte-order mark, as Windows editors write them.
        return json.loads(data, object_pairs_hook=_without_repeats, parse_float=_number)
    except UnicodeDecodeError:
        problem = "is not UTF-8 text; save it again as UTF-8"
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno}, column {error.colno}: is not JSON: {error.msg}"
    except RecursionError:
        problem = TOO_DEEP
    except ValueError:
        problem = "has a number with too many digits"
    raise UnreadableError(problem)


def cards_in(rules: CardRules, document: object) -> list[Card]:
    """List the sound cards of a document from outside. Raise `BadCardsError` for faulty ones."""
    if not isinstance(document, dict):
        parts = ", ".join(rules.parts)
        raise UnreadableError(f"is not a whole set, which is one object with {parts}")
    if sum(_count(rules, kind, [document]) for kind in rules.kinds if not kind.parent) > MOST_CARDS:
        raise UnreadableError(TOO_MANY_CARDS)
    for part in rules.parts:
        for card in _listed(document.get(part)):
            if isinstance(card, dict) and _is_too_deep(card):
                name = card["id"] if isinstance(card.get("id"), str) else ""
                raise BadCardsError([Fault(part, name, "", TOO_DEEP)])
    cards = cards_of(rules, {key: part for key, part in document.items() if key != SCHEMA_KEY})
    faults: list[Fault] = []
    for card in cards:
        try:
            face_of(rules, card)
        except BadCardsError as error:
            faults += error.faults
    if faults:
        raise BadCardsError(faults)
    document_of(rules, cards)  # Refuses an id that is used twice.
    return cards


def _count(rules: CardRules, kind: CardKind, holders: list[Any]) -> int:
    """Count the cards of a kind, and those inside them, before any time is spent on one."""
    held = (holder.get(kind.field, []) for holder in holders if isinstance(holder, dict))
    cards = [card for some in held for card in _listed(some)]
    return len(cards) + sum(_count(rules, child, cards) for child in rules.children(kind))


def _listed(cards: Any) -> list[Any]:
    return cards if isinstance(cards, list) else [cards]


def _is_too_deep(card: dict[str, Any]) -> bool:
    level: list[Any] = [card]
    for _ in range(DEEPEST):
        insides = (node.values() if isinstance(node, dict) else node for node in level)
        level = [node for inside in insides for node in inside if isinstance(node, dict | list)]
    return bool(level)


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
