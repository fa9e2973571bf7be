"""City Clash: its rules and its title."""

from app.engine.clash import deal, hidden, moves, tryouts, view
from app.engine.clash.analysis.analyst import ClashAnalyst
from app.engine.clash.cards.kinds import CARD_RULES
from app.engine.clash.cards.terms import SEATS
from app.engine.clash.catalog import Catalog
from app.engine.clash.narration import Narrator
from app.engine.clash.options import Options
from app.engine.clash.preview import preview
from app.engine.clash.recap import recap
from app.engine.clash.refusals import refusal
from app.engine.clash.run import Run
from app.engine.clash.state import State
from app.engine.game import Outcome, Seat
from app.engine.kit.rules import Rules
from app.engine.title import Title


def waiting_for(catalog: Catalog, state: State) -> tuple[Seat, ...]:
    return state.waiting_for


def outcome(state: State) -> Outcome | None:
    return Outcome("over", state.round, winner=state.winner) if state.phase == "over" else None


RULES = Rules(
    catalog=Catalog,
    state=State,
    run=Run,
    narrator=Narrator,
    analyst=ClashAnalyst,
    setup=deal.setup,
    waiting_for=waiting_for,
    actions=moves.actions,
    take=moves.take,
    call_off=moves.call_off,
    outcome=outcome,
    view=view.public_view,
    reveal=view.reveal,
    resample=hidden.resample,
    redeal=hidden.redeal,
    find=moves.find,
    refusal=refusal,
    setup_for=tryouts.setup_for,
    preview=preview,
    recap=recap,
)
CLASH = Title(
    id="clash",
    name="City Clash",
    blurb="Throw trains, tanks and each other across a city, and leave it wearing the crown.",
    art="hydra",
    seats=SEATS,
    options=Options,
    cards=CARD_RULES,
    rules=RULES,
    practice={"length": "short"},
    is_competitive=True,
)
