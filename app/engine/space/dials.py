"""The geometry of the dials."""

from functools import cache
from typing import Final, Literal

Form = Literal["base", "charged", "unstable"]
FORMS: Final[tuple[Form, ...]] = ("base", "charged", "unstable")

POSITIONS: Final = 6
CHARGED: Final = POSITIONS
"""The total damage at which a kaiju becomes charged."""
UNSTABLE: Final = 2 * POSITIONS
MELTDOWN: Final = 3 * POSITIONS

HUMAN_POSITIONS: Final = 10

LOCKED: Final = "L"
AVAILABLE: Final = "A"
OVERDRIVE: Final = "O"

RING: Final = (4, 5, 6, 3, 2, 1)
"""The slots, clockwise from the top right."""


def form_at(damage: int) -> Form:
    return FORMS[damage // POSITIONS]


def after_damage(damage: int, amount: int) -> int:
    """Return a kaiju's total after a hit. An unstable dial goes round and round."""
    total = damage + amount
    return total if total < MELTDOWN else UNSTABLE + total % POSITIONS


@cache
def sectors_by_slot(dial: str, position: int) -> str:
    """Return the sectors beside slots 1 to 6, once `dial` has turned clockwise to `position`."""
    return "".join(dial[(RING.index(slot) - position) % POSITIONS] for slot in range(1, 7))
