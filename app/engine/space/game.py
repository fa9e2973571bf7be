"""Kaijus from Space!: its rules and its title."""

from app.engine.game import Outcome, Seat
from app.engine.kit.rules import Audience, Casting, Rules
from app.engine.space import audience, deal, moves, sandbox, view, world
from app.engine.space.analysis.analyst import SpaceAnalyst
from app.engine.space.cards.kinds import CARD_RULES
from app.engine.space.catalog import Catalog
from app.engine.space.forecast.forecaster import SpaceForecaster
from app.engine.space.glance import glance
from app.engine.space.narration import Narrator
from app.engine.space.options import COMPANY, Options
from app.engine.space.preview import preview
from app.engine.space.recap import recap
from app.engine.space.refusals import refusal
from app.engine.space.run import Run
from app.engine.space.state import State, upgrade
from app.engine.title import Title


def waiting_for(catalog: Catalog, state: State) -> tuple[Seat, ...]:
    return state.waiting


def outcome(state: State) -> Outcome | None:
    if state.status == "playing":
        return None
    is_stalemate = state.stalemate is not None
    return Outcome(state.status, state.round, world.score(state), is_stalemate=is_stalemate)


RULES = Rules(
    catalog=Catalog,
    state=State,
    run=Run,
    narrator=Narrator,
    analyst=SpaceAnalyst,
    setup=deal.setup,
    waiting_for=waiting_for,
    actions=moves.actions,
    take=moves.take,
    call_off=moves.call_off,
    outcome=outcome,
    view=view.public_view,
    reveal=view.reveal,
    resample=deal.resample,
    refusal=refusal,
    setup_for=sandbox.setup_for,
    preview=preview,
    glance=glance,
    forecaster=SpaceForecaster,
    casting=Casting(deal.characters, deal.setup),
    audience=Audience(audience.polls, audience.hear),
    atlas=world.atlas,
    options_fault=world.options_fault,
    recap=recap,
    upgrade=upgrade,
)
SPACE = Title(
    id="space",
    name="Kaijus from Space!",
    blurb="Be a monster. Flatten the city. Try not to melt down.",
    art="dinosaur-rex",
    content=".",
    seats=range(2, 6),
    options=Options,
    cards=CARD_RULES,
    rules=RULES,
    practice={"difficulty": "easy", "tokens_needed": 2},
    presets=COMPANY,
)
