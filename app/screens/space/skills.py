"""The skills around a player's dial, and why each can or can't be played."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from app.engine.game import Action
from app.engine.space.catalog import Catalog
from app.engine.space.dials import AVAILABLE, LOCKED, OVERDRIVE, sectors_by_slot
from app.engine.space.state import SIDES
from app.engine.space.view import KaijuView

_BETTER = {LOCKED: (AVAILABLE, OVERDRIVE), AVAILABLE: (OVERDRIVE,), OVERDRIVE: ()}


class Tile(Struct, frozen=True):
    stack: str
    card: str
    letter: str | None
    """A flipped stack's back has none."""
    gain: tuple[int, str] | None
    """The least further damage that would improve the slot, and the letter that it would show."""
    play: Action | None
    reason: str
    """Why there is no play."""


def tiles(
    kaiju: KaijuView, catalog: Catalog, plays: Mapping[str | None, Action], hindrance: str
) -> Iterator[Tile]:
    """Yield slots 1 to 6. A flipped stack's back fills all three of its slots."""
    printed = sectors_by_slot(kaiju.dial, kaiju.position)
    for first, side in zip((0, 3), SIDES, strict=True):
        stack = getattr(kaiju, side)
        if side in kaiju.flipped:
            play = plays.get(back := getattr(kaiju.backs, side))
            yield from [Tile(stack, back, None, None, play, "" if play else hindrance)] * 3
            continue
        for slot, card in enumerate(catalog.stacks[stack].skills, first):
            letter, play = kaiju.slots[slot], plays.get(card)
            if letter != LOCKED:
                reason = "" if play else hindrance
            elif printed[slot] == LOCKED:
                reason = "until your dial turns"
            else:
                reason = "by a champion or a lasting effect"
            yield Tile(stack, card, letter, _gain(kaiju, slot), play, reason)


def _gain(kaiju: KaijuView, slot: int) -> tuple[int, str] | None:
    better = _BETTER[kaiju.slots[slot]]
    for damage, slots in enumerate(kaiju.outlook, 1):
        if slots[slot] in better:
            return damage, slots[slot]
    return None
