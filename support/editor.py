"""Driving the card editor in a browser."""

from pathlib import Path

PUBLISHING_MS = 60_000
BY_FORMS = Path(__file__).with_name("by_forms.js").read_text()


def one_of_each_shape(cards):
    """Leave out each card whose fields, and kinds of step, have all been seen in earlier ones."""
    seen, kept = set(), []
    for card in cards:
        if new := set(_shapes(card)) - seen:
            seen |= new
            kept.append(card)
    return kept


def _shapes(value, place=()):
    yield place, type(value)
    if isinstance(value, dict):
        tag = value.get("op") or value.get("rule")
        for name, inner in value.items():
            yield from _shapes(inner, (tag or place, name))
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _shapes(inner, place)
