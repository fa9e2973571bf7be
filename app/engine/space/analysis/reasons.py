"""The reason for a hint, in one line, from what the move did when it was tried out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.engine.game import Event
from app.engine.space import events as e
from app.engine.space.cards.box import Box
from app.engine.space.cards.terms import counted, listed
from app.engine.space.narration import Narrator, effect_text
from app.engine.space.state import State

MOST_POINTS = 3
WORTH_A_MENTION = 0.25
"""The share of trials in which something must happen."""

# What follows these is not the move's own doing, or comes from a card that was only guessed at.
HORIZON = (e.HumanTurnBegan, e.HumansActed, e.TurnBegan, e.PlotDrawn, e.Twisted)


class Point(NamedTuple):
    """Something that a move does. With a `unit`, an amount goes between the two."""

    rank: int
    words: str
    unit: str | None = None


def reason(box: Box, state: State, trials: Sequence[Sequence[Event]]) -> str:
    """Sum up several trials of one move. What differs between them is marked as uncertain."""
    amounts: dict[Point, list[int]] = defaultdict(lambda: [0] * len(trials))
    for index, trial in enumerate(trials):
        for point, amount in _points(box, state, trial):
            amounts[point][index] += amount
    phrases = []
    for point in sorted(amounts, key=lambda point: point.rank):
        seen = [amount for amount in amounts[point] if amount]
        if len(seen) < WORTH_A_MENTION * len(trials):
            continue
        phrase = point.words
        if point.unit is not None:
            about = "about " if len(set(seen)) > 1 else ""
            phrase += f" {about}{round(sum(seen) / len(seen))}{point.unit}"
        phrases.append(phrase if len(seen) == len(trials) else f"perhaps {phrase}")
    if not phrases:
        return "Nothing else on offer does better."
    return f"It {listed(phrases[:MOST_POINTS])}."


def _points(box: Box, state: State, trial: Sequence[Event]) -> Iterator[tuple[Point, int]]:
    narrator, cards = Narrator(box, state), box.catalog.names
    unknown: set[str] = set()
    for event in trial:
        if isinstance(event, HORIZON):
            if isinstance(event, e.PlotDrawn | e.Twisted):
                yield Point(4, "draws a plot card"), 1
            return
        if isinstance(event, e.ChampionEntered):
            unknown.add(event.champion)
        if getattr(event, "card", None) in unknown:
            continue
        match event:
            case e.Won():
                yield Point(0, "wins the game"), 1
            case e.TokenEarned():
                yield Point(1, "earns a token"), 1
            case e.ChampionDestroyed() if event.champion not in unknown:
                yield Point(1, f"destroys {cards[event.champion]}"), 1
            case e.ExtraTurnGained():
                yield Point(1, "gains an extra turn"), 1
            case e.Damaged(target=str(side)):
                yield Point(2, "deals", f" to {narrator.name(side)}"), event.amount
            case e.Healed(target=int(seat)):
                yield Point(2, f"heals {narrator.name(seat)} by", ""), event.amount
            case e.PlaysGained():
                plays = counted(event.count, "extra play")
                yield Point(2, f"gives {narrator.name(event.seat)} {plays}"), 1
            case e.Looked():
                yield Point(2, f"lets {narrator.name(event.seat)} unleash"), 1
            case e.Unleashed() if event is trial[1]:  # Any later one flips a back that was guessed.
                yield Point(2, f"readies {cards[event.skill]}"), 1
            case e.EffectBegan():
                effect = effect_text(box, state, event.path, event.on, event.you)
                yield Point(3, f"starts “{effect}”"), 1
            case e.DialTurned():
                yield Point(3, f"turns {narrator.name(event.seat)}'s dial to {event.position}"), 1
            case e.Damaged(target=int(seat)):
                yield Point(5, f"costs {narrator.name(seat)}", " damage"), event.amount
            case e.Stunned():
                yield Point(5, f"stuns {narrator.name(event.seat)}"), 1
