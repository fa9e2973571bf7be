"""How two card sets differ, in the words that players read."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import count
from typing import Literal, NamedTuple, TypeAlias

from pydantic import ValidationError

from app.cardsets.cards import Card, Key, face_of, kind_of, names_in
from app.engine.card_kinds import CardRules
from app.picture_names import recipe_in, uploads_in

Status: TypeAlias = Literal["kept", "added", "removed"]
_MAX_COMPARED_WORDS = 500
"""In words. Matching takes quadratic time, so a longer text is shown as replaced whole."""


class Line(NamedTuple):
    label: str
    pieces: tuple[tuple[Status, str], ...]


class Difference(NamedTuple):
    change: Literal["added", "removed", "changed"]
    kind: str
    id: str
    name: str
    lines: tuple[Line, ...]


def differences(rules: CardRules, old: Sequence[Card], new: Sequence[Card]) -> list[Difference]:
    before, after = {card.key: card for card in old}, {card.key: card for card in new}
    moved = dict(_reordered(rules, old, new))
    old_names, new_names = names_in(old), names_in(new)
    found = []
    for key, card in (before | after).items():
        if (was := before.get(key)) == (now := after.get(key)) and key not in moved:
            continue
        said, says = _texts(rules, was, old_names), _texts(rules, now, new_names)
        if was and now:
            for name in _unshown_changes(rules, was, now, old_names):
                label = name.replace("_", " ").capitalize()
                label += " as stored" if said.get(label) != says.get(label) else ""
                said[label], says[label] = _raw(was, name), _raw(now, name)
        if key in moved:
            said["Place"], says["Place"] = map(str, moved[key])
        said, says = _without_hashes(said, says)
        lines = tuple(
            Line(label, tuple(_pieces(said.get(label, ""), says.get(label, ""))))
            for label in says | said
            if said.get(label) != says.get(label) and (label != "Name" or (was and now))
        )
        kind, name = kind_of(rules, card).name, face_of(rules, card).name
        found.append(
            Difference(
                "changed" if was and now else "added" if now else "removed",
                kind,
                card.id,
                name,
                lines,
            )
        )
    return found


def _without_hashes(said: dict[str, str], says: dict[str, str]) -> list[dict[str, str]]:
    """An uploaded or built picture's name means nothing to its owner."""
    old = uploads_in(" ".join(said.values()).encode())

    def in_words(text: str) -> str:
        for name in uploads_in(text.encode()):
            text = text.replace(name, "your own" if name in old else "a new one of your own")
        return f"a creature: {', '.join(recipe)}" if (recipe := recipe_in(text)) else text

    return [{label: in_words(text) for label, text in texts.items()} for texts in (said, says)]


def _reordered(
    rules: CardRules, old: Sequence[Card], new: Sequence[Card]
) -> Iterator[tuple[Key, tuple[int, int]]]:
    """Yield the cards that keep their parent but not their place, which can matter in play."""
    before, after = _places(rules, old), _places(rules, new)
    for (key, parent), place in before.items():
        if after.get((key, parent), place) != place:
            yield key, (place, after[key, parent])


def _places(rules: CardRules, cards: Sequence[Card]) -> dict[tuple[Key, str | None], int]:
    counters: defaultdict[tuple[str, str | None], Iterator[int]] = defaultdict(lambda: count(1))
    return {
        (card.key, card.parent): next(counters[card.kind, card.parent])
        for card in cards
        if card.parent or kind_of(rules, card).is_ordered
    }


def _texts(rules: CardRules, card: Card | None, names: dict[str, str]) -> dict[str, str]:
    """Return the card's text and its plain fields, by label."""
    if card is None:
        return {}
    kind, face = kind_of(rules, card), face_of(rules, card, names)
    lines: defaultdict[str, list[str]] = defaultdict(list)
    for label, text in face.lines:
        lines[label or "Text"].append(text)
    reading = {"Name": face.name, **{label: " ".join(texts) for label, texts in lines.items()}}
    shown = set(reading.values())
    for name, field in kind.model.model_fields.items():
        value = card.fields.get(field.alias or name)
        if name != "id" and isinstance(value, str | int) and value not in shown:
            hints = field.json_schema_extra
            is_id = isinstance(hints, dict) and "x-refers-to" in hints
            said = names.get(str(value), value) if is_id else "yes" if value is True else value
            reading.setdefault(field.title or name.capitalize(), str(said))
    if kind.parent:
        holder = names.get(card.parent, card.parent) if card.parent else "None: on the bench"
        reading[kind.parent.capitalize()] = holder
    return reading


def _unshown_changes(
    rules: CardRules, was: Card, now: Card, names: dict[str, str]
) -> Iterator[str]:
    """Yield each changed field that, changed alone, would leave the card reading as it did."""
    said = _texts(rules, was, names)
    for name in was.fields | now.fields:
        if _raw(was, name) == _raw(now, name):
            continue
        fields = {key: value for key, value in was.fields.items() if key != name}
        fields |= {name: now.fields[name]} if name in now.fields else {}
        try:
            if _texts(rules, Card(was.kind, fields, was.parent), names) == said:
                yield name
        except ValidationError:  # It can't change alone, so show it to be safe.
            yield name


def _raw(card: Card, name: str) -> str:
    return json.dumps(card.fields[name], ensure_ascii=False) if name in card.fields else ""


def _pieces(old: str, new: str) -> Iterator[tuple[Status, str]]:
    was, now = re.findall(r"\w+|\W", old), re.findall(r"\w+|\W", new)
    matcher = SequenceMatcher(str.isspace, was, now, autojunk=False)
    if len(was) + len(now) > _MAX_COMPARED_WORDS or matcher.ratio() < 0.6:
        steps = [("replace", 0, len(was), 0, len(now))]  # A few shared words would only confuse.
    else:
        steps = list(matcher.get_opcodes())
    for step, old_start, old_end, new_start, new_end in steps:
        if step != "equal" and old_start < old_end:
            yield "removed", "".join(was[old_start:old_end])
        if new_start < new_end:
            yield "kept" if step == "equal" else "added", "".join(now[new_start:new_end])
