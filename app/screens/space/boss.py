"""A city's boss as the screens show it."""

from typing import Literal

from msgspec import Struct

from app.engine.space.cards.faces import BossFace
from app.engine.space.catalog import Catalog
from app.engine.space.champions import BLOCK_COST
from app.engine.space.view import View


class Boss(Struct, frozen=True):
    card: str
    face: BossFace
    phase: Literal["coming", "here", "beaten"]
    arrives_at: int
    health: int
    """Until it arrives, what it will come with."""
    pips: int
    """The length of its health bar."""
    block_cost: int = BLOCK_COST


def boss_in(view: View, catalog: Catalog) -> Boss | None:
    """A game of one token is won before its boss could come."""
    boss = view.boss
    if boss is None or boss.arrives_at >= view.tokens_needed:
        return None
    health = boss.full_health if boss.health is None else boss.health
    return Boss(
        boss.card,
        catalog.bosses[boss.card],
        "coming" if boss.health is None else "here" if health else "beaten",
        boss.arrives_at,
        health,
        max(health, boss.full_health),
    )
