"""Bots play whole games, with no table and no database."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from statistics import median
from typing import Any

from app.bots import random_bot
from app.engine.game import Game, Outcome

MAX_MOVES = 20_000
"""A card set may allow a game that never ends. It is given up after this many moves."""


@dataclass(frozen=True)
class Report:
    games: int
    wins: int
    win_rate: float
    median_rounds: float | None
    """Of the games that finished, if any did."""
    unfinished: int
    moves: int
    seconds: float


def simulate(
    game: Game[Any], players: int, options: Mapping[str, Any], games: int, seed: int
) -> Report:
    """Each game has a seed of its own, so it is the same however many others are played."""
    started = time.perf_counter()
    played = [play_game(game, players, options, f"{seed}/{number}") for number in range(games)]
    outcomes = [outcome for outcome, _ in played if outcome]
    wins = sum(outcome.status == "won" for outcome in outcomes)
    return Report(
        games=games,
        wins=wins,
        win_rate=wins / games,
        median_rounds=median(outcome.rounds for outcome in outcomes) if outcomes else None,
        unfinished=games - len(outcomes),
        moves=sum(moves for _, moves in played),
        seconds=time.perf_counter() - started,
    )


def play_game(
    game: Game[Any], players: int, options: Mapping[str, Any], seed: str
) -> tuple[Outcome | None, int]:
    """Return how the game ended, if it did, and how many moves it took."""
    rng = Random(f"bots/{seed}")
    state, _ = game.setup([f"Bot {seat + 1}" for seat in range(players)], options, seed)
    moves = 0
    while game.outcome(state) is None and moves < MAX_MOVES:
        seat = rng.choice(game.waiting_for(state))
        action = random_bot.choose(game.actions(state, seat), rng, with_people=False)
        if action is None:
            break
        state, _ = game.apply(state, seat, action.id)
        moves += 1
    return game.outcome(state), moves
