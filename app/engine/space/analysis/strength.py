"""A whole card's worth, for the workshop, added up from the bots' appraisal of its parts."""

from typing import Final

from app.engine.game import Strength
from app.engine.space.analysis.appraisal import Appraisal
from app.engine.space.catalog import Catalog

KAIJUS: Final = 3
CHAMPION_ROUNDS: Final = 3


def strength(catalog: Catalog, worth: Appraisal, card: str) -> Strength | None:
    """What holds for a whole game, like a kaiju's passive, has none: the sums miss its worth."""

    def once(field: str) -> float:
        return worth.effects[f"{card}/{field}"].total

    if skill := catalog.skills.get(card):
        sides = {"": once("effects")} | (
            {"Overdrive": once("overdrive")} if skill.overdrive else {}
        )
    elif card in catalog.plots:
        sides = {"Device": -once("device/effects"), "Hole": once("hole/effects")}
    elif card in catalog.champion_cards:
        sides = {"": -once("entry") - CHAMPION_ROUNDS * worth.champions[card]}
    else:
        return None
    return Strength(sides, card in catalog.by_hand)
