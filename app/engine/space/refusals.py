"""Why a move was refused, in words for the player."""

from app.engine.game import Kind, Seat
from app.engine.kit.refusals import why_stale
from app.engine.space.catalog import Catalog
from app.engine.space.dials import LOCKED
from app.engine.space.lasting import holding, slots_of
from app.engine.space.skills import MOST_PLAYS
from app.engine.space.state import SIDES, Question, State


def refusal(catalog: Catalog, state: State, seat: Seat, action_id: str) -> str:
    """Explain an id that is not among the seat's actions. This never decides legality."""
    when, _, what = action_id.partition(":")
    if what and when.startswith("q"):
        if state.question is None or when != state.question.id:
            return "That question is no longer open."
        return _about_answer(state, state.question, seat)
    if why := why_stale(state, action_id):
        return why
    if state.question is not None:
        return "One card at a time: a question must be answered first."
    return _about_move(catalog, state, seat, what)


def _about_answer(state: State, question: Question, seat: Seat) -> str:
    if question.seat is not None and question.seat != seat:
        return f"That question is for {state.names[question.seat]}."
    if question.kind is Kind.VOTE:
        return "You have voted already." if seat in question.votes else "Vote for a player first."
    return "That is not one of the answers."


def _about_move(catalog: Catalog, state: State, seat: Seat, what: str) -> str:
    kaiju = state.kaijus[seat]
    if state.is_stunned(seat):
        return "You are stunned."
    if bans := holding(state, "act", seat):
        return f"You can't act, because of {catalog.names[bans[0].card]}."
    if kaiju.passed:
        return "You have passed. Take the pass back first."
    verb, _, rest = what.partition(":")
    if verb == "passive" and kaiju.passive_used:
        return "A passive can be activated only once a turn."
    if verb != "play":
        return "You can't do that now."
    if kaiju.played >= MOST_PLAYS:
        return f"No kaiju makes more than {MOST_PLAYS} plays in a turn."
    if not kaiju.plays:
        return "You have no play left this turn."
    return _about_skill(catalog, state, seat, rest.partition(":")[0])


def _about_skill(catalog: Catalog, state: State, seat: Seat, skill: str) -> str:
    kaiju = state.kaijus[seat]
    for side in SIDES:
        front = catalog.stacks[kaiju.stack(side)].skills
        if side in kaiju.flipped:
            if skill == state.backs[kaiju.stack(side)]:
                return "That skill needs another player who can act."
            if skill in front:
                return "That stack is unleashed, so only its back can be played."
        elif skill in front:
            if slots_of(catalog, state, seat)[3 * SIDES.index(side) + front.index(skill)] == LOCKED:
                return "That skill is locked."
            return "That skill has changed since your screen showed it. Have another look."
    return "You don't have that skill."
