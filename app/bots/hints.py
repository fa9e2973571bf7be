"""A suggested move for a person, with the reason for it."""

from dataclasses import dataclass
from random import Random
from statistics import mode
from typing import Any

from app.bots.planner import BUDGET, BY_CHANCE, plan
from app.bots.team import open_to_a_bot
from app.engine.game import Action, Game, Seat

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
    actions = open_to_a_bot(game.actions(state, seat), with_people=False)
    if not actions or actions[0].kind in BY_CHANCE:
        return None
    best = plan(game, state, seat, actions, rng, 3 * BUDGET)
    lines = [plan(game, state, seat, [best.action], rng, 0).lines[0] for _ in range(TRIALS)]
    answers = mode(line.answers for line in lines)
    reason = game.analyst.reason(state, [line.events for line in lines if line.answers == answers])
    return Hint(best.action, tuple(answer.label for answer in answers), reason)
