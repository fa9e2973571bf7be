"""Skill stacks: unleashing them, swapping them, and replacing them from the deck."""

from app.engine.game import Seat
from app.engine.space import events
from app.engine.space.cards.terms import Side
from app.engine.space.frames import (
    Flip,
    OfferSwap,
    OfferTrade,
    OfferUnleash,
    ReturnStack,
    SwapStacks,
    TradeStack,
)
from app.engine.space.lasting import holding
from app.engine.space.questions import DECLINE, Choice, decide, gets_offer
from app.engine.space.run import Run
from app.engine.space.state import SIDES, Kaiju
from app.engine.space.targets import beside, bound


def offer_unleash(run: Run, frame: OfferUnleash) -> None:
    state, seat, card = run.state, frame.seat, frame.scope.card
    kaiju = state.kaijus[seat]
    if bans := holding(state, "unleash", seat):
        run.tell(events.Prevented(seat, "unleash", bans[0].card))
        return
    if not gets_offer(run, seat, frame.scope):
        return
    sides = [side for side in SIDES if side not in kaiju.flipped]
    if not sides:
        run.tell(events.Fizzled(f"{state.names[seat]} has unleashed both stacks already", card))
        return
    for side in sides:
        _remember_back(kaiju, kaiju.stack(side))
    run.tell(events.Looked(seat, card))
    # The labels are public, so they name the fronts.
    names = run.catalog.names
    choices: list[Choice] = [
        (side, f"Unleash {names[kaiju.stack(side)]}", (Flip(seat, side),)) for side in sides
    ]
    if frame.count == len(sides) == 2:
        choices.append(("both", "Unleash both", tuple(Flip(seat, side) for side in sides)))
    decide(run, seat, "unleash", "Flip a stack to its back?", card, [*choices, DECLINE])


def flip(run: Run, frame: Flip) -> None:
    kaiju = run.state.kaijus[frame.seat]
    kaiju.flipped = tuple(side for side in SIDES if side == frame.side or side in kaiju.flipped)
    stack = kaiju.stack(frame.side)
    for onlooker in run.state.kaijus:
        _remember_back(onlooker, stack)
    run.tell(events.Unleashed(frame.seat, frame.side, run.state.backs[stack]))


def _remember_back(kaiju: Kaiju, stack: str) -> None:
    if stack not in kaiju.seen_backs:
        kaiju.seen_backs += (stack,)


def replace_stack(run: Run, seat: Seat, side: Side) -> None:
    """Draw a new stack now. The old one goes under the deck after whatever is put next."""
    state, kaiju = run.state, run.state.kaijus[seat]
    kaiju.flipped = tuple(other for other in kaiju.flipped if other != side)
    if not state.skill_deck:
        run.tell(events.Fizzled("the skill deck is empty, so the stack stays"))
        return
    old, new, state.skill_deck = kaiju.stack(side), state.skill_deck[0], state.skill_deck[1:]
    state.skills_unseen = max(state.skills_unseen - 1, 0)
    if side == "left":
        kaiju.left = new
    else:
        kaiju.right = new
    run.tell(events.StackReplaced(seat, side, old, new))
    run.next(ReturnStack(old))


def put_back(run: Run, frame: ReturnStack) -> None:
    run.state.skill_deck += (frame.stack,)


def offer_trade(run: Run, frame: OfferTrade) -> None:
    kaiju, names = run.state.kaijus[frame.seat], run.catalog.names
    choices: list[Choice] = [
        (side, f"Trade in {names[kaiju.stack(side)]}", (TradeStack(frame.seat, side),))
        for side in SIDES
    ]
    decide(run, frame.seat, "stack", "Which stack goes?", frame.scope.card, choices)


def trade(run: Run, frame: TradeStack) -> None:
    replace_stack(run, frame.seat, frame.side)


def offer_swap(run: Run, frame: OfferSwap) -> None:
    state, names = run.state, run.catalog.names
    seat, card = bound(frame.scope.you), frame.scope.card
    others = [other for other in frame.others if other != seat]
    if not others:
        run.tell(events.Fizzled("there is nobody to swap with", card))
    elif len(others) > 1:
        partners: list[Choice] = [
            (other, state.names[other], (OfferSwap((other,), frame.scope),)) for other in others
        ]
        decide(run, seat, "player", "Swap a stack with whom?", card, partners)
    else:
        own, theirs = state.kaijus[seat], state.kaijus[other := others[0]]
        swaps: list[Choice] = [
            (
                f"{given}-{taken}",
                f"Give {names[own.stack(given)]}, take {names[theirs.stack(taken)]}",
                (SwapStacks(seat, given, other, taken, card),),
            )
            for given in SIDES
            for taken in SIDES
        ]
        decide(run, seat, "stack", f"Swap which stacks with {state.names[other]}?", card, swaps)


def swap(run: Run, frame: SwapStacks) -> None:
    one, other = run.state.kaijus[frame.seat], run.state.kaijus[frame.other]
    given, taken = _held(one, frame.side), _held(other, frame.other_side)
    one.hold(frame.side, *taken)
    other.hold(frame.other_side, *given)
    run.tell(
        events.StacksSwapped(frame.seat, frame.side, frame.other, frame.other_side, frame.card)
    )


def pass_round(run: Run, side: Side, to: Side, card: str) -> None:
    state = run.state
    for seat, held in enumerate([_held(kaiju, side) for kaiju in state.kaijus]):
        state.kaijus[beside(state, seat, to)].hold(side, *held)
    run.tell(events.StacksPassed(side, to, card))


def _held(kaiju: Kaiju, side: Side) -> tuple[str, bool]:
    return kaiju.stack(side), side in kaiju.flipped
