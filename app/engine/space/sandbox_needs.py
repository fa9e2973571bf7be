"""What the table must be like for a card to have something to act on."""

from collections.abc import Iterable, Iterator
from typing import Final, Literal

from app.engine.space.cards.operations import (
    BossHealth,
    Copy,
    Destroy,
    Heal,
    If,
    Relay,
    Rule,
    Step,
    Wake,
)
from app.engine.space.cards.outline import outline
from app.engine.space.cards.rules import Cant, HealLimit
from app.engine.space.cards.schema import AnyCard
from app.engine.space.cards.terms import TERM_FIELDS

Need = Literal[
    "damaged_kaijus",
    "damaged_humans",
    "charged_tester",
    "charged_mate",
    "unstable_tester",
    "unstable_mate",
    "stunned_mate",
    "able_mate",
    "flipped_mate",
    "hurt",
    "champion",
    "destroyed",
    "token",
    "tokens",
    "earlier_play",
    "earlier_hits",
    "boss",
]

BY_TERM: Final[dict[str, Need]] = {
    "position": "damaged_kaijus",
    "transforms": "damaged_kaijus",
    "charged_or_unstable": "charged_mate",
    "hurt": "hurt",
    "champions": "champion",
    "champion_in_play": "champion",
    "champion_destroyed": "champion",
    "tokens": "token",
    "allies_played": "earlier_play",
    "heals": "damaged_kaijus",
    "previous": "earlier_play",
    "last_to_play": "earlier_play",
    **dict.fromkeys(("hits", "last_damage", "after_overdrive"), "earlier_hits"),
    **dict.fromkeys(("city_hit", "defenders_hit", "both_hit"), "earlier_hits"),
    **dict.fromkeys(("boss_arrives", "boss_health"), "boss"),
    **dict.fromkeys(("city_damage", "defenders_damage"), "damaged_humans"),
    "damage": "damaged_kaijus",
    "charged": "charged_mate",
    "unstable": "unstable_mate",
    "stunned": "stunned_mate",
    "flipped": "flipped_mate",
    "destroyed": "destroyed",
}


def needs_of(cards: Iterable[AnyCard]) -> set[Need]:
    return {
        need
        for card in cards
        for _, found in outline(card)
        for part in (found if isinstance(found, tuple) else (found,))
        for need in _needs(part)
    }


def _needs(part: Step | Rule) -> Iterator[Need]:
    match part:
        case Heal() | Cant(what="heal"):
            yield "damaged_humans" if part.target in ("city", "defenders") else "damaged_kaijus"
        case Destroy():
            yield "champion"
        case BossHealth():
            yield "boss"
        case If(condition="token_earned"):
            yield "token"
        case Copy():
            yield "earlier_play"
        case Wake():
            yield "stunned_mate"
        case Relay():
            yield "able_mate"
        case HealLimit():
            yield "damaged_kaijus"
    own = part.condition if isinstance(part, If) and part.about == "you" else ""
    for form in (own, getattr(part, "forms", "")):
        if form in ("charged", "charged_or_unstable", "unstable"):
            yield "unstable_tester" if form == "unstable" else "charged_tester"
    if getattr(part, "every", 1) > 1 and getattr(part, "per", "") == "tokens":
        yield "tokens"
    for field in (*TERM_FIELDS, "event"):
        if need := BY_TERM.get(getattr(part, field, None) or ""):
            yield need
