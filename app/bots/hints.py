"""A suggested move for a person, with the reason for it, or a whole turn for their team."""

from dataclasses import dataclass
from random import Random
from statistics import mode
from typing import Any

from msgspec.structs import replace

from app.bots.planner import BUDGET, DECISIONS, Line, Trial, plan, readable
from app.engine.game import Action, Kind, Seat
from app.engine.kit.state import BaseState
from app.engine.plans import Combo, Forecast, Pencil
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


@dataclass(frozen=True)
class TeamTurn:
    pencils: tuple[Pencil, ...]
    forecast: Forecast
    combo: Combo | None


def team_turn(game: Game[Any], state: BaseState, seat: Seat, rng: Random) -> TeamTurn | None:
    """Propose one move for everyone who has one, in order, knowing only what `seat` does."""
    forecaster, guess, pencils = game.forecaster, game.resample(state, seat, rng), []
    waiting = game.waiting_for(state)
    if not forecaster or not waiting or game.actions(state, waiting[0])[-1].kind is not Kind.PASS:
        return None
    # Only what is open now can be pencilled, though an earlier step may open more.
    left = {s: {action.card: action for action in game.actions(state, s)} for s in waiting}
    while guess.clock == state.clock:
        options = {
            s: [a for a in forecaster.intendable(guess, s) if a.card in left[s]] for s in left
        }
        plans = [
            plan(game, guess, s, readable(some), rng, 0) for s, some in options.items() if some
        ]
        if not plans:
            break
        best = max(plans, key=lambda each: each.value)
        pencil = forecaster.pencil(state, best.seat, left.pop(best.seat)[best.action.card])
        pencils.append(replace(pencil, answer=best.answer))
        guess = best.lines[0].state
    if advice := forecaster.advice(state, pencils):
        pencils.sort(key=lambda pencil: (pencil.seat == advice.seat) != advice.goes_first)
    forecast, combo = forecaster.forecast(state, pencils), forecaster.combo(state, pencils)
    return TeamTurn(tuple(pencils), forecast, combo)
