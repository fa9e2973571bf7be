"""What the workshop knows of a game's cards. Its forms, files and lists are all made from this."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Literal, get_args

from msgspec import Struct, field
from msgspec.structs import force_setattr
from pydantic import BaseModel

PLAY = {"play": "Play this card"}


@dataclasses.dataclass(frozen=True)
class Fault:
    """One thing wrong with a card set."""

    part: str
    card: str
    field: str
    problem: str
    name: str = ""
    """The card's, once the workshop has worded the fault."""


class CardKind(Struct, frozen=True):
    """A kind of card. Every card has an `id`."""

    id: str
    model: type[BaseModel]
    """The card's own fields, without the cards that lie inside it."""
    name: str = ""
    """By default its id."""
    plural: str = ""
    """By default its name and an s."""
    field: str = ""
    """Where such cards lie in the set, or in their `parent`. By default its id and an s."""
    parent: str | None = None
    per_parent: int | None = None
    """How many a parent holds. A single one is held bare, not in a list.

    A parent with fewer, and such a card with no parent, rest on the workshop's bench.
    """
    serves: Literal["player", "foes"] | None = None
    """Who gains if such a card is strong. A map or a plot card is on nobody's side."""
    powers: tuple[str, ...] = ()
    """The fields that say what it does, if the lab can swap them for another such card's."""
    is_ordered: bool = False
    """Whether their order in the set matters in play."""

    def __post_init__(self) -> None:
        force_setattr(self, "name", self.name or self.id)
        force_setattr(self, "plural", self.plural or f"{self.name}s")
        force_setattr(self, "field", self.field or f"{self.id}s")

    @property
    def has_wording(self) -> bool:
        """Whether it has one, or its sides do."""
        sides = (
            side for own in self.model.model_fields.values() for side in get_args(own.annotation)
        )
        return any(
            "wording" in getattr(model, "model_fields", ()) for model in (self.model, *sides)
        )


class Face(Struct, frozen=True):
    """A card as players read it."""

    name: str
    lines: tuple[tuple[str, str], ...]
    """Its text, each line after its label, which may be empty."""
    art: str = ""
    tagline: str = ""
    facts: dict[str, Any] = {}
    """Whatever else the game's template needs to draw it."""
    tryouts: dict[str, str] = field(default_factory=PLAY.copy)
    """The ways in which `Game.setup_for` can bring it into play, each with its button's label."""
    really: str = ""
    """The generated text that the author's wording stands for, if it has any."""


def filled(lines: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Leave out of a face's lines those that have no text."""
    return tuple((label, text) for label, text in lines if text)


def in_one_line(lines: Iterable[tuple[str, str]]) -> str:
    return " ".join(f"{label}: {text}" if label else text for label, text in filled(lines))


def plain_face(card: BaseModel) -> Face:
    """The name and the picture, and every other field under its title."""
    shown = card.model_dump(exclude={"id", "origin"})
    name, art, fields = shown.pop("name"), shown.pop("art", ""), type(card).model_fields
    lines = tuple((fields[key].title or key, str(value)) for key, value in shown.items())
    return Face(name, lines, art, facts=shown)


def no_faults(_cards: object) -> Iterable[Fault]:
    return ()


def never(_card: object) -> bool:
    return False


@dataclasses.dataclass(frozen=True)
class CardRules:
    schema: type[BaseModel]
    """A whole set. Its `format` field numbers the format, and each other field is a list."""
    kinds: tuple[CardKind, ...]
    """Parents come before their children."""
    face: Callable[[Any], Face] = plain_face
    """Read a card of some kind's model, even a faulty one: a later release may check more."""
    faults_within: Callable[[Any], Iterable[Fault]] = no_faults
    """What is wrong with such a card, beyond its model, whatever set it is in."""
    flaws_within: Callable[[Any], Iterable[Fault]] = no_faults
    """Faults that stop a card from being saved or published, but not from being read or played."""
    face_with_names: Callable[[Any, Mapping[str, str]], Face] | None = None
    """If cards mention others: read one, given the names in its set by their ids."""
    faults_between: Callable[[Any], Iterable[Fault]] = no_faults
    """What is wrong with a whole set whose ids differ and whose lists are of a fit length."""
    optional: tuple[str, ...] = ()
    """The lists that may be empty."""
    is_extra: Callable[[Any], bool] = never
    """Whether a game with the default options leaves out a card that has no parent."""
    most: int | None = None
    """How many cards a list has room for."""
    reserved_ids: tuple[str, ...] = ()
    """No new card gets one of these."""
    starters: Mapping[str, Mapping[str, object]] = dataclasses.field(
        default_factory=dict, hash=False
    )
    """By the id of a kind, and then by their labels: fields with which a new card may begin."""

    @property
    def parts(self) -> tuple[str, ...]:
        """The lists in a set's document."""
        return tuple(kind.field for kind in self.kinds if kind.parent is None)

    def kind(self, kind_id: str) -> CardKind | None:
        return next((kind for kind in self.kinds if kind.id == kind_id), None)

    def children(self, parent: CardKind) -> list[CardKind]:
        return [kind for kind in self.kinds if kind.parent == parent.id]

    def members(
        self, holder: BaseModel, parent: str | None = None
    ) -> Iterator[tuple[CardKind, Any]]:
        """Yield every card of a set with its kind, and each before the cards inside it."""
        kinds = {kind.field: kind for kind in self.kinds if kind.parent == parent}
        for name, held in holder if kinds else ():
            if kind := kinds.get(name):
                for card in [held] if kind.per_parent == 1 else held:
                    yield kind, card
                    yield from self.members(card, kind.id)
