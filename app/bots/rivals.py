"""Bots in a competitive game. Which of them moves next must tell nothing of their hands."""

from collections.abc import Collection, Container
from random import Random
from typing import Any

from app.bots.planner import plan
from app.bots.team import Move, any_of, choices_of
from app.engine.game import Seat
from app.engine.title import Game


def by_plan(
    game: Game[Any],
    state: object,
    people: Collection[Seat],
    rng: Random,
    at_random: Container[Seat] = (),
) -> Move | None:
    """When several seats are awaited, the people go first, and then the bots by lot."""
    choices = choices_of(game, state, people)
    if not choices or any(seat in people for seat in game.waiting_for(state)):
        return None
    seat, actions = rng.choice(list(choices.items()))
    if seat in at_random:
        return seat, any_of(actions, rng)
    return seat, plan(game, state, seat, actions, rng).action
