"""What the table may know, and what one seat knows besides. Every part is hashable."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.clash import combat, questions, refusals, scoring, vehicles
from app.engine.clash import frames as f
from app.engine.clash.cards.terms import Building, VehicleKind
from app.engine.clash.catalog import Catalog
from app.engine.clash.events import Decider
from app.engine.clash.hexes import Path
from app.engine.clash.run import Position
from app.engine.clash.state import Cards, Phase, State
from app.engine.game import Seat


class SpaceView(Struct, frozen=True):
    name: str
    is_water: bool
    building: Building | None


class VehicleView(Struct, frozen=True):
    id: str
    kind: VehicleKind
    space: str
    facing: int | None
    threatens: tuple[str, ...]
    course: Path


class MonsterView(Struct, frozen=True):
    seat: Seat
    player: str
    id: str | None
    name: str
    """The player's, until a monster is chosen."""
    space: str
    energy: int
    charge: int
    meter: int
    """The charge at which it is full, or 0 for a monster that has none."""
    hand: int
    deck: int
    trophies: int
    stacked: Cards
    discards: Cards
    enhancements: Cards
    actions_left: int


class Track(Struct, frozen=True):
    """Squares count from 1. Small buildings fill them from `first_square` downwards."""

    first_square: int
    rubble: int
    marker: int
    step: int
    is_last_round: bool


class Asking(Struct, frozen=True):
    seat: Seat
    topic: questions.Topic
    text: str
    space: str | None
    """Where the thrown monster or the vehicle that it concerns is."""


class PendingAttack(Struct, frozen=True):
    attacker: Seat
    target: Seat
    value: int
    trophies: int
    blow: f.Blow
    has_more: bool
    """Whether a full block would also stop something that is to follow."""


class Standing(Struct, frozen=True):
    seat: Seat
    score: int
    energy: int
    is_king: bool
    trophies: Cards


class HeldCard(Struct, frozen=True):
    card: str
    why_not: str
    """Empty if it can be played now."""


class TopCard(Struct, frozen=True):
    """The card on top of a rival's deck, seen by radar."""

    seat: Seat
    card: str


class Private(Struct, frozen=True):
    seat: Seat
    hand: tuple[HeldCard, ...]
    why_not_discard: tuple[str, ...]
    """For each discard action. Empty if it can be taken now."""
    trophies: Cards
    score: int
    sifted: Cards
    peeks: tuple[TopCard, ...]


class View(Struct, frozen=True, kw_only=True):
    status: Literal["playing", "over"]
    round: int
    phase: Phase
    turn: Seat | None
    waiting_for: tuple[Seat, ...]
    passes: int
    has_momentum: bool
    king: Seat
    playing: str | None
    question: Asking | None
    attack: PendingAttack | None
    spaces: tuple[SpaceView, ...]
    vehicles: tuple[VehicleView, ...]
    monsters: tuple[MonsterView, ...]
    events: tuple[str, ...]
    track: Track
    winner: Seat | None
    decided_by: Decider | None
    standings: tuple[Standing, ...]
    """From first to last, once the game is over."""
    you: Private | None = None


def public_view(catalog: Catalog, state: State) -> View:
    at, question = Position(catalog, state), state.question
    is_over = state.phase == "over"
    seats, decider = scoring.ranking(at) if is_over else ([], None)
    first_square, step = at.catalog.layouts[state.layout].first_square, at.catalog.sheet.marker_step
    return View(
        status="over" if is_over else "playing",
        round=state.round,
        phase=state.phase,
        turn=state.turn if state.phase == "action" else None,
        waiting_for=state.waiting_for,
        passes=state.passes,
        has_momentum=state.has_momentum,
        king=state.king,
        playing=state.playing,
        question=_asking(at, question) if question else None,
        attack=_attack(at, question),
        spaces=tuple(
            SpaceView(space, space in state.water, state.buildings.get(space))
            for space in at.city.spaces
        ),
        vehicles=tuple(
            VehicleView(
                v.id, v.kind, v.space, v.facing, vehicles.threatened(at, v), vehicles.course(at, v)
            )
            for v in state.vehicles
        ),
        monsters=tuple(_monster(at, seat) for seat in range(len(state.monsters))),
        events=state.events,
        track=Track(first_square, state.rubble, state.marker, step, scoring.is_last_round(at)),
        winner=state.winner,
        decided_by=None if state.winner is None else decider,
        standings=tuple(_standing(at, seat) for seat in seats),
    )


def reveal(catalog: Catalog, state: State, seat: Seat, public: View) -> View:
    at, monster = Position(catalog, state), state.monsters[seat]
    why_not = {
        card: refusals.unplayable(at, seat, at.catalog.cards[card]) for card in {*monster.hand}
    }
    you = Private(
        seat=seat,
        hand=tuple(HeldCard(card, why_not[card]) for card in monster.hand),
        why_not_discard=tuple(refusals.no_discard_action(at, seat, slot) for slot in range(2)),
        trophies=monster.trophies,
        score=scoring.score(at, seat),
        sifted=monster.sifted,
        peeks=tuple(TopCard(rival, at.monsters[rival].deck[0]) for rival in monster.peeking),
    )
    return replace(public, you=you)


def _monster(at: Position, seat: Seat) -> MonsterView:
    monster = at.monsters[seat]
    return MonsterView(
        seat=seat,
        player=monster.player,
        id=monster.id or None,
        name=at.name(seat),
        space=monster.space,
        energy=monster.energy,
        charge=monster.charge,
        meter=at.bonus(seat, "meter") if monster.id else 0,
        hand=len(monster.hand),
        deck=len(monster.deck),
        trophies=len(monster.trophies),
        stacked=monster.deck[: monster.stacked],
        discards=monster.discards,
        enhancements=monster.enhancements,
        actions_left=at.catalog.sheet.most_actions - monster.actions,
    )


def _asking(at: Position, question: f.Question) -> Asking:
    space = question.space if isinstance(question, f.ChooseWreck) else None
    if isinstance(question, f.ChooseRoute):
        space = at.state.vehicle(question.vehicle).space
    topic = questions.FORMS[type(question)].topic
    return Asking(question.seat, topic, questions.prompt(at, question), space)


def _attack(at: Position, asked: f.Question | None) -> PendingAttack | None:
    if not isinstance(asked, f.ChooseDefence):
        return None
    more = combat.has_more_in_store(at, asked)
    return PendingAttack(asked.attacker, asked.seat, asked.value, asked.trophies, asked.blow, more)


def _standing(at: Position, seat: Seat) -> Standing:
    monster, is_king = at.monsters[seat], seat == at.state.king
    return Standing(seat, scoring.score(at, seat), monster.energy, is_king, monster.trophies)
