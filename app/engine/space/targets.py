"""What a card's terms mean at this table: whom, how much, and whether."""

import operator
from collections.abc import Callable
from typing import Final, assert_never

from app.engine.game import Seat
from app.engine.space.cards.glyphs import Sum
from app.engine.space.cards.terms import (
    RANKS,
    Anyone,
    Condition,
    KaijuCondition,
    Kaijus,
    Measure,
    Quantity,
    Side,
    Test,
)
from app.engine.space.dials import CHARGED, POSITIONS, form_at
from app.engine.space.frames import Scope, Target
from app.engine.space.run import Run
from app.engine.space.state import SIDES, State

BIGGEST_HIT: Final = 99
PASSES: Final[dict[Test, Callable[[int, int], bool]]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "exactly": operator.eq,
    "more_than": operator.gt,
    "less_than": operator.lt,
}


def bound(seat: Seat | None) -> Seat:
    """Return the `you` or `chosen` of a scope, which checking the card set has made sure of."""
    assert seat is not None
    return seat


def targets_of(run: Run, term: Anyone, scope: Scope) -> tuple[Target, ...]:
    if term == "city" or term == "defenders":
        return (term,)
    return kaijus_of(run, term, scope)


def kaijus_of(run: Run, term: Kaijus, scope: Scope) -> tuple[Seat, ...]:
    """Return the seats that `term` names, in seat order. Kaijus that tie are all meant."""
    state = run.state
    match term:
        case "you":
            return (bound(scope.you),)
        case "chosen":
            return (bound(scope.chosen),)
        case "others":
            return tuple(seat for seat in state.seats if seat != scope.you)
        case "everyone":
            return tuple(state.seats)
        case "base":
            return tuple(s for s, kaiju in enumerate(state.kaijus) if kaiju.damage < CHARGED)
        case "charged_or_unstable":
            return tuple(s for s, kaiju in enumerate(state.kaijus) if kaiju.damage >= CHARGED)
        case "least_damaged" | "most_damaged":
            damages = [kaiju.damage for kaiju in state.kaijus]
            extreme = min(damages) if term == "least_damaged" else max(damages)
            return tuple(seat for seat, damage in enumerate(damages) if damage == extreme)
        case "matching":
            return matching(run, scope.number)
        case "previous":
            play = state.previous_play
            return (play.seat,) if play and play.seat != scope.you else ()
        case "waiting":
            return _yet_to_play(state, scope.you)
        case "charged" | "unstable":
            return tuple(s for s, kaiju in enumerate(state.kaijus) if form_at(kaiju.damage) == term)
        case "stunned":
            return tuple(filter(state.is_stunned, state.seats))
        case "flipped":
            return tuple(seat for seat, kaiju in enumerate(state.kaijus) if kaiju.flipped)
        case "idle":  # A tile reads a skill before its play is counted.
            playing = scope.player if scope.skill else None
            return tuple(s for s, k in enumerate(state.kaijus) if not k.played and s != playing)
        case "highest_class" | "highest_threat":
            measure: Measure = "class" if term == "highest_class" else "threat"
            values = [_measure(run, measure, seat) for seat in state.seats]
            return tuple(seat for seat, value in enumerate(values) if value == max(values))
        case "left" | "right":
            return (beside(state, bound(scope.you), term),)
        case "neighbours":
            return tuple(sorted({beside(state, bound(scope.you), side) for side in SIDES}))
        case "you_and_chosen":
            return tuple(sorted({bound(scope.you), bound(scope.chosen)}))
        case "not_chosen":
            return tuple(seat for seat in state.seats if seat != scope.chosen)
    assert_never(term)


def beside(state: State, seat: Seat, side: Side) -> Seat:
    """Seats go round clockwise, so the next one is on the left."""
    return (seat + (1 if side == "left" else -1)) % len(state.kaijus)


