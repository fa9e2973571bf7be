"""The skills around a kaiju's dial, and why each can or can't be played."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.game import Action, Kind, Seat
from app.engine.space.catalog import Catalog
from app.engine.space.dials import AVAILABLE, LOCKED, OVERDRIVE, sectors_by_slot
from app.engine.space.glance import Glance, Glyphs
from app.engine.space.state import SIDES
from app.engine.space.view import KaijuView

_BETTER = {LOCKED: (AVAILABLE, OVERDRIVE), AVAILABLE: (OVERDRIVE,), OVERDRIVE: ()}


class Tile(Struct, frozen=True, cache_hash=True):
    stack: str
    card: str
    letter: str | None
    """A flipped stack's back has none."""
    gain: tuple[int, str] | None
    """The least further damage that would improve the slot, and the letter that it would show."""
    glyphs: Glyphs
    play: Action | None
    """It may have to wait for a question to be answered."""
    is_overridden: bool = False
    """It is locked by a card, and not by the dial."""

    @property
    def is_locked(self) -> bool:
        return self.letter == LOCKED


def tiles(kaiju: KaijuView, seat: Seat, catalog: Catalog, glance: Glance) -> Iterator[Tile]:
    """Yield slots 1 to 6. A flipped stack's back fills all three of its slots."""
    printed, glyphs = sectors_by_slot(kaiju.dial, kaiju.position), glance.skills[seat]
    plays = {action.card: action for action in glance.offered[seat] if action.kind is Kind.PLAY}
    for first, side in zip((0, 3), SIDES, strict=True):
        stack = getattr(kaiju, side)
        if side in kaiju.flipped:
            back = getattr(kaiju.backs, side)
            yield from [Tile(stack, back, None, None, glyphs[first], plays.get(back))] * 3
            continue
        for slot, card in enumerate(catalog.stacks[stack].skills, first):
            letter, gain = kaiju.slots[slot], _gain(kaiju, slot)
            is_overridden = letter == LOCKED != printed[slot]
            yield Tile(stack, card, letter, gain, glyphs[slot], plays.get(card), is_overridden)


def _gain(kaiju: KaijuView, slot: int) -> tuple[int, str] | None:
    better = _BETTER[kaiju.slots[slot]]
    for damage, slots in enumerate(kaiju.outlook, 1):
        if slots[slot] in better:
            return damage, slots[slot]
    return None
