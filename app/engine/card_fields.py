"""What every card is made of, and how its JSON Schema speaks to the workshop's forms.

A form starts a field with its first example, if it has one.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic.config import JsonDict

from app.engine.words import capitalised

# For fields that many models have. Any other is titled by itself, or else by its name.
TITLES: Final = {
    "op": "Step",
    "target": "Who",
    "count": "How many",
    "optional": "May be declined",
    "prompt": "Question",
}


class Model(BaseModel):
    """Card data is immutable, and a misspelt field is a fault rather than a silent no-op."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        field_title_generator=lambda name, _: TITLES.get(name, name.capitalize()),
    )


MINOR: Final[JsonDict] = {"x-minor": True}
"""For a field that a form puts last, because it changes nothing in play."""


def labelled(labels: Mapping[Any, str], **field: Any) -> Any:
    """Return a `Field` whose values a form shows by these labels."""
    shown = {value: capitalised(label) for value, label in labels.items()}
    return Field(json_schema_extra={"x-labels": {**shown}}, **field)


def pattern_in_words(problem: str) -> WrapValidator:
    """Report a text that misses its pattern as `problem`, since few can read the pattern."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValidationError as error:
            if error.errors()[0]["type"] == "string_pattern_mismatch":
                raise ValueError(problem) from None
            raise

    return WrapValidator(validate)


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("has an invisible NUL character, which a spreadsheet can't hold")
    return text


Slug = Annotated[
    str,
    StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=40),
    pattern_in_words("should be small letters and digits, joined by hyphens, like big-stomp-2"),
]
Id = Annotated[
    Slug,
    Field(
        description="Short and unique, like big-stomp. Players never see it.",
        json_schema_extra=MINOR,
    ),
]
Art = Annotated[
    Slug, Field(title="Picture", examples=["claw-slashes"], json_schema_extra={"x-widget": "art"})
]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=40),
    AfterValidator(_storable),
]
Line = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=140),
    AfterValidator(_storable),
]

Origin: TypeAlias = Literal["rulebook", "partly", "original"]
ORIGINS: dict[Origin, str] = {
    "rulebook": "its rules are as printed",
    "partly": "partly printed, partly made up",
    "original": "made up",
}


class Card(Model):
    id: Id
    origin: Annotated[Origin, labelled(ORIGINS), Field(json_schema_extra=MINOR)] = "original"
