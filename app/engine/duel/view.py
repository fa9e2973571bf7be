"""What the table sees, and what a seat sees besides. Every part is hashable."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.duel.aims import Aims
from app.engine.duel.arena import COORDINATES, RING, Space
from app.engine.duel.cards.terms import DECKS, Deck
from app.engine.duel.catalog import Catalog
from app.engine.duel.narration import verdict
from app.engine.duel.refusals import why_unplayable
from app.engine.duel.state import SEATS, Combat, Ending, Piece, State, rival_of
from app.engine.duel.turns import Step, awaited
from app.engine.game import Seat
from app.engine.kit.state import without
from app.engine.words import counted


class SpaceView(Struct, frozen=True):
    name: Space
    blue: int
    red: int
    ground: Literal["solid", "edge", "gone"]
    artifacts: tuple[Deck, ...]
    """From the top down."""


class EquippedView(Struct, frozen=True):
    card: str
    is_used: bool


class SideView(Struct, frozen=True):
    seat: Seat
    name: str
    backs: tuple[Deck, ...]
    """The hand, as it looks from across the table."""
    hand_limit: int
    equipped: tuple[EquippedView, ...]
    kaijus: int
    dice: int
    fallen: tuple[Piece, ...]


class DeckView(Struct, frozen=True):
    deck: Deck
    size: int
    discards: tuple[str, ...]
    """The newest is last."""


class HeldCard(Struct, frozen=True):
    card: str
    deck: Deck
    why_not: str
    """Why it can't be played or equipped now. It is empty if it can."""


class Private(Struct, frozen=True):
    seat: Seat
    hand: tuple[HeldCard, ...]
    equipped: tuple[HeldCard, ...]
    drawn: tuple[str, ...]
    rival_holds: tuple[str, ...]
    """The cards in the rival's hand that this seat saw go there."""


class View(Struct, frozen=True, kw_only=True):
    status: Literal["playing", "over"]
    ending: Ending | None
    winner: Seat | None
    verdict: str
    turn: int
    first: Seat
    active: Seat
    step: Step
    asked: Seat | None
    question: str
    points: int
    combats: int
    spaces: tuple[SpaceView, ...]
    pieces: tuple[Piece, ...]
    sides: tuple[SideView, ...]
    pouch: int
    aside: int
    decks: tuple[DeckView, ...]
    drawing: Deck | None
    draws_owed: int
    combat: Combat | None
    last_combat: Combat | None
    crumbled: int
    countdown: int
    crumble_turns: int
    you: Private | None = None


def public_view(catalog: Catalog, state: State) -> View:
    step, asked = awaited(catalog, state)
    discards = state.discards + state.spent
    return View(
        status="over" if state.ending else "playing",
        ending=state.ending,
        winner=state.winner,
        verdict=verdict(state, state.ending, state.winner) if state.ending else "",
        turn=state.turn,
        first=state.first,
        active=state.active,
        step=step,
        asked=asked,
        question=question(catalog, state),
        points=state.points,
        combats=state.combats,
        spaces=tuple(_space(state, space) for space in COORDINATES),
        pieces=tuple(sorted(state.pieces, key=lambda piece: piece.id)),
        sides=tuple(_side(catalog, state, seat) for seat in SEATS),
        pouch=len(state.pouch),
        aside=len(state.aside),
        decks=tuple(DeckView(d, len(state.decks[d]), catalog.among(discards, d)) for d in DECKS),
        drawing=state.draw.deck if state.draw and not state.ending else None,
        draws_owed=len(state.claims),
        combat=state.combat,
        last_combat=state.last_combat,
        crumbled=state.crumbled,
        countdown=state.countdown,
        crumble_turns=catalog.sheet.crumble_turns,
    )


def reveal(catalog: Catalog, state: State, seat: Seat, public: View) -> View:
    def held(card: str) -> HeldCard:
        return HeldCard(card, catalog.deck_of[card], why_unplayable(catalog, state, seat, card))

    def in_hand(card: str) -> HeldCard:
        if catalog.deck_of[card] == "immediate":
            return held(card)
        can_equip = (public.step, public.asked) == ("equip", seat)
        why_not = "" if can_equip else "It can be equipped at the start of your turn."
        return HeldCard(card, "passive", why_not)

    side, draw = state.sides[seat], state.draw
    you = Private(
        seat,
        hand=tuple(map(in_hand, side.hand)),
        equipped=tuple(map(held, side.equipped)),
        drawn=draw.cards if draw and public.asked == seat else (),
        rival_holds=state.sides[rival_of(seat)].known,
    )
    return replace(public, you=you)


def question(catalog: Catalog, state: State) -> str:
    """Word what the game is waiting for, for anyone to read."""
    step, asked = awaited(catalog, state)
    if asked is None:
        return ""
    side = state.sides[asked]
    if state.draw and len(state.draw.cards) == 1:
        return f"{side.name} keeps the last {state.draw.deck} card, or discards it."
    points = counted(state.points, "movement point")
    duty = {
        "equip": "may equip or discard one passive",
        "act": f"has {points} to spend" if Aims(catalog, state).steps() else "may end the turn",
        "keep": "keeps one card and gives the other away, or discards both",
        "discard": f"must discard down to {catalog.perks(side.equipped).hand_limit}",
        "combat": "may play a card to turn the combat",
    }
    return f"{side.name} {duty[step]}."


def _space(state: State, space: Space) -> SpaceView:
    depth, artifacts = RING[space] - state.crumbled, state.stacks.get(space, ())
    ground: Literal["solid", "edge", "gone"] = "gone" if depth < 0 else "solid" if depth else "edge"
    return SpaceView(space, *COORDINATES[space], ground, artifacts)


def _side(catalog: Catalog, state: State, seat: Seat) -> SideView:
    side, team = state.sides[seat], state.team(seat)
    equipped, used = [], side.used
    for card in side.equipped:
        equipped.append(EquippedView(card, card in used))
        used = without(used, card)
    return SideView(
        seat,
        side.name,
        backs=tuple(deck for deck in DECKS for _ in catalog.among(side.hand, deck)),
        hand_limit=catalog.perks(side.equipped).hand_limit,
        equipped=tuple(equipped),
        kaijus=len(team),
        dice=sum(piece.dice for piece in team),
        fallen=tuple(piece for piece in state.fallen if piece.seat == seat),
    )
