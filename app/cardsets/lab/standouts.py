"""Finds the cards that deserve a look, in the records of a run's ordinary games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from app.bots.report import splits_by_mark
from app.bots.simulator import Record
from app.cardsets.cards import Key
from app.cardsets.lab.estimates import MIN_GAMES, is_beyond_luck, win_shift
from app.cardsets.lab.findings import CardFinding, CardStats

Games: TypeAlias = Mapping[int, Sequence[Record]]
"""By the number of players. Only games of one size are compared with each other."""

SHORTLIST = 4
"""So many cards are listed even if none stands out."""
RARELY, USUALLY = 0.03, 0.75
"""Shares of its offers in which a card is chosen. The box's have from 7% to 70%."""
SUSPICIOUS = 2
"""The `Shift.strength` that is worth an experiment."""


def standouts(names: Mapping[Key, str], games: Games) -> tuple[CardFinding, ...]:
    """Return the clearest shifts first: all that stand out, and else a few that come nearest."""
    met = Counter(mark for table in games.values() for record in table for mark in record.marks)
    shifts = {
        key: shift
        for key in names
        if met[key]
        if (shift := win_shift([s for table in games.values() for s in splits_by_mark(key, table)]))
    }
    ranked = sorted(shifts, key=lambda key: shifts[key].strength, reverse=True)
    clear = sum(is_beyond_luck(shift.strength, len(shifts)) for shift in shifts.values())
    return tuple(
        CardFinding(
            *key, names[key], None, CardStats(met[key], 0, 0, shifts[key]), None, at < clear
        )
        for at, key in enumerate(ranked[: max(clear, SHORTLIST)])
    )


def suspects(names: Mapping[Key, str], games: Games) -> list[Key]:
    """Return the cards that were nearly always or never chosen, or that seemed to tip games."""
    records = [record for table in games.values() for record in table]
    offered = sum((record.offered for record in records), Counter[str]())
    chosen = sum((record.chosen for record in records), Counter[str]())
    shares = {k: chosen[k[1]] / offered[k[1]] for k in names if offered[k[1]] >= MIN_GAMES}
    tipping = [
        (card.kind, card.id)
        for card in standouts(names, games)
        if card.draft and card.draft.shift and card.draft.shift.strength > SUSPICIOUS
    ]
    return [key for key in names if key in tipping or not RARELY < shares.get(key, 0.5) < USUALLY]
