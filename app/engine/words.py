"""Small helpers for putting any game into words."""

import re
from collections.abc import Iterable
from functools import cache

from msgspec.structs import asdict

from app.engine.game import Event, LogEntry


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def counted_dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def log_entry(event: Event, text: str, why: str = "") -> LogEntry:
    """Its kind is the event's class in snake case, and its facts are the event's fields."""
    return LogEntry(_kind(type(event).__name__), text, why, asdict(event))


@cache
def _kind(class_name: str) -> str:
    return re.sub(r"\B([A-Z])", r"_\1", class_name).lower()
