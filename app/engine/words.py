"""Small helpers for putting any game into words."""

from collections.abc import Iterable


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def counted_dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(clause: str) -> str:
    return capitalised(clause) + ("" if clause.endswith(".”") else ".")
