"""A finished game summed up from its stored log: an award for everyone, and the race."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct

from app.engine.game import LogEntry, Seat
from app.engine.space.dials import HUMAN_POSITIONS, UNSTABLE
from app.engine.space.state import State


class Award(Struct, frozen=True):
    seat: Seat
    title: str
    text: str


class Lap(Struct, frozen=True):
    """How near each side was to winning after a round, from 0 to 1. Round 0 is the start."""

    round: int
    kaijus: float
    humans: float


class Recap(Struct, frozen=True):
    awards: tuple[Award, ...]
    """One for each seat, in seat order."""
    race: tuple[Lap, ...]


# By what is counted, most prized first: the title, and what it says of the count.
AWARDS: Final = {
    "city": ("Urban Planner", "Damage to the city"),
    "defenders": ("Tank Tosser", "Damage to the defenders"),
    "champions": ("Scrap Dealer", "Champions destroyed"),
    "help": ("Best Friend", "Healing, plays and boosts given"),
    "meltdowns": ("Hot Mess", "Meltdowns"),
    "overdrives": ("Full Throttle", "Overdrives played"),
    "votes": ("People's Choice", "Votes won"),
    "friendly_fire": ("With Friends Like These", "Damage to team-mates"),
    "taken": ("Punching Bag", "Damage taken"),
}
CONSOLATION: Final = ("Moral Support", "Was there, and was enormous")


def recap(state: State, log: Sequence[LogEntry]) -> Recap:
    return Recap(_awards(state, log), tuple(_race(state, log)))


def _awards(state: State, log: Sequence[LogEntry]) -> tuple[Award, ...]:
    """Each award goes to whoever leads in it, unless they hold a more prized one."""
    counts: dict[str, Counter[Seat]] = {name: Counter() for name in AWARDS}
    for name, seat, amount in _deeds(log):
        counts[name][seat] += amount
    won: dict[Seat, Award] = {}
    for only_leaders in (True, False):
        for name, (title, text) in AWARDS.items():
            ranked = (+counts[name]).most_common()
            for seat, count in ranked:
                is_free = all(award.title != title for award in won.values())
                if is_free and seat not in won and (count == ranked[0][1] or not only_leaders):
                    won[seat] = Award(seat, title, f"{text}: {count}")
    return tuple(won.get(seat) or Award(seat, *CONSOLATION) for seat in state.seats)


def _deeds(log: Sequence[LogEntry]) -> Iterator[tuple[str, Seat, int]]:
    acting, card = None, None
    for entry in log:
        facts = entry.facts
        match entry.kind, facts.get("target", facts.get("seat")):
            case "played" | "passive_used", int(seat):
                acting, card = seat, facts.get("skill", facts.get("sheet"))
                yield "overdrives", seat, int(facts.get("overdrive", False))
            case "damaged", str(side) if facts["dealer"] is not None:
                yield side, facts["dealer"], facts["amount"]
            case "damaged", int(seat):
                yield "taken", seat, facts["amount"]
                if facts["dealer"] not in (None, seat):
                    yield "friendly_fire", facts["dealer"], facts["amount"]
            case "healed" | "plays_gained" | "looked", int(seat):
                if acting not in (None, seat) and facts["card"] == card:
                    yield "help", acting, facts.get("amount", facts.get("count", 1))
            case "effect_began", _ if facts["you"] is not None:
                if any(isinstance(on, int) and on != facts["you"] for on in facts["on"]):
                    yield "help", facts["you"], 1
            case "champion_destroyed", int(seat):
                yield "champions", seat, 1
            case "melted_down", int(seat):
                yield "meltdowns", seat, 1
            case "vote_closed", int(seat):
                yield "votes", seat, 1


def _race(state: State, log: Sequence[LogEntry]) -> Iterator[Lap]:
    dials: Counter[Seat | str] = Counter()
    tokens = 0

    def lap(number: int) -> Lap:
        dealt = tokens * HUMAN_POSITIONS + dials["city"] + dials["defenders"]
        needed = state.tokens_needed * HUMAN_POSITIONS
        # Two nearly full dials are not a token, so only a win reaches the line.
        kaijus = 1 if tokens >= state.tokens_needed else min(dealt, needed - 1) / needed
        humans = min(UNSTABLE, *(dials[seat] for seat in state.seats)) / UNSTABLE
        return Lap(number, round(kaijus, 3), round(humans, 3))

    for entry in log:
        if entry.kind == "turn_began" and not entry.facts["extra"]:
            yield lap(entry.facts["round"] - 1)
        elif entry.kind == "token_earned":
            tokens = entry.facts["tokens"]
        elif "after" in entry.facts:
            dials[entry.facts["target"]] = entry.facts["after"]
    for seat, kaiju in enumerate(state.kaijus):  # The end can cut a hit short.
        dials[seat] = kaiju.damage
    yield lap(state.round)
