"""A fault in the words of the editor's form, rather than the names that a card file uses."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import BaseModel

from app.cardsets.cards import Card, face_of, model_of
from app.engine.card_kinds import CardRules, Fault


def in_form_words(
    rules: CardRules, fault: Fault, card: Card | None, names: Mapping[str, str]
) -> Fault:
    """`card` is the one that the fault lies in, if it lies in one. `names` are its set's."""
    glossary = _glossary(rules.schema)

    def named(match: re.Match[str]) -> str:
        """All that is left of a removed card is its id, which was made from its name."""
        word = match[1]
        return f"“{glossary.get(word) or names.get(word) or word.replace('-', ' ').title()}”"

    fault = replace(fault, problem=re.sub("`([^`]+)`", named, fault.problem))
    if card is None:
        return replace(fault, field=glossary.get(fault.field, fault.field))
    field = ", ".join(_headings(model_of(rules, card), fault.field))
    return replace(fault, field=field, name=face_of(rules, card).name)


def problem_in_form_words(model: type[BaseModel], problem: str) -> str:
    """Replace each name in backticks."""
    glossary = _glossary(model)
    return re.sub("`([^`]+)`", lambda name: f"“{glossary.get(name[1], name[1])}”", problem)


def _headings(node: Any, path: str) -> Iterator[str]:
    """Follow a path such as ``effects.0.target`` down the form."""
    first = 1
    for key in path.split(".") if path else ():
        if isinstance(node, tuple):
            node = node[int(key)]
            yield f"{'step' if hasattr(node, 'op') else 'number'} {first + int(key)}"
        elif field := type(node).model_fields.get(key):
            node, extra = getattr(node, key), field.json_schema_extra
            first = int(str(extra.get("x-count-from", 1))) if isinstance(extra, dict) else 1
            yield str(field.title)


@cache
def _glossary(model: type[BaseModel]) -> Mapping[str, str]:
    """The form's words for the name of each field, value and kind of step."""
    schema = model.model_json_schema()
    values, names = dict[str, str](), dict[str, str]()
    for shape in (schema, *schema.get("$defs", {}).values()):
        for name, field in shape.get("properties", {}).items():
            values |= field.get("x-labels", {})
            if "const" in field:
                names[field["const"]] = shape["title"]
            elif "title" in field:
                # Steps that all have the field may each call it something else.
                names.setdefault(name, field["title"])
    return names | values
