"""Relic Rumble: its rules and its title."""

from app.engine.duel import deal, moves, offers, view
from app.engine.duel.analysis.analyst import DuelAnalyst
from app.engine.duel.cards.kinds import CARD_RULES
from app.engine.duel.catalog import Catalog
from app.engine.duel.narration import Narrator
from app.engine.duel.options import Options
from app.engine.duel.preview import preview
from app.engine.duel.recap import recap
from app.engine.duel.refusals import refusal
from app.engine.duel.run import Run
from app.engine.duel.state import State
from app.engine.duel.turns import awaited
from app.engine.game import Outcome, Seat
from app.engine.kit.rules import Rules
from app.engine.title import Title


def waiting_for(catalog: Catalog, state: State) -> tuple[Seat, ...]:
    _, seat = awaited(catalog, state)
    return () if seat is None else (seat,)


def outcome(state: State) -> Outcome | None:
    return Outcome("over", state.turn, winner=state.winner) if state.ending else None


RULES = Rules(
    catalog=Catalog,
    state=State,
    run=Run,
    narrator=Narrator,
    analyst=DuelAnalyst,
    setup=deal.setup,
    waiting_for=waiting_for,
    actions=offers.actions,
    take=moves.take,
    call_off=moves.call_off,
    outcome=outcome,
    view=view.public_view,
    reveal=view.reveal,
    resample=deal.resample,
    redeal=deal.redeal,
    refusal=refusal,
    setup_for=deal.setup_for,
    preview=preview,
    recap=recap,
)
DUEL = Title(
    id="duel",
    name="Relic Rumble",
    blurb="Two teams of kaijus, falling artifacts and a crumbling arena. The last one up wins.",
    art="crystal-growth",
    seats=range(2, 3),
    options=Options,
    cards=CARD_RULES,
    rules=RULES,
    practice={"teams": "half", "head_start": True},
    is_competitive=True,
)
