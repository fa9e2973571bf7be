"""K-Day: its rules, and a title for each map."""

from app.engine.game import Outcome, Seat
from app.engine.kday import deal, moves, view
from app.engine.kday.analysis.analyst import KDayAnalyst
from app.engine.kday.cards.kinds import JAPAN_CARDS, PACIFIC_CARDS
from app.engine.kday.catalog import Catalog
from app.engine.kday.narration import Narrator
from app.engine.kday.options import JapanOptions, PacificOptions
from app.engine.kday.preview import preview
from app.engine.kday.recap import recap
from app.engine.kday.refusals import refusal
from app.engine.kday.run import Run
from app.engine.kday.state import State
from app.engine.kit.rules import Rules
from app.engine.title import Title


def waiting_for(catalog: Catalog, state: State) -> tuple[Seat, ...]:
    return () if state.ending else (0,)


def outcome(state: State) -> Outcome | None:
    if state.ending is None:
        return None
    return Outcome("won" if state.ending == "won" else "lost", state.day, state.points)


RULES = Rules(
    catalog=Catalog,
    state=State,
    run=Run,
    narrator=Narrator,
    analyst=KDayAnalyst,
    setup=deal.setup,
    waiting_for=waiting_for,
    actions=moves.actions,
    take=moves.take,
    call_off=moves.call_off,
    outcome=outcome,
    view=view.public_view,
    refusal=refusal,
    setup_for=deal.setup,
    preview=preview,
    recap=recap,
)
KDAY = Title(
    id="kday",
    name="K-Day",
    blurb="Fourteen days, six dice and one monster against Japan and its guardians.",
    art="dinosaur-rex",
    seats=range(1, 2),
    options=JapanOptions,
    cards=JAPAN_CARDS,
    rules=RULES,
)
PACIFIC = Title(
    id="kday-pacific",
    name="K-Day: Pacific",
    blurb="Rise from the Breach, break the walls and outwit the hunter mechs.",
    art="fish-monster",
    folder="kday",
    seats=range(1, 2),
    options=PacificOptions,
    cards=PACIFIC_CARDS,
    rules=RULES,
)
