"""Setting a game up, and dealing its secrets afresh."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from app.engine.chance import Chance
from app.engine.duel import events as e
from app.engine.duel import hands, turns
from app.engine.duel.arena import COORDINATES, RINGS, seen_from, space_at
from app.engine.duel.cards.terms import DECKS, Deck
from app.engine.duel.catalog import Catalog
from app.engine.duel.options import Options
from app.engine.duel.run import Run
from app.engine.duel.state import SEATS, Piece, Side, State, rival_of
from app.engine.game import Seat
from app.engine.kit.rules import Tryout
from app.engine.kit.state import without


def setup(catalog: Catalog, names: Sequence[str], options: Options, seed: str) -> Run:
    chance = Chance(seed)
    run = _laid_out(catalog, names, options, chance, chance.pick(SEATS))
    for seat in SEATS if options.head_start else ():
        _head_start(run, seat)
    turns.begin(run, run.state.first)
    return run


def setup_for(
    catalog: Catalog, names: Sequence[str], options: Options, seed: str, tryout: Tryout
) -> Run:
    """Seat 0 holds the card in the thick of a game, so that it has something to work on."""
    run = _laid_out(catalog, names, options, Chance(seed), 0)
    state, card = run.state, tryout.card.id
    if deck := catalog.deck_of.get(card):
        state.decks = state.decks | {deck: without(state.decks[deck], card)}
        state.sides[0].take(card)
        state.sides[1].equipped = hands.off_the_deck(run, "passive", 1)
        state.sides[1].take(*hands.off_the_deck(run, "immediate", 1))
        _close_in(state)
    turns.begin(run, 0)
    return run


def resample(catalog: Catalog, state: State, seat: Seat, rng: Random) -> None:
    rival, draw = state.sides[rival_of(seat)], state.draw
    unseen, rival.hand = without(rival.hand, *rival.known), rival.known
    for deck in DECKS:
        held = catalog.among(unseen, deck)
        drawn = draw.cards if draw and draw.seat != seat and draw.deck == deck else ()
        pool = sorted((*state.decks[deck], *held, *drawn))  # Sorted, to forget what lay where.
        dealt = rng.sample(pool, len(held) + len(drawn))
        rival.take(*dealt[: len(held)])
        if draw and drawn:
            state.draw = replace(draw, cards=tuple(sorted(dealt[len(held) :])))
        state.decks = state.decks | {deck: without(pool, *dealt)}


def redeal(catalog: Catalog, state: State, seat: Seat, rng: Random) -> None:
    """The hand is all that the rival can't know, besides the seed."""
    resample(catalog, state, rival_of(seat), rng)


def _laid_out(
    catalog: Catalog, names: Sequence[str], options: Options, chance: Chance, first: Seat
) -> Run:
    sheet = catalog.sheet
    pouch: dict[Deck, int] = {
        "passive": sheet.passive_artifacts,
        "immediate": sheet.immediate_artifacts,
    }
    state = State(
        chance=chance,
        sides=(Side(names[0]), Side(names[1])),
        first=first,
        active=first,
        pieces=tuple(piece for seat in SEATS for piece in _line_up(catalog, options, seat)),
        countdown=sheet.crumble_turns,
        pouch=tuple(artifact for artifact, count in pouch.items() for _ in range(count)),
        decks={deck: catalog.deck(deck) for deck in DECKS},
    )
    run = Run(catalog, state)
    run.tell(e.Began(first))
    return run


def _line_up(catalog: Catalog, options: Options, seat: Seat) -> Iterator[Piece]:
    for kaiju in catalog.kaijus.values():
        count = len(kaiju.starts) if options.teams == "full" else (len(kaiju.starts) + 1) // 2
        for number, start in enumerate(kaiju.starts[:count], 1):
            piece_id = f"{'ab'[seat]}-{kaiju.id}-{number}"
            yield Piece(piece_id, seat, kaiju.id, kaiju.dice, seen_from(seat, start))


def _head_start(run: Run, seat: Seat) -> None:
    for deck in DECKS[: run.perks(seat).hand_limit]:
        for card in hands.off_the_deck(run, deck, 1):
            run.state.sides[seat].take(card)
            run.tell(e.Dealt(seat, deck))


def _close_in(state: State) -> None:
    """Bring the teams face to face, with a small kaiju of seat 0's fallen if it can spare one."""
    advance = RINGS - max(COORDINATES[piece.space][1] for piece in state.team(0))
    for piece in state.pieces:
        blue, red = COORDINATES[piece.space]
        state.update(
            replace(piece, space=space_at(blue, red + (-advance if piece.seat else advance)))
        )
    state.fallen = tuple([piece for piece in state.team(0) if piece.dice == 1][1:][-1:])
    state.pieces = without(state.pieces, *state.fallen)
