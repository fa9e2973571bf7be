"""A suggested move for a person, with the reason for it."""

from dataclasses import dataclass
from random import Random
from statistics import mode
from typing import Any

from app.bots.planner import BUDGET, DECISIONS, Trial, plan
from app.engine.game import Action, Game, Kind, Seat

HINTED = (Kind.PLAY, Kind.PASSIVE, Kind.PASS, *DECISIONS)
TRIALS = 12
"""Enough for the reason to tell what is certain from what is only likely."""


@dataclass(frozen=True)
class Hint:
    action: Action
    then: tuple[str, ...]
    """The answers to give next, as far as they don't hang on chance."""
    reason: str


def hint(game: Game[Any], state: object, seat: Seat, rng: Random) -> Hint | None:
    """There is none when the seat has nothing to decide: asks and votes are about real life."""
    actions = [action for action in game.actions(state, seat) if action.kind in HINTED]
    if not actions:
        return None
    best = plan(game, state, seat, actions, rng, 3 * BUDGET).action
    worlds = [(game.resample(state, seat, rng), rng.random()) for _ in range(TRIALS)]
    lines = {
        action: [Trial(game, seat, luck).of(guess, action) for guess, luck in worlds]
        for action in actions
    }
    answers = mode(line.answers for line in lines[best])
    kept = [index for index, line in enumerate(lines[best]) if line.answers == answers]
    trials = {action: [lines[action][index].events for index in kept] for action in actions}
    reason = game.analyst.reason(state, trials.pop(best), list(trials.values()))
    return Hint(best, tuple(answer.label for answer in answers), reason)
