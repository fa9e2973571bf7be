"""What a player may say about the plan. Each returns new signals, or raises a `TableError`."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from app.engine.game import Action, Seat
from app.engine.plans import Pencil
from app.tables.errors import NotNowError
from app.tables.plan import PENCIL, SUGGESTION, Plan, Signal, Signals


class Saying(Struct, tag_field="do"):
    """Like a `Command`, for `LiveTable.say`. Each with a `tag` is also a message of the page."""

    def signals(self, plan: Plan, seat: Seat) -> Signals:
        raise NotImplementedError


class PencilIn(Saying, tag="pencil"):
    """A new pencil goes ahead of the bots that are only waiting. A changed one keeps its place."""

    action: str
    answer: Annotated[int, Meta(ge=0, le=999)] | Annotated[str, Meta(max_length=80)] | None = None

    def signals(self, plan: Plan, seat: Seat) -> Signals:
        pencil = _pencil(plan, seat, plan.intendable(seat), self.action)
        return _own(plan, replace(pencil, answer=self.answer), _usual_rank(plan, seat))


class PencilLast(Saying):
    """For scripts, which pick from their present actions."""

    action: str

    def signals(self, plan: Plan, seat: Seat) -> Signals:
        pencil = _pencil(plan, seat, plan.table.actions(seat), self.action)
        return _own(plan, pencil, plan.rank_after(seat, plan.order))


class PencilAgain(PencilIn, tag="pencil_again"):
    """What a page says on reconnecting, in case the server has restarted. It is never refused."""

    rank: Annotated[float, Meta(ge=-1e6, le=1e6)] = 0

    def signals(self, plan: Plan, seat: Seat) -> Signals:
        is_open = any(action.id == self.action for action in plan.intendable(seat))
        if PENCIL.format(seat) in plan.signals or not is_open:
            return {}
        pencil = _pencil(plan, seat, plan.intendable(seat), self.action)
        return _own(plan, replace(pencil, answer=self.answer), self.rank)


class RubOut(Saying, tag="rub_out"):
    def signals(self, plan: Plan, seat: Seat) -> Signals:
        return plan.saying(PENCIL.format(seat), None) if plan.signals else {}


class Reorder(Saying, tag="reorder"):
    """Anyone may move any step."""

    seat: Seat
    after: Seat | None
    """With nobody, it goes first."""

    def signals(self, plan: Plan, seat: Seat) -> Signals:
        if not {self.seat, self.after} <= {*plan.order, None}:
            raise NotNowError("That step is no longer in the plan.")
        ahead = [] if self.after is None else plan.order[: plan.order.index(self.after) + 1]
        moved = plan.signals[key := PENCIL.format(self.seat)]
        rank, waits = plan.rank_after(self.seat, ahead), moved.waits and self.after is not None
        return plan.saying(key, moved.pencil, rank, moved.by, waits=waits)


class Suggest(Saying, tag="suggest"):
    """A person accepts or dismisses it. A bot pencils it in."""

    seat: Seat
    action: str

    def signals(self, plan: Plan, seat: Seat) -> Signals:
        is_friend = self.seat != seat and self.seat in range(len(plan.table.players))
        offered = plan.intendable(self.seat) if is_friend else ()
        return suggesting(plan, _pencil(plan, self.seat, offered, self.action), seat)


class Accept(Saying, tag="accept"):
    action: str
    """So that a tap can't accept a newer suggestion than the one that was read."""

    def signals(self, plan: Plan, seat: Seat) -> Signals:
        suggestion = plan.suggestion_for(seat)
        if suggestion is None or suggestion.action.id != self.action:
            raise NotNowError("That suggestion no longer stands.")
        said = plan.signals[SUGGESTION.format(seat)]
        assert said.pencil
        rank = _usual_rank(plan, seat) if said.rank is None else said.rank
        return {**_own(plan, said.pencil, rank), **Dismiss().signals(plan, seat)}


class Dismiss(Saying, tag="dismiss"):
    def signals(self, plan: Plan, seat: Seat) -> Signals:
        return plan.saying(SUGGESTION.format(seat), None) if plan.signals else {}


class Propose(Saying):
    """A whole turn: the player's own step is pencilled, and the others' are suggested."""

    pencils: Sequence[Pencil]

    def signals(self, plan: Plan, seat: Seat) -> Signals:
        said: dict[str, Signal] = {}
        for rank, pencil in enumerate(self.pencils, int(plan.rank_after(seat, plan.order)) + 1):
            is_own = pencil.seat == seat
            said.update(
                _own(plan, pencil, rank) if is_own else suggesting(plan, pencil, seat, rank)
            )
        return said


def suggesting(plan: Plan, pencil: Pencil, by: Seat, rank: float | None = None) -> Signals:
    seat = pencil.seat
    if not plan.table.players[seat].bot:
        return plan.saying(SUGGESTION.format(seat), pencil, rank, by)
    if rank is not None:
        return plan.saying(PENCIL.format(seat), pencil, rank, by)
    waits = seat not in plan.order or plan.is_waiting_bot(seat)
    return plan.saying(PENCIL.format(seat), pencil, _usual_rank(plan, seat), by, waits=waits)


def _usual_rank(plan: Plan, seat: Seat) -> float:
    if seat in plan.order:
        return plan.rank_of(seat)
    waiting = list(takewhile(plan.is_waiting_bot, reversed(plan.order)))
    return plan.rank_after(seat, [other for other in plan.order if other not in waiting])


def _own(plan: Plan, pencil: Pencil, rank: float) -> Signals:
    return plan.saying(PENCIL.format(pencil.seat), pencil, rank)


def _pencil(plan: Plan, seat: Seat, offered: Sequence[Action], action_id: str) -> Pencil:
    forecaster = plan.forecaster
    for action in offered:
        if action.id == action_id:
            return forecaster.pencil(plan.state, seat, action)
    raise NotNowError("That move is no longer open, so it can't be pencilled in.")
