"""The bots' part in a shared plan: they pencil in their moves, and wait for their place."""

from collections.abc import Sequence

from msgspec.structs import replace

from app.bots.team import Intention, Move
from app.engine.game import Kind
from app.tables.live import LiveTable
from app.tables.plan import PENCIL, SUGGESTION, Plan


def is_planning(plan: Plan) -> bool:
    """Whether the bots are awaited for their turns' moves, and not for an answer."""
    match = plan.table.match
    return match is not None and all(
        tuple(match.actions(seat)) == plan.intendable(seat) for seat in match.waiting_for
    )


def pencil_in(live: LiveTable, intentions: Sequence[Intention]) -> None:
    """A bot keeps its place when it thinks again, and keeps to a move that it was asked to make."""
    is_their_own = not live.plan.order
    for seat, action, answer, sets_up in intentions:
        plan, key = live.plan, PENCIL.format(seat)
        pencil = replace(plan.forecaster.pencil(plan.state, seat, action), answer=answer)
        if seat not in plan.order:
            rank = plan.rank_after(seat, [] if sets_up else plan.order)
            live.hear(plan.saying(key, pencil, rank, waits=not sets_up))
        elif (said := plan.signals[key]).by is None and said.pencil != pencil:
            live.hear(plan.saying(key, pencil, said.rank, waits=said.waits))
    if is_their_own and (advice := (plan := live.plan).advice):
        said = plan.signals[key := PENCIL.format(advice.seat)]
        rank = plan.rank_after(advice.seat, [] if advice.goes_first else plan.order)
        live.hear(plan.saying(key, said.pencil, rank, waits=said.waits))


def due_move(plan: Plan) -> Move | None:
    """Return the move of a bot that is next, unless it leaves room for someone who is undecided."""
    table, people = plan.table, plan.table.awaited_people
    order = [seat for seat in plan.order if table.players[seat].bot or seat in people]
    if not order or (first := order[0]) in people:
        return None
    can_play = any(action.kind is Kind.PLAY for seat in people for action in table.actions(seat))
    if plan.is_waiting_bot(first) and can_play and set(people).isdisjoint(order):
        return None
    for seat in filter(plan.suggestion_for, people):  # A place may have been proposed with it.
        if (rank := plan.signals[SUGGESTION.format(seat)].rank) and rank < plan.rank_of(first):
            return None
    pencil = next(pencil for pencil in plan.pencils if pencil.seat == first)
    action = plan.forecaster.standing(plan.state, pencil)
    return (first, action) if action else None


def due_answer(plan: Plan) -> Move | None:
    """Return the answer that a bot pencilled, once it is asked."""
    for seat, player in enumerate(plan.table.players):
        if player.bot and (answer := plan.answer_for(seat)):
            return seat, answer
    return None
