"""Finds the cards that deserve a look, in the records of a run's games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from app.bots.report import split_by_play, splits_by_mark
from app.bots.simulator import Record
from app.cardsets.cards import Card, Key, face_of
from app.cardsets.lab.estimates import win_shift
from app.cardsets.lab.findings import CardFinding, Change, Showing
from app.engine.card_kinds import CardRules

Games: TypeAlias = Mapping[int, Sequence[Record]]
"""By the number of players. Only games of one size are compared with each other."""

SHORTLIST = 4
"""So many cards are listed even if none stands out."""


class Standouts:
    def __init__(self, rules: CardRules, draft: Sequence[Card], parent: Sequence[Card]) -> None:
        before, after = {card.key: card for card in parent}, {card.key: card for card in draft}
        self._in_draft = after.keys()
        self._names = {key: face_of(rules, card).name for key, card in (before | after).items()}
        self._changes: dict[Key, Change] = {
            key: "new" if key not in before else "changed" if key in after else "removed"
            for key in self._names
            if before.get(key) != after.get(key)
        }

    def among(self, draft: Games, parent: Games) -> list[CardFinding]:
        """Return a finding for each card that is in either set."""
        now, was = _showings(self._in_draft, draft), _showings(self._changes, parent)
        counted = {kind for kind, _ in now}
        unseen = {key: Showing(0, 0, 0, None) for key in self._in_draft if key[0] in counted}
        shifts = {key: showing.shift for key, showing in now.items() if showing.shift}
        return [
            CardFinding(
                *key,
                name=name,
                change=self._changes.get(key),
                draft=now.get(key, unseen.get(key)),
                parent=was.get(key),
                stands_out=key in shifts and shifts[key].stands_out_among(len(shifts)),
            )
            for key, name in self._names.items()
        ]


def shortlist(cards: Iterable[CardFinding], *, played: bool) -> tuple[CardFinding, ...]:
    """Return the clearest shifts first: all that stand out, and else a few that come nearest."""
    strengths = {
        card: card.draft.shift.strength
        for card in cards
        if card.draft and card.draft.shift and bool(card.draft.offered) == played
    }
    ranked = sorted(strengths, key=strengths.__getitem__, reverse=True)
    return tuple(card for rank, card in enumerate(ranked) if rank < SHORTLIST or card.stands_out)


def _showings(keys: Iterable[Key], games: Games) -> dict[Key, Showing]:
    """Leave out the cards that never came up."""
    return {key: showing for key in keys if (showing := _showing(key, games)).games}


def _showing(key: Key, games: Games) -> Showing:
    _, card_id = key
    records = [record for table in games.values() for record in table]
    if offers := [record for record in records if record.offered[card_id]]:
        return Showing(
            games=len(offers),
            offered=sum(record.offered[card_id] for record in offers),
            chosen=sum(record.chosen[card_id] for record in offers),
            shift=win_shift([split_by_play(card_id, table) for table in games.values()]),
        )
    met = sum(key in record.marks for record in records)
    splits = [split for table in games.values() if met for split in splits_by_mark(key, table)]
    return Showing(games=met, offered=0, chosen=0, shift=win_shift(splits))
