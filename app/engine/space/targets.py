"""What a card's terms mean at this table: whom, how much, and whether."""

from typing import assert_never

from app.engine.game import Seat
from app.engine.space.cards.terms import Anyone, Condition, Kaijus, Quantity
from app.engine.space.dials import CHARGED, POSITIONS
from app.engine.space.frames import Scope, Target
from app.engine.space.run import Run
from app.engine.space.state import State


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
    assert_never(term)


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


def count_of(state: State, quantity: Quantity, scope: Scope) -> int:
    match quantity:
        case "number":
            return scope.number
        case "champions":
            return len(state.champions)
        case "tokens":
            return state.tokens
        case "position":
            return state.kaijus[bound(scope.you)].position
        case "form":
            return state.kaijus[bound(scope.you)].damage // POSITIONS + 1
        case "allies_played":
            return sum(k.played > 0 for seat, k in enumerate(state.kaijus) if seat != scope.you)
        case "allies_waiting":
            return len(_yet_to_play(state, scope.you))
        case "hits":
            return state.city_hits + state.defenders_hits
        case "last_damage":
            return state.previous_damage
    assert_never(quantity)


def is_met(state: State, condition: Condition, scope: Scope) -> bool:
    match condition:
        case "hurt":
            return state.kaijus[bound(scope.you)].hurt
        case "base":
            return state.kaijus[bound(scope.you)].damage < CHARGED
        case "charged_or_unstable":
            return state.kaijus[bound(scope.you)].damage >= CHARGED
        case "first_to_play":
            return count_of(state, "allies_played", scope) == 0
        case "champion_in_play":
            return bool(state.champions)
        case "last_to_play":
            return not _yet_to_play(state, scope.you)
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
    assert_never(condition)
