"""What each move on offer would take off the boss, whether by its weakness or by a block."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from app.engine.game import Action, Kind
from app.engine.space import moves
from app.engine.space.cards.glyphs import Glyph
from app.engine.space.catalog import Catalog
from app.engine.space.forecast.results import tally_of
from app.engine.space.forecast.ways import Explorer, UnknowableError, without_secrets
from app.engine.space.state import State

MOST_WORK: Final = 250
"""For each move. One that can go in more ways says nothing of the boss."""


def boss_tolls(
    catalog: Catalog, state: State, offered: Sequence[Sequence[Action]]
) -> dict[str, Glyph]:
    """By the move's card. `offered` has each seat's moves."""
    if not state.boss_health or state.status != "playing":
        return {}
    before, tolls = without_secrets(state), {}
    before.question, before.agenda, before.steps, before.acting = None, [], 0, None
    for seat, actions in enumerate(offered):
        for action in (each for each in actions if each.kind in (Kind.PLAY, Kind.PASSIVE)):
            explorer = Explorer(catalog, has_champions=False, work=MOST_WORK)
            try:
                ways = explorer.ways(before, partial(moves.begin, seat=seat, action=action))
            except UnknowableError:
                continue
            if any(losses := [tally_of(way.events).boss for way in ways]):
                tolls[str(action.card)] = Glyph("boss_health", "", min(losses), max(losses))
    return tolls
