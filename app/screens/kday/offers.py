"""Sorts a player's actions into what the phone's dock shows."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from app.engine.game import Action, Kind
from app.engine.kday.catalog import Catalog
from app.engine.kday.moves import verb_of
from app.engine.kday.view import RollView, View
from app.engine.words import counted

Offers: TypeAlias = defaultdict[str, tuple[Action, ...]]
"""By verb, or under "undo"."""


class HeldDie(NamedTuple):
    pips: int
    face: str
    is_fresh: bool
    is_kept: bool
    """Until the player says otherwise."""
    use: str
    """What a wild counts as, until then."""


def by_verb(actions: Sequence[Action]) -> Offers:
    offers: Offers = defaultdict(tuple)
    for action in actions:
        offers["undo" if action.kind is Kind.UNDO else verb_of(action)] += (action,)
    return offers


def stem(actions: Sequence[Action]) -> str:
    """The page's script adds a value to this to name one of the actions."""
    return actions[0].id.removesuffix(str(actions[0].value)) if actions else ""


def held_dice(roll: RollView) -> tuple[HeldDie, ...]:
    uses, held = iter(roll.suggested_wilds), []
    for place, (pips, face) in enumerate(zip(roll.dice, roll.symbols, strict=True)):
        is_fresh = place >= len(roll.dice) - roll.fresh
        is_kept = not roll.rerolls or not is_fresh or face in ("locked", "wild")
        held.append(HeldDie(pips, face, is_fresh, is_kept, next(uses) if face == "wild" else ""))
    return tuple(held)


def nightfall_warning(view: View, catalog: Catalog) -> str:
    """Say why ending the day deserves a second look, if it does. Its preview has the rest."""
    reasons = []
    if view.action_points:
        reasons.append(f"You would give up {counted(view.action_points, 'action point')}.")
    if view.nightfall.army:
        reasons.append("The army is still here.")
    if view.nightfall.hunter:
        reasons.append(f"You are in reach of {catalog.names[view.nightfall.hunter]}.")
    if view.day == catalog.sheet.days:
        reasons.append("This is the last day.")
    if deadline := deadline_warning(view, catalog):
        reasons.append(deadline)
    return " ".join(reasons)


def deadline_warning(view: View, catalog: Catalog) -> str:
    if view.objective and view.nightfall.fails_objective:
        return f"Time runs out for “{catalog.names[view.objective.id]}”."
    return ""
