"""Find a card set's faults, each named by its card and its field."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from app.engine.card_kinds import CardRules, Fault
from app.engine.game import BadCardsError, CardDocument

SetT = TypeVar("SetT", bound=BaseModel)

PLAIN_WORDS = {
    "missing": "is missing",
    "extra_forbidden": "is not a field that belongs here",
    "tuple_type": "should be a list",
    "model_type": "should be an object in {{ }}",
    "model_attributes_type": "should be an object in {{ }}",
    "recursion_loop": "is nested too deeply",
    "too_short": "needs at least {min_length}",
    "too_long": "has room for only {max_length}",
    "string_too_short": "can't be empty",
    "string_too_long": "is longer than {max_length} characters",
    "string_unicode": "has a broken character",
    "union_tag_not_found": "needs a field {discriminator}",
    "value_error": "{error}",
}


def parsed(schema: type[SetT], document: CardDocument) -> SetT:
    """Read a set by its schema alone, or raise `BadCardsError`."""
    try:
        return schema.model_validate(document)
    except ValidationError as error:
        raise BadCardsError([_located(detail, document) for detail in _relevant(error)]) from None


def checked(rules: CardRules, document: CardDocument) -> BaseModel:
    """Read a playable set, or raise `BadCardsError` with every fault found."""
    cards = parsed(rules.schema, document)
    faults = [fault for _, card in rules.members(cards) for fault in rules.faults_within(card)]
    faults += [*_miscounts(rules, cards), *_repeated_ids(rules, cards)] or rules.faults_between(
        cards
    )
    if faults:
        raise BadCardsError(faults)
    return cards


def _miscounts(rules: CardRules, cards: BaseModel) -> Iterator[Fault]:
    for part in rules.parts:
        members = getattr(cards, part)
        if not members and part not in rules.optional:
            yield Fault(part, "", "", "needs at least one card")
        if rules.most and len(members) > rules.most:
            yield Fault(part, "", "", f"has room for only {rules.most}")


def _repeated_ids(rules: CardRules, cards: BaseModel) -> Iterator[Fault]:
    seen, part = set[str](), ""
    for kind, card in rules.members(cards):
        part = part if kind.parent else kind.field
        if card.id in seen:
            yield Fault(part, card.id, "id", "is already taken")
        seen.add(card.id)


def card_faults(error: ValidationError, part: str, fields: object) -> list[Fault]:
    """Return the faults of one card that was validated by itself."""
    details = _relevant(error)
    return [_located(d | {"loc": (part, 0, *d["loc"])}, {part: [fields]}) for d in details]


def _relevant(error: ValidationError) -> list[ErrorDetails]:
    """A list whose entries are faulty is also reported as too short, which would only mislead."""
    details = error.errors()
    parents = {detail["loc"][:end] for detail in details for end in range(len(detail["loc"]))}
    return [d for d in details if not (d["type"] == "too_short" and d["loc"] in parents)]


def _located(detail: ErrorDetails, document: CardDocument) -> Fault:
    """Follow the error's path through the document, to the innermost card on it."""
    if not detail["loc"]:
        return Fault("the set", "", "", _problem(detail))
    part, *path = detail["loc"]
    node: Any = document.get(str(part))
    card, field = "", list[str]()
    for depth, key in enumerate(path):
        if isinstance(node, dict) and key not in node and key in node.values():
            continue  # The tag of a union, such as an operation's name.
        node = node.get(key) if isinstance(node, dict) else node[key] if node else None
        field.append(str(key))
        is_card = isinstance(node, dict) and isinstance(node.get("id"), str)
        if is_card and "options" not in field:  # An option in a choice has an id too.
            card, field = node["id"], []
        elif depth == 0:
            card, field = f"card {int(key) + 1}", []
    return Fault(str(part), card, ".".join(field), _problem(detail))


def _problem(detail: ErrorDetails) -> str:
    context = detail.get("ctx", {})
    if detail["type"] == "union_tag_invalid":
        known = context["expected_tags"].replace("'", "").split(", ")
        guess = get_close_matches(context["tag"], known, n=1)
        hint = f"did you mean `{guess[0]}`?" if guess else f"use one of: {', '.join(known)}"
        field = context["discriminator"].strip("'")
        return f"`{context['tag']:.40}` is no known {field}; {hint}"
    if detail["type"] == "too_short" and context["min_length"] == 1:
        return "can't be empty"
    if detail["type"] in PLAIN_WORDS:
        return PLAIN_WORDS[detail["type"]].format(**context)
    return f"{detail['msg'].removeprefix('Input ')}, not {detail['input']!r:.40}"
