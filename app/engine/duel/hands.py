"""Drawing, keeping, giving and discarding cards."""

from app.engine.duel import events as e
from app.engine.duel.cards.terms import Deck
from app.engine.duel.catalog import Catalog
from app.engine.duel.run import Run
from app.engine.duel.state import Draw, Side, State, rival_of
from app.engine.game import Seat
from app.engine.kit.state import without

CARDS_DRAWN = 2


def over_the_limit(catalog: Catalog, state: State) -> Seat | None:
    """Return who must discard. If both must, the active player is first."""
    for seat in (state.active, rival_of(state.active)):
        side = state.sides[seat]
        if len(side.hand) > catalog.perks(side.equipped).hand_limit:
            return seat
    return None


def at_hand(catalog: Catalog, side: Side) -> tuple[str, ...]:
    """Return the immediates in a hand, and the equipped passives that are not used up."""
    return (*catalog.among(side.hand, "immediate"), *without(side.equipped, *side.used))


def draw_next(run: Run) -> None:
    """Draw for the first claim, once the last draw is settled and both hands are legal."""
    state = run.state
    while state.claims and not state.draw and over_the_limit(run.catalog, state) is None:
        claim, state.claims = state.claims[0], state.claims[1:]
        if cards := off_the_deck(run, claim.deck, CARDS_DRAWN):
            state.draw = Draw(claim.seat, claim.deck, cards)
            run.tell(e.Drew(claim.seat, claim.deck, len(cards)))
        else:
            run.tell(e.DeckEmpty(claim.seat, claim.deck))


def off_the_deck(run: Run, deck: Deck, count: int) -> tuple[str, ...]:
    """Draw as many as there are, reshuffling the discards when the deck runs out."""
    state, cards = run.state, list[str]()
    for _ in range(count):
        rest = state.decks[deck]
        if not rest and (rest := tuple(sorted(run.catalog.among(state.discards, deck)))):
            state.discards = without(state.discards, *rest)
            run.tell(e.Reshuffled(deck))
        if rest:
            cards.append(state.chance.pick(rest))
            state.decks = state.decks | {deck: without(rest, cards[-1])}
    return tuple(sorted(cards))


def keep(run: Run, draw: Draw, *kept: str) -> None:
    """The rival gets the rest."""
    state, given = run.state, without(draw.cards, *kept)
    state.sides[draw.seat].take(*kept)
    state.sides[rival_of(draw.seat)].take(*given, is_known=True)
    state.draw = None
    run.tell(e.Kept(draw.seat, draw.deck, len(kept), len(given)))


def reject(run: Run, draw: Draw) -> None:
    run.state.draw = None
    to_discards(run, draw.seat, draw.cards, "rejected")


def discard(run: Run, seat: Seat, card: str, cause: e.DiscardCause) -> None:
    run.state.sides[seat].give_up(card)
    to_discards(run, seat, (card,), cause)


def to_discards(run: Run, seat: Seat, cards: tuple[str, ...], cause: e.DiscardCause) -> None:
    run.state.discards += cards
    run.tell(e.Discarded(seat, cards, cause))


def spend(run: Run, seat: Seat, card: str, cost: int = 0) -> None:
    """Pay for a card that is played: an immediate is gone, and a passive is used for this turn."""
    state, side = run.state, run.state.sides[seat]
    if run.catalog.deck_of[card] == "passive":
        side.used += (card,)
    else:
        side.give_up(card)
        state.spent += (card,)
    state.points -= cost
    run.tell(e.Played(seat, card, run.catalog.deck_of[card], cost))
