"""An award for each player, earned by what the stored log says that they did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct

from app.engine.game import LogEntry, Seat

# What is counted, most prized first.
DEEDS: Final = (
    "city",
    "defenders",
    "champions",
    "healing",
    "meltdowns",
    "friendly_fire",
    "gifts",
    "winning_blow",
    "votes",
    "tokens",
    "overdrives",
    "bad_rolls",
    "good_rolls",
    "self_harm",
    "stuns",
    "unleashes",
    "taken",
    "first_blow",
    "self_care",
    "plays",
    "passives",
    "passes",
)
# Less than this is nothing to boast of. Once is enough for the rest.
LEAST: Final = {"good_rolls": 3, "taken": 3, "plays": 3} | dict.fromkeys(
    ("bad_rolls", "overdrives", "self_harm", "self_care", "passives", "passes"), 2
)
SHORTLIST: Final = 4


class Award(Struct, frozen=True):
    seat: Seat
    deed: str
    """One of `DEEDS` that nobody did more of, or "dares". Else "favourite" or "presence"."""
    count: int = 0
    card: str = ""
    """The favourite skill."""


def awards(seats: range, log: Sequence[LogEntry], stars: Sequence[float] = ()) -> tuple[Award, ...]:
    """The audience's award, for the most `stars`, comes first. Then whoever leads in the least.

    The log's length varies the pick between games.
    """
    leads = _leads(seats, log)
    won: dict[Seat, Award] = {}
    if most := max(stars, default=0):
        won[stars.index(most)] = Award(stars.index(most), "dares", round(most))
    for seat in sorted((s for s in seats if s not in won), key=lambda seat: len(leads[seat])):
        taken = {award.deed for award in won.values()}
        free = [award for award in leads[seat] if award.deed not in taken][:SHORTLIST]
        won[seat] = free[(len(log) + seat) % len(free)] if free else _consolation(seat, log)
    return tuple(won[seat] for seat in seats)


def _leads(seats: range, log: Sequence[LogEntry]) -> dict[Seat, list[Award]]:
    """What each seat leads in alone or, if there is nothing, what it shares the lead in."""
    counts = {deed: Counter[Seat]() for deed in DEEDS}
    for deed, seat, amount in (*_blows(log), *_other_deeds(log)):
        counts[deed][seat] += amount
    alone: dict[Seat, list[Award]] = {seat: [] for seat in seats}
    shared: dict[Seat, list[Award]] = {seat: [] for seat in seats}
    for deed, count in counts.items():
        most = max(count.values(), default=0)
        leaders = [seat for seat in seats if count[seat] == most >= LEAST.get(deed, 1)]
        for seat in leaders:
            (alone if len(leaders) == 1 else shared)[seat].append(Award(seat, deed, most))
    return {seat: alone[seat] or shared[seat] for seat in seats}


def _consolation(seat: Seat, log: Sequence[LogEntry]) -> Award:
    plays = (entry.facts for entry in log if entry.kind == "played")
    for skill, count in Counter(p["skill"] for p in plays if p["seat"] == seat).most_common(1):
        return Award(seat, "favourite", count, skill)
    return Award(seat, "presence")


def _blows(log: Sequence[LogEntry]) -> Iterator[tuple[str, Seat, int]]:
    """Damage to the humans, and what came of it."""
    last_dealer: dict[str, Seat | None] = {}
    earner, is_first = None, True
    for entry in log:
        match entry.kind, entry.facts:
            case "damaged", {"target": str(side), "dealer": dealer, "amount": amount} if amount:
                last_dealer[side] = dealer
                if dealer is not None:
                    yield side, dealer, amount
                    yield "first_blow", dealer, int(is_first)
                    is_first = False
            case "token_earned", {"side": side}:
                if (earner := last_dealer.get(side)) is not None:
                    yield "tokens", earner, 1
            case "won", _ if earner is not None:
                yield "winning_blow", earner, 1


_COUNTED: Final = {
    "champion_destroyed": "champions",
    "melted_down": "meltdowns",
    "vote_closed": "votes",
    "stunned": "stuns",
    "unleashed": "unleashes",
    "played": "plays",
    "passive_used": "passives",
    "passed": "passes",
}


def _other_deeds(log: Sequence[LogEntry]) -> Iterator[tuple[str, Seat, int]]:
    acting, card = None, None
    for entry in log:
        facts = entry.facts
        subject = facts.get("target", facts.get("seat"))
        if entry.kind in _COUNTED and subject is not None:
            yield _COUNTED[entry.kind], subject, 1
        match entry.kind, subject:
            case "played" | "passive_used", int(seat):
                acting, card = seat, facts.get("skill", facts.get("sheet"))
                yield "overdrives", seat, int(facts.get("overdrive", False))
            case "damaged", int(seat):
                yield "taken", seat, facts["amount"]
                if (dealer := facts["dealer"]) is not None:
                    deed = "self_harm" if dealer == seat else "friendly_fire"
                    yield deed, dealer, facts["amount"]
            case "healed", int(seat) if acting is not None and facts["card"] == card:
                yield "self_care" if seat == acting else "healing", acting, facts["amount"]
            case "plays_gained" | "looked", int(seat) if acting is not None:
                if acting != seat and facts["card"] == card:
                    yield "gifts", acting, facts.get("count", 1)
            case "effect_began", _ if facts["you"] is not None:
                if any(isinstance(on, int) and on != facts["you"] for on in facts["on"]):
                    yield "gifts", facts["you"], 1
            case "rolled", int(seat) if facts["at_least"] > 1:
                yield "good_rolls" if facts["result"] >= facts["at_least"] else "bad_rolls", seat, 1
