"""What a model's JSON Schema says about columns, and about the meaning of typed words."""

import re
from collections.abc import Container, Iterator
from typing import Any, TypeAlias

from pydantic import BaseModel

from app.cardsets.formats.notation import Bare

Schema: TypeAlias = dict[str, Any]

SCALARS = ("string", "integer", "number", "boolean")
WHOLE = re.compile(r"([+-]?\d{1,30})(?:[.,]0{1,2})?")  # Not 1.000, which may be a thousand.
SCIENTIFIC = re.compile(r"[+-]?\d(\.\d+)?[eE]\+?\d+")
DECIMAL = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?")
# A spreadsheet writes TRUE and FALSE in its own language.
TRUTHS = {
    **dict.fromkeys(["true", "yes", "y", "x", "1", "1.0", "wahr", "vrai", "verdadero"], True),
    **dict.fromkeys(["false", "no", "n", "0", "0.0", "falsch", "faux", "falso"], False),
}


class Shape:
    """The shape of one kind of card."""

    def __init__(self, model: type[BaseModel]) -> None:
        self._schema = model.model_json_schema()
        self.columns = dict(self._columns(self._resolved(self._schema), "", ()))
        """Each column's name, such as ``device.name``, and whether it holds one plain value."""

    def typed(self, fields: dict[str, Any]) -> Any:
        """Turn words into what the schema wants. What doesn't fit is left for it to refuse."""
        return self._typed(fields, self._schema)

    def _columns(
        self, holder: Schema, prefix: str, outer: tuple[Schema, ...]
    ) -> Iterator[tuple[str, bool]]:
        for name, field in holder["properties"].items():
            first, *others = self._options(field)
            # An empty cell means the default, so any other null has to be spelled out in YAML.
            if field.get("default", ...) is None:
                others = [option for option in others if option.get("type") != "null"]
            if not others and first.get("required") and first not in outer:
                yield from self._columns(first, f"{prefix}{name}.", (*outer, first))
            else:
                yield prefix + name, not others and first.get("type") in SCALARS

    def _resolved(self, schema: Schema) -> Schema:
        name = schema.get("$ref", "").rpartition("/")[2]
        return self._schema["$defs"][name] if name else schema

    def _options(self, schema: Schema, value: object = None) -> list[Schema]:
        """List the members of a union: only the one that the value names, if it names one."""
        schema = self._resolved(schema)
        if isinstance(value, dict) and (tags := schema.get("discriminator")):
            tag = value.get(tags["propertyName"])
            member = isinstance(tag, str) and tags["mapping"].get(_choice(tag, tags["mapping"]))
            return self._options({"$ref": member} if member else {}, value)
        members = schema.get("anyOf") or schema.get("oneOf", ())
        return [option for member in members for option in self._options(member, value)] or [schema]

    def _typed(self, value: Any, schema: Schema) -> Any:
        options = self._options(schema, value)
        if isinstance(value, dict):
            fitting = (o for o in options if value.keys() <= o.get("properties", {}).keys())
            holder = next(fitting, options[0])
            known: dict[str, Schema] = holder.get("properties", {})
            extra = holder.get("additionalProperties")
            rest = extra if isinstance(extra, dict) else {}
            return {key: self._typed(inner, known.get(key, rest)) for key, inner in value.items()}
        if isinstance(value, list):
            array = next((option for option in options if option.get("type") == "array"), {})
            fixed: dict[int, Schema] = dict(enumerate(array.get("prefixItems", ())))
            others: Schema = array.get("items", {})
            return [self._typed(inner, fixed.get(at, others)) for at, inner in enumerate(value)]
        return value if value is None else _scalar(value, options)


def whole_number(word: str) -> int | None:
    word = word.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")  # From autocorrect.
    if whole := WHOLE.fullmatch(word):
        return int(whole[1])
    if SCIENTIFIC.fullmatch(word) and float(word).is_integer():
        return int(float(word))
    return None


def _scalar(word: str, options: list[Schema]) -> object:
    types = {option.get("type") for option in options}
    if None in types:
        types = set(SCALARS)
    if isinstance(word, Bare) or "string" not in types:
        if "integer" in types and (whole := whole_number(word)) is not None:
            return whole
        if "number" in types and DECIMAL.fullmatch(word):
            return float(word)
        truths = {"true": True, "false": False} if "string" in types else TRUTHS
        if "boolean" in types and word.lower() in truths:
            return truths[word.lower()]
    choices = [choice for option in options for choice in option.get("enum", [option.get("const")])]
    return _choice(str(word), choices)


def _choice(word: str, choices: Container[object]) -> str:
    """Spreadsheets like to capitalise a word as it is typed."""
    return word.lower() if word not in choices and word.lower() in choices else word
