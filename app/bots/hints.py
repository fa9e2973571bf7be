"""A suggested move for a person, with the reason for it."""

from dataclasses import dataclass
from random import Random
from statistics import mode
from typing import Any

from app.bots.planner import BUDGET, DECISIONS, Line, Trial, plan, readable
from app.engine.game import Action, Kind, Seat
from app.engine.title import Game

HINTED = (Kind.PLAY, Kind.PASSIVE, Kind.PASS, *DECISIONS)
TRIALS = 12
"""Enough for the reason to tell what is certain from what is only likely."""
MAX_STEPS = 2000
"""Fewer trials must do for a custom card that asks and asks."""


@dataclass(frozen=True)
class Hint:
    action: Action
    then: tuple[str, ...]
    """The answers to give next, as far as they don't hang on chance."""
    reason: str


def hint(game: Game[Any], state: object, seat: Seat, rng: Random) -> Hint | None:
    """There is none when the seat has nothing to decide: asks and votes are about real life."""
    offered = [action for action in game.actions(state, seat) if action.kind in HINTED]
    actions = readable(offered)
    if not actions:
        return None
    if len(actions) == 1 < len(offered):
        return Hint(actions[0], (), "All else is done by hand, so only you can judge it.")
    planned = plan(game, state, seat, actions, rng, 3 * BUDGET)
    best = planned.action
    if planned.is_rated:
        return Hint(best, (), game.analyst.reason(state, best, (), ()))
    lines: dict[Action, list[Line]] = {action: [] for action in actions}
    steps = 0
    while len(lines[best]) < TRIALS and steps < MAX_STEPS:
        guess, luck = game.resample(state, seat, rng), rng.random()
        for action in actions:
            trial = Trial(game, seat, luck)
            lines[action].append(trial.of(guess, action))
            steps += trial.steps
    answers = mode(line.answers for line in lines[best])
    kept = [index for index, line in enumerate(lines[best]) if line.answers == answers]
    trials = {action: [lines[action][index].events for index in kept] for action in actions}
    reason = game.analyst.reason(state, best, trials.pop(best), list(trials.values()))
    return Hint(best, tuple(answer.label for answer in answers), reason)
