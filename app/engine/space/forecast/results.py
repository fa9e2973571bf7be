"""What a step comes to over all the ways in which it can go."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.engine.game import Event
from app.engine.space import events
from app.engine.space.cards.glyphs import Glyph


class Tally(NamedTuple):
    """The city's and the defenders' damage is net of healing."""

    city: int = 0
    defenders: int = 0
    tokens: int = 0
    champions: int = 0
    hurt: int = 0
    healed: int = 0
    boss: int = 0
    """The health that it loses."""

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(int.__add__, self, other))


def tally_of(told: Sequence[Event]) -> Tally:
    sums = {"city": 0, "defenders": 0}
    tokens = champions = hurt = healed = boss = 0
    for event in told:
        if type(event) is events.Damaged:
            if isinstance(event.target, str):
                sums[event.target] += event.amount
            else:
                hurt += event.amount
        elif type(event) is events.Healed:
            if isinstance(event.target, str):
                sums[event.target] -= event.amount
            else:
                healed += event.amount
        elif type(event) is events.TokenEarned:
            tokens += 1
        elif type(event) is events.ChampionDestroyed:
            champions += 1
        elif type(event) is events.BossHealthChanged:
            boss -= min(event.change, 0)
    return Tally(sums["city"], sums["defenders"], tokens, champions, hurt, healed, boss)


def bounds(tallies: Sequence[Tally]) -> tuple[Tally, Tally]:
    if len(tallies) == 1:
        return tallies[0], tallies[0]
    return Tally(*map(min, *tallies)), Tally(*map(max, *tallies))


def glyphs_between(least: Tally, most: Tally) -> Iterator[Glyph]:
    for side, low, high in (("city", least[0], most[0]), ("defenders", least[1], most[1])):
        if high > 0:
            yield Glyph("damage", side, low, high)
        elif low < 0:
            yield Glyph("heal", side, -high, -low)
    kinds = (
        ("token", ""),
        ("destroy", ""),
        ("damage", "team"),
        ("heal", "team"),
        ("boss_health", ""),
    )
    for (kind, target), low, high in zip(kinds, least[2:], most[2:], strict=True):
        if high:
            yield Glyph(kind, target, low, high)
