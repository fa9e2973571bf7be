"""The creatures that no file lists: those built in the workshop, and those around an upload.

A built one's name is its recipe: "kit", and then a choice from builder.toml for each slot.
"""

from dataclasses import dataclass
from functools import cache
from html import escape

import msgspec

from app.picture_names import is_photo, is_upload, recipe_in
from app.screens.creatures.cast import Creature, read

SLOTS = ("head", "body", "back", "arm", "hat", "colour")


@dataclass(frozen=True)
class _Head:
    lines: str
    crop: tuple[int, int, int]
    hat: str
    """Where a hat goes, as a part is placed."""


@dataclass(frozen=True)
class _Builder:
    head: dict[str, _Head]
    body: dict[str, str]
    back: dict[str, str]
    arm: dict[str, str]
    hat: dict[str, str]
    colour: list[str]
    photo: dict[str, str]


@cache
def _builder() -> _Builder:
    return msgspec.convert(read("builder"), _Builder)


@cache
def choices() -> dict[str, list[str]]:
    return {slot: list(getattr(_builder(), slot)) for slot in SLOTS}


def swatches() -> dict[str, dict[str, str]]:
    return {colour: read("kit/palettes")["palettes"][colour] for colour in _builder().colour}


def is_built(art: str) -> bool:
    if not (recipe := recipe_in(art)):
        return False
    return all(word in choices()[slot] for slot, word in zip(SLOTS, recipe, strict=True))


def is_own(art: str) -> bool:
    return is_built(art) or is_upload(art)


def built(art: str) -> Creature:
    kit, (head_name, body, back, arm, hat, colour) = _builder(), recipe_in(art)
    head = kit.head[head_name]
    lines, (left, top, side) = head.lines, head.crop
    if kit.hat[hat]:
        lines += f"\n{kit.hat[hat]} {head.hat}"
        left, top, side = left - 4, top - 8, side + 8
    layers = kit.body[body], kit.back[back], kit.arm[arm]
    return Creature(colour, (left, top, side), lines, *layers, grows=True)


def around_upload(art: str, address: str) -> Creature:
    """A cutout stands as it is. A photo is round, and has limbs of a colour that its hash picks."""
    kit, image = _builder(), f'<image href="{escape(address)}"'
    colour = kit.colour[int(art[-4:], 16) % len(kit.colour)]
    if not is_photo(art):
        picture = f'{image} width="100" height="100"/>'
        return Creature(colour, (0, 0, 100), "", grows=True, picture=picture)
    # Not a <clipPath>, which many browsers fail to find from another file's <use>.
    picture = f'{image} x="14" y="4" width="76" height="76" clip-path="circle(50%)"/>'
    layers = {layer: kit.photo[layer] for layer in ("head", "body", "back", "arm", "face")}
    return Creature(colour, (13, 3, 78), **layers, grows=True, picture=picture)
