"""The lobby's form, made from a game's options model. It leaves out those with ``x-hidden``."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel

from app.engine.game import TableOptions


class Choice(NamedTuple):
    value: str | int | bool | None
    label: str


class OptionField(NamedTuple):
    name: str
    title: str
    description: str
    choices: tuple[Choice, ...]
    chosen: Choice


def option_fields(options: TableOptions) -> tuple[OptionField, ...]:
    values = options.spelt_out().model_dump(mode="json")
    return tuple(
        OptionField(name, field["title"], field["description"], choices, _choice(values[name]))
        for name, field, choices in _fields(type(options))
    )


def preset_choices(
    options: TableOptions, presets: Mapping[str, Mapping[str, Any]]
) -> tuple[Choice, ...]:
    values = options.spelt_out().model_dump(mode="json").items()
    return tuple(Choice(preset.items() <= values, name) for name, preset in presets.items())


@cache
def _fields(model: type[BaseModel]) -> list[tuple[str, Mapping[str, Any], tuple[Choice, ...]]]:
    return [
        (name, field, tuple(map(_choice, _values(field))))
        for name, field in model.model_json_schema()["properties"].items()
        if not field.get("x-hidden")
    ]


def _values(schema: Mapping[str, Any]) -> list[Any]:
    """List all that a field's JSON schema allows. Nothing in a lobby is typed."""
    match schema:
        case {"anyOf": alternatives}:
            values = [value for alternative in alternatives for value in _values(alternative)]
            return sorted(values, key=lambda value: value is not None)
        case {"enum": values}:
            return list(values)
        case {"type": "null"}:
            return [None]
        case {"type": "boolean"}:
            return [False, True]
        case {"type": "integer", "minimum": least, "maximum": most}:
            return list(range(least, most + 1))
    raise TypeError(f"The lobby has no control for an option like {schema}.")


def _choice(value: str | int | bool | None) -> Choice:
    if value is None:
        return Choice(value, "Auto")
    if isinstance(value, bool):
        return Choice(value, "On" if value else "Off")
    return Choice(value, str(value).capitalize())
