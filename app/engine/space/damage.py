"""Hits and healing, from settling the amount to the last meltdown blast."""

from typing import Final

from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space import events
from app.engine.space.cards.faces import MELTDOWN_BLAST
from app.engine.space.cards.terms import NOUNS, Humans
from app.engine.space.champions import earn_token
from app.engine.space.dials import HUMAN_POSITIONS, POSITIONS, after_damage
from app.engine.space.frames import Chain, Firing, Hit, RestOfHit, Scope, Target
from app.engine.space.kaijus import step_back, step_clockwise
from app.engine.space.lasting import holding
from app.engine.space.modifiers import (
    guard_of,
    limited_heal,
    modifiers_of,
    possible_amounts,
    struck,
)
from app.engine.space.questions import Choice, decide
from app.engine.space.run import Run
from app.engine.space.targets import bound
from app.engine.space.triggers import fire, parting, set_off

BLAST: Final = 2


def deal(run: Run, hit: Hit) -> None:
    """Settle the amount for every target, asking where the order matters, then land the hit."""
    state = run.state
    if "guards" in state.in_force and not hit.is_guarded:
        hit = _guarded(run, hit)
    outcomes: list[events.Damaged | events.Prevented] = []
    amounts: tuple[int, ...] = ()
    for index, target in enumerate(hit.targets):
        if shields := holding(state, "be_damaged", target):
            outcomes.append(events.Prevented(target, "be_damaged", shields[0].card))
            amounts += (0,)
            continue
        amount = hit.amount
        modifiers = modifiers_of(run.catalog, state, hit.dealer, target, hit.scope.skill)
        state.steps += len(modifiers)
        if index < len(hit.settled):
            amount = hit.settled[index]
        elif modifiers:
            amount, *others = possible_amounts(amount, modifiers)
            if others:
                _ask_for_order(run, replace(hit, settled=amounts), [amount, *others])
                return
        if isinstance(target, str):
            before = state.position_of(target)
            after = (before + amount) % HUMAN_POSITIONS
        else:
            before = state.kaijus[target].damage
            if hit.is_guarded:
                earlier = zip(hit.targets, amounts, strict=False)
                before = after_damage(before, sum(n for seat, n in earlier if seat == target))
            after = after_damage(before, amount)
        outcomes.append(
            events.Damaged(
                target, before, after, amount, hit.amount, hit.dealer, hit.scope.card, modifiers
            )
        )
        amounts += (amount,)

    if hit.scope.skill and hit.dealer == hit.scope.player:
        state.skill_damage += sum(amounts)
    side, firings = hit.targets[0], hit.chain.firings
    if "deals_damage" in state.in_force and hit.dealer is not None and any(amounts):
        firings += set_off(run, "deals_damage", hit.scope.fired, hit.dealer, max(amounts))
    if isinstance(side, str):
        run.tell(outcomes[0])
        _land_on_humans(run, side, amounts[0], hit.scope, firings)
    else:
        _land_on_kaijus(run, hit, outcomes, firings)


def _guarded(run: Run, hit: Hit) -> Hit:
    for target in hit.targets:
        if isinstance(target, int) and (guard := guard_of(run.state, target)):
            run.tell(events.Guarded(bound(guard.you), target, guard.card))
    targets = tuple(struck(run.state, target) for target in hit.targets)
    return replace(hit, targets=targets, is_guarded=True)


def _ask_for_order(run: Run, hit: Hit, amounts: list[int]) -> None:
    target = hit.targets[len(hit.settled)]
    name = NOUNS[target].object if isinstance(target, str) else run.state.names[target]
    choices: list[Choice] = [
        (amount, f"{amount} damage", (replace(hit, settled=(*hit.settled, amount)),))
        for amount in amounts
    ]
    prompt = f"Bonuses and doublings can go in any order. How much damage to {name}?"
    decide(run, hit.dealer, "order", prompt, hit.scope.card, choices)


def _land_on_humans(
    run: Run, side: Humans, amount: int, scope: Scope, firings: tuple[Firing, ...]
) -> None:
    if amount:
        run.state.city_hits += side == "city"
        run.state.defenders_hits += side == "defenders"
        fire(run, firings + set_off(run, "takes_damage", scope.fired, side, amount))
        turn_human_dial(run, RestOfHit(side, amount, scope))


def turn_human_dial(run: Run, hit: RestOfHit) -> None:
    """Turn the dial as far as the next token. Its champion enters before the rest lands."""
    position = run.state.position_of(hit.side) + hit.amount
    if position < HUMAN_POSITIONS:
        run.state.set_position(hit.side, position)
        return
    run.state.set_position(hit.side, 0)
    if rest := position - HUMAN_POSITIONS:
        run.next(RestOfHit(hit.side, rest, hit.scope))
    earn_token(run, hit.side, hit.scope)


def _land_on_kaijus(
    run: Run,
    hit: Hit,
    outcomes: list[events.Damaged | events.Prevented],
    firings: tuple[Firing, ...],
) -> None:
    """Land in full, in seat order. Blasts follow, and triggers wait for the last of them."""
    state, fired = run.state, hit.scope.fired
    waiting, blasted = hit.chain.waiting, hit.chain.blasted
    for outcome in outcomes:
        run.tell(outcome)
        seat = outcome.target
        if isinstance(outcome, events.Prevented) or isinstance(seat, str) or not outcome.amount:
            continue
        kaiju = state.kaijus[seat]
        kaiju.hurt = kaiju.hurt or state.in_human_turn
        form, meltdowns, stun = kaiju.damage // POSITIONS, kaiju.meltdowns, kaiju.stunned_until
        on_meltdown = parting(run, "melts_down", fired, seat)
        on_stun = parting(run, "is_stunned", fired, seat)
        step_clockwise(run, seat, outcome.amount)
        if state.status != "playing":
            return
        if kaiju.meltdowns > meltdowns and seat not in waiting and seat not in blasted:
            waiting += (seat,)
        firings += set_off(run, "takes_damage", fired, seat, outcome.amount)
        for _ in range(form, kaiju.damage // POSITIONS):
            firings += set_off(run, "transforms", fired, seat)
        if kaiju.meltdowns > meltdowns:
            firings += on_meltdown
        if kaiju.stunned_until > stun:
            firings += on_stun
    if waiting:
        blaster, *rest = sorted(waiting)
        _blast(run, blaster, fired, Chain(tuple(rest), (*blasted, blaster), firings))
    else:
        fire(run, firings)


def _blast(run: Run, blaster: Seat, fired: tuple[int, ...], chain: Chain) -> None:
    others = tuple(seat for seat in run.state.seats if seat != blaster)
    run.next(Hit(others, BLAST, blaster, Scope(MELTDOWN_BLAST, fired=fired), chain=chain))


def heal(run: Run, target: Target, amount: int, card: str, fired: tuple[int, ...] = ()) -> None:
    """Turn a dial back, no further than its start."""
    state = run.state
    if bans := holding(state, "heal", target):
        run.tell(events.Prevented(target, "heal", bans[0].card))
        return
    before = state.position_of(target) if isinstance(target, str) else state.kaijus[target].damage
    amount = limited_heal(run.catalog, state, target, min(amount, before))
    run.tell(events.Healed(target, before, before - amount, amount, card))
    if isinstance(target, str):
        state.set_position(target, before - amount)
    elif amount:
        step_back(run, target, amount)
        fire(run, set_off(run, "heals", fired, target, amount))
