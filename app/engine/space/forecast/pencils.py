"""Whether a pencilled move can still be made, and why not."""

from typing import Final

from app.engine.game import Action, Kind, Seat
from app.engine.plans import Pencil
from app.engine.space import moves, skills
from app.engine.space.catalog import Catalog
from app.engine.space.lasting import can_act
from app.engine.space.state import State

TURN_MOVES: Final = (Kind.PLAY, Kind.PASSIVE, Kind.PASS)


def intendable(catalog: Catalog, state: State, seat: Seat) -> tuple[Action, ...]:
    if state.status != "playing" or state.in_human_turn or state.kaijus[seat].passed:
        return ()
    found = skills.moves_of(catalog, state, seat)
    return (*found, moves.passing(state.stamp)) if found else ()


def moment_of(state: State, seat: Seat, kind: Kind) -> str:
    """It stays the same until the seat has made such a move, and an undo brings it back."""
    kaiju = state.kaijus[seat]
    match kind:
        case Kind.PLAY:
            return f"{state.clock} {kaiju.played} {kaiju.passed}"
        case Kind.PASSIVE:
            return f"{state.clock} {kaiju.activations} {kaiju.passed}"
        case Kind.PASS:
            return f"{state.clock} {kaiju.played} {kaiju.activations} {kaiju.passed}"
    # An answer, or anything else that only a script would pencil, lasts until the next move.
    made = [(each.played, each.activations, each.passed) for each in state.kaijus]
    return f"{state.clock} {state.serial} {made} {state.question and len(state.question.votes)}"


def is_current(state: State, pencil: Pencil) -> bool:
    is_same = pencil.moment == moment_of(state, pencil.seat, pencil.action.kind)
    return is_same and state.status == "playing"


def offered(catalog: Catalog, state: State, pencil: Pencil) -> Action | None:
    """A skill stays pencilled when it goes into or out of overdrive."""
    wanted = pencil.action
    if wanted.kind not in TURN_MOVES:
        return wanted
    for action in intendable(catalog, state, pencil.seat):
        if action.card == wanted.card:
            return action
    return None


def pencilled_answer(state: State, pencil: Pencil) -> Action | None:
    question = state.question
    if question is None or (question.seat, question.card) != (pencil.seat, pencil.action.card):
        return None
    if question.topic == "dial" or not pencil.moment.startswith(f"{state.clock} "):
        return None
    return next((a.action for a in question.answers if a.action.value == pencil.answer), None)


def snag(catalog: Catalog, state: State, pencil: Pencil) -> str:
    """Say why a move is not `offered`."""
    kaiju, action = state.kaijus[pencil.seat], pencil.action
    if state.status != "playing":
        return "over"
    if not can_act(state, pencil.seat):
        return "stunned" if state.is_stunned(pencil.seat) else "banned"
    if action.slot is None or action.value in kaiju.flipped:
        return "gone"
    held = catalog.stacks[kaiju.left].skills + catalog.stacks[kaiju.right].skills
    return "locked" if action.card in held else "gone"
