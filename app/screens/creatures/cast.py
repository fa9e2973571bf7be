"""Reads the cast and the kit, and makes one SVG file of each creature."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from app.screens.creatures.drawing import INK, OUTLINE, Pen, shaded

FORMS = ("base", "charged", "unstable")
MOODS = ("calm", "fierce", "hurt", "dazed", "glad")
_STYLE = (
    f'fill="none" stroke="{INK}" stroke-width="{OUTLINE}" '
    'stroke-linecap="round" stroke-linejoin="round"'
)


class Creature(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each layer is lines of the kit, on a square of 100 whose bottom edge is the ground."""

    palette: str
    crop: tuple[int, int, int]
    """The left, top and side of the square that holds its face."""
    head: str
    body: str = ""
    back: str = ""
    arm: str = ""
    face: str = ""
    """Its portrait, if that isn't its head."""
    grows: bool = False
    picture: str = ""
    """For an upload, the SVG that shows it under the lines of its head."""

    @property
    def forms(self) -> tuple[str, ...]:
        return FORMS if self.grows else FORMS[:1]


@cache
def read(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _parts() -> dict[str, str]:
    kinds = ("bodies", "heads", "faces", "limbs", "extras")
    return {name: part for kind in kinds for name, part in read(f"kit/{kind}").items()}


@cache
def cast() -> dict[str, Creature]:
    """By the name that a card gives as its art."""
    return msgspec.convert(read("cast"), dict[str, Creature])


def face_id(name: str, form: str) -> str:
    return name if form == "base" else f"{form}-face"


def svg_of(name: str, creature: Creature) -> str:
    """Its face in each form as a symbol, and each layer of its body as a group."""
    pieces = (piece for form in creature.forms for piece in _pieces(name, creature, form))
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(pieces)}</svg>'


def _pieces(name: str, creature: Creature, form: str) -> Iterator[str]:
    calm, (left, top, side) = _pen(creature, form, "calm"), creature.crop
    face = creature.picture + calm.draw(creature.face or creature.head)
    yield (
        f'<symbol id="{face_id(name, form)}" viewBox="{left} {top} {side} {side}" '
        f'overflow="visible"><g {_STYLE}>{face}</g></symbol>'
    )
    for mood in MOODS:
        head = creature.picture + _pen(creature, form, mood).draw(creature.head)
        yield f'<g id="{form}-{mood}" {_STYLE}>{head}</g>'
    layers = {"aura": "aura", "back": creature.back, "body": creature.body, "arm": creature.arm}
    for layer, lines in layers.items():
        yield f'<g id="{form}-{layer}" {_STYLE}>{calm.draw(lines)}</g>'


def _pen(creature: Creature, form: str, mood: str) -> Pen:
    palettes = read("kit/palettes")
    colours = {"ink": INK, **palettes["shared"], **palettes["palettes"][creature.palette]}
    colours["dark"] = shaded(colours["skin"])
    colours["glow"] = palettes["glow"].get(form, colours["trim"])
    is_open = form == "unstable" or mood not in ("calm", "dazed")
    return Pen(_parts(), colours, frozenset((form, mood, "open" if is_open else "shut")))
