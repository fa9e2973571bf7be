"""What the table must be like for a card to have something to act on."""

from collections.abc import Iterable, Iterator
from typing import Final, Literal

from app.engine.space.cards.operations import BossHealth, Copy, Destroy, Heal, If, Rule, Step
from app.engine.space.cards.outline import outline
from app.engine.space.cards.rules import Cant
from app.engine.space.cards.schema import AnyCard

Need = Literal[
    "damaged_kaijus",
    "damaged_humans",
    "charged_tester",
    "charged_mate",
    "hurt",
    "champion",
    "token",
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
    "boss_arrives": "boss",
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
        case If(condition="charged_or_unstable"):
            yield "charged_tester"
    if getattr(part, "forms", "") == "charged_or_unstable":
        yield "charged_tester"
    for field in ("target", "plus", "condition", "only_if", "event"):
        if need := BY_TERM.get(getattr(part, field, None) or ""):
            yield need
