"""Which bot moves next, and how: in a game where all seats are on one side."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from app.bots.planner import BUDGET, REAL_LIFE, Plan, plan, readable
from app.engine.game import Action, Kind, Seat
from app.engine.title import Game

Move: TypeAlias = tuple[Seat, Action]
T = TypeVar("T")
Thought: TypeAlias = Callable[[Game[Any], object, Collection[Seat], Random], T]
Policy: TypeAlias = Thought[Move | None]
"""Given the seats that people hold, return a bot's move, or none if it is a person's go."""

REAL_HELP = 0.5
"""How much a move must add to a person's prospects for a bot to go ahead of them."""


def open_to_a_bot(actions: Sequence[Action], with_people: bool) -> list[Action]:
    """Bots never take a move back, and leave votes and the team's choices to people."""
    excluded = {Kind.RESUME, Kind.CLOSE}
    excluded |= {Kind.TEAM, Kind.VOTE} if with_people else {Kind.ABSTAIN}
    return readable([action for action in actions if action.kind not in excluded])


def choices_of(
    game: Game[Any], state: object, people: Collection[Seat]
) -> dict[Seat, list[Action]]:
    return {
        seat: actions
        for seat in game.waiting_for(state)
        if seat not in people
        if (actions := open_to_a_bot(game.actions(state, seat), bool(people)))
    }


def at_random(game: Game[Any], state: object, people: Collection[Seat], rng: Random) -> Move | None:
    """Any bot makes any move, but passes only when it can do nothing else."""
    choices = choices_of(game, state, people)
    if not choices:
        return None
    seat = rng.choice(list(choices))
    return seat, any_of(choices[seat], rng)


def in_seat_order(
    game: Game[Any], state: object, people: Collection[Seat], rng: Random, budget: int = BUDGET
) -> Move | None:
    """Each plans as well as ever, but nobody discusses who goes first."""
    choices = choices_of(game, state, people)
    seat, actions = next(iter(choices.items()), (0, []))
    if not actions or actions[-1].kind is not Kind.PASS:
        return by_plan(game, state, people, rng, budget)
    return seat, plan(game, state, seat, actions, rng, budget).action


def any_of(actions: Sequence[Action], rng: Random) -> Action:
    return rng.choice([action for action in actions if action.kind is not Kind.PASS] or actions)


def by_plan(
    game: Game[Any], state: object, people: Collection[Seat], rng: Random, budget: int = BUDGET
) -> Move | None:
    """The bot with the most to gain goes first, after the people unless it can set them up."""
    choices = choices_of(game, state, people)
    if not choices:
        return None
    seat, actions = next(iter(choices.items()))
    if actions[0].kind in (*REAL_LIFE, Kind.ABSTAIN):
        return seat, rng.choice(actions)
    if actions[0].kind is Kind.TEAM:
        choices = {seat: actions}

    if any(seat in people for seat in game.waiting_for(state)):
        helpful = (each for each in intentions(game, state, people, rng) if each.sets_up)
        return next(((each.seat, each.action) for each in helpful), None)

    if len(choices) > 1:  # One trial for each seat is enough to settle the order.
        seat = max(choices, key=lambda s: plan(game, state, s, choices[s], rng, budget=0).value)
    return seat, plan(game, state, seat, choices[seat], rng, budget).action


class Intention(NamedTuple):
    seat: Seat
    action: Action
    answer: int | str | None
    sets_up: bool
    """It helps a person who is yet to play, so it should go ahead of them."""


def intentions(
    game: Game[Any], state: object, people: Collection[Seat], rng: Random
) -> list[Intention]:
    """Return what each bot would play now, with the one that has most to gain first."""
    choices = choices_of(game, state, people)
    plans = [plan(game, state, seat, actions, rng) for seat, actions in choices.items()]
    ahead_of = [seat for seat in game.waiting_for(state) if seat in people]
    return [
        Intention(
            p.seat,
            p.action,
            p.answer,
            _sets_up(game, game.resample(state, p.seat, rng), p, ahead_of),
        )
        for p in sorted(plans, key=lambda each: -each.value)
    ]


def _sets_up(game: Game[Any], before: object, move: Plan, people: Sequence[Seat]) -> bool:
    def prospects(state: object) -> float:
        return sum(game.analyst.prospects(state, seat) for seat in people)

    return all(prospects(line.state) > prospects(before) + REAL_HELP for line in move.lines)


POLICIES: dict[str, Policy] = {"planner": by_plan, "random": at_random}
