"""What the players are called and how they choose. Pages show no kinds, so this goes by ids."""

from collections.abc import Sequence
from random import Random
from string import ascii_lowercase

from app.tables.table import UNDO_PREFIX

PASS, RESUME = ":pass", ":resume"
"""How the ids of a pass, and of taking it back, end."""

_INITIALS = "ABDEFGHKMNPRSTWZ"


def new_names(count: int, rng: Random) -> list[str]:
    """No two tables share names, so they share only the HTML that has no name in it."""
    # Different initials keep a table's names from looking alike, which the server would refuse.
    return [
        initial + "".join(rng.choices(ascii_lowercase, k=6))
        for initial in rng.sample(_INITIALS, count)
    ]


def random_action(ids: Sequence[str], rng: Random) -> str | None:
    """Return one that moves the game on, and a pass only if there is nothing else."""
    forward = [id_ for id_ in ids if not id_.startswith(UNDO_PREFIX) and not id_.endswith(RESUME)]
    active = [id_ for id_ in forward if not id_.endswith(PASS)]
    return rng.choice(active or forward) if forward else None