def _yet_to_play(state: State, you: Seat | None) -> tuple[Seat, ...]:
    """Nobody waits for a kaiju that can't act, since it can't even pass."""
    bans = [ban for ban in state.in_force.get("act", ()) if ban.starts <= state.clock]
    left_out = {you, *(seat for ban in bans for seat in ban.on)}
    return tuple(
        seat
        for seat, kaiju in enumerate(state.kaijus)
        if seat not in left_out and not (kaiju.played or kaiju.passed or state.is_stunned(seat))
    )


def matching(run: Run, die: int) -> tuple[Seat, ...]:
    sheets = [run.catalog.sheet_cards[kaiju.sheet] for kaiju in run.state.kaijus]
    return tuple(s for s, sheet in enumerate(sheets) if die in (sheet.kaiju_class, sheet.threat))


def total_of(run: Run, sum_: Sum, scope: Scope) -> int:
    total = sum_.amount
    if sum_.per:
        total *= count_of(run, sum_.per, scope, sum_.of) // sum_.every
    if sum_.plus:
        total += count_of(run, sum_.plus, scope, sum_.of)
    return min(total, sum_.at_most or BIGGEST_HIT)


def count_of(run: Run, quantity: Quantity, scope: Scope, of: Kaijus = "you") -> int:
    """What each kaiju has is added up over those that `of` names, but not over a tie."""
    state = run.state
    match quantity:
        case "number":
            return scope.number
        case "champions":
            return len(state.champions)
        case "tokens":
            return state.tokens
        case "position" | "form" | "damage" | "class" | "threat" | "plays_left" | "meltdowns":
            each = [_measure(run, quantity, seat) for seat in kaijus_of(run, of, scope)]
            return max(each) if of in RANKS else sum(each)
        case "allies_played":
            return sum(k.played > 0 for seat, k in enumerate(state.kaijus) if seat != scope.you)
        case "allies_waiting":
            return len(_yet_to_play(state, scope.you))
        case "hits":
            return state.city_hits + state.defenders_hits
        case "last_damage":
            return state.previous_damage
        case "earlier_number":
            return scope.earlier_number
        case "destroyed":
            return len(state.destroyed)
        case "tokens_left":
            return state.tokens_needed - state.tokens
        case "round":
            return state.round
        case "city_damage":
            return state.city
        case "defenders_damage":
            return state.defenders
        case "boss_health":
            return state.boss_health or 0
    return len(kaijus_of(run, quantity, scope))


def _measure(run: Run, measure: Measure, seat: Seat) -> int:
    kaiju = run.state.kaijus[seat]
    match measure:
        case "position":
            return kaiju.position
        case "form":
            return kaiju.damage // POSITIONS + 1
        case "damage":
            return kaiju.damage
        case "class":
            return run.catalog.sheet_cards[kaiju.sheet].kaiju_class
        case "threat":
            return run.catalog.sheet_cards[kaiju.sheet].threat
        case "plays_left":
            return kaiju.plays
        case "meltdowns":
            return kaiju.meltdowns
    assert_never(measure)


def is_met(run: Run, condition: Condition, scope: Scope, about: Kaijus = "you") -> bool:
    """A condition about kaijus is met if it holds for any that `about` names."""
    state = run.state
    match condition:
        case "champion_in_play":
            return bool(state.champions)
        case "city_hit":
            return state.city_hits > 0
        case "defenders_hit":
            return state.defenders_hits > 0
        case "both_hit":
            return state.city_hits > 0 and state.defenders_hits > 0
        case "token_earned":
            return state.has_earned_token
        case "after_overdrive":
            return state.previous_play is not None and state.previous_play.overdrive
        case "kaiju_turn":
            return not state.in_human_turn
        case "odd" | "even":
            return scope.number % 2 == (condition == "odd")
    return any(_holds_for(run, condition, seat, scope) for seat in kaijus_of(run, about, scope))


def _holds_for(run: Run, condition: KaijuCondition, seat: Seat, scope: Scope) -> bool:
    match condition:
        case "hurt":
            return run.state.kaijus[seat].hurt
        case "first_to_play":
            return not any(k.played for other, k in enumerate(run.state.kaijus) if other != seat)
        case "last_to_play":
            return not _yet_to_play(run.state, seat)
    return seat in kaijus_of(run, condition, scope)
