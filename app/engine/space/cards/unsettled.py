"""What a card's steps may change, so that a later step's count can't be told from the table."""

from functools import lru_cache
from typing import Final

from app.engine.space.cards.glyphs import Glyph, flattened

_CHAMPIONS = ("champions", "destroyed", "champion_in_play", "boss_health")
_HUMANS = ("hits", "tokens", "tokens_left", "city_damage", "defenders_damage", *_CHAMPIONS)
_DIALS = (
    *("position", "form", "damage", "meltdowns", "stunned", "least_damaged", "most_damaged"),
    *("base", "charged", "unstable", "charged_or_unstable"),
)
_BY_KIND: Final = {
    **dict.fromkeys(("damage", "heal", "turn_dial"), _DIALS),
    **dict.fromkeys(("destroy", "summon", "boss_health"), _CHAMPIONS),
    **dict.fromkeys(("stun", "wake"), ("stunned",)),
    **dict.fromkeys(("extra_play", "lose_play"), ("plays_left",)),
    **dict.fromkeys(("unleash", "swap_stack", "pass_stacks", "replace_stack"), ("flipped",)),
    **dict.fromkeys(("draw", "copy", "by_hand"), (*_HUMANS, *_DIALS)),
    "swap_sheet": ("class", "threat"),
}


@lru_cache(maxsize=256)
def unsettled_by(glyphs: tuple[Glyph, ...]) -> frozenset[str]:
    """Return quantities and conditions."""
    terms = set[str]()
    for glyph in flattened(glyphs):
        is_on_humans = glyph.kind in ("damage", "heal") and glyph.target in ("city", "defenders")
        terms.update(_HUMANS if is_on_humans else _BY_KIND.get(glyph.kind, ()))
    return frozenset(terms)
