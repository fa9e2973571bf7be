"""What every card is made of, and how its JSON Schema speaks to the workshop's editor.

The editor starts a field with its first example, if it has one.
"""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Final, Literal, TypeAlias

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

LONGEST_NAME: Final = 40
LONGEST_PARAGRAPH: Final = 400

# For fields that many models have. Any other is titled by itself, or else by its name.
TITLES: Final = {
    "op": "Step",
    "target": "Who",
    "count": "How many",
    "optional": "May be declined",
    "prompt": "Question",
}


def _tell_the_editor(schema: JsonDict, model: type["Model"]) -> None:
    hints: dict[str, Any] = {
        "x-sentence": model.reads,
        "x-also": model.also,
        "x-assumes": model.assumes,
        "x-implies": model.implies,
        "x-idioms": model.idioms,
        "x-guesses": model.guesses,
        "x-counts-as": [*model.counts_as],
    }
    schema |= {key: hint for key, hint in hints.items() if hint}


class Model(BaseModel):
    """Card data is immutable, and a misspelt field is a fault rather than a silent no-op."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        field_title_generator=lambda name, _: TITLES.get(name, name.replace("_", " ").capitalize()),
        json_schema_extra=_tell_the_editor,
    )

    reads: ClassVar[str] = ""
    """A step's sentence in the editor, as in ``draw {count} card(|s)[, plus {plus}]``."""
    also: ClassVar[str] = ""
    """Other words that people type for it."""
    assumes: ClassVar[Mapping[str, str]] = {}
    """What the fields of the steps inside it start with."""
    implies: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """What its own fields start with, by the first word that was typed."""
    idioms: ClassVar[Mapping[str, str]] = {}
    """JavaScript patterns for what people type, each with plainer words to read in its place."""
    guesses: ClassVar[Mapping[str, str]] = {}
    """The same, but only for words that make no sense as they are."""
    counts_as: ClassVar[tuple[str, ...]] = ()
    """The editor puts some steps inside the one that `x-inside` names, or else one like this."""


MINOR: Final[JsonDict] = {"x-minor": True}
"""For a field that the editor folds away, since few authors need it."""


def labelled(labels: Mapping[Any, str], hints: JsonDict | None = None, **field: Any) -> Any:
    """Return a `Field` whose values the editor shows by these labels."""
    return Field(json_schema_extra={"x-labels": {**labels}, **(hints or {})}, **field)


def clause(words: str) -> JsonDict:
    """For a field that many steps have: how it reads at the end of their sentences."""
    return {"x-clause": words}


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


_SLUG = r"^[a-z0-9]+(-[a-z0-9]+)*$"
_SLUG_IN_WORDS = pattern_in_words(
    "should be small letters and digits, joined by hyphens, like big-stomp-2"
)
Slug = Annotated[str, StringConstraints(pattern=_SLUG, max_length=40), _SLUG_IN_WORDS]
Id = Annotated[Slug, Field(description="Short and unique, like big-stomp. Players never see it.")]
Art = Annotated[
    str,
    StringConstraints(pattern=_SLUG, max_length=80),  # A built creature's name lists its parts.
    _SLUG_IN_WORDS,
    Field(title="Picture", examples=["claw-slashes"], json_schema_extra={"x-widget": "art"}),
]
OptionalArt = Annotated[Art | None, Field(title="Picture")]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME),
    AfterValidator(_storable),
]
Line = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=140),
    AfterValidator(_storable),
]
Paragraph = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_PARAGRAPH),
    AfterValidator(_storable),
]
Wording = Annotated[
    Paragraph | None,
    Field(
        title="Your own wording",
        description="Players read this in place of the generated text. It changes no rule.",
        json_schema_extra={"x-widget": "wording"},
    ),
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


def worded(generated: str, wording: str | None) -> tuple[str, str]:
    """Return what players read and, if that is the author's wording, what it stands for."""
    return (wording, generated or "Nothing.") if wording else (generated, "")
