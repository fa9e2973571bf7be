"""What a seat can't know: others' hands and trophies, the order of the decks, and the seed."""

from itertools import islice
from random import Random

from app.engine.clash.catalog import Catalog
from app.engine.clash.state import State
from app.engine.game import Seat


def resample(catalog: Catalog, state: State, seat: Seat, rng: Random) -> None:
    for owner in range(len(state.monsters)):
        _reshuffle(catalog, state, seat, owner, rng)


def redeal(catalog: Catalog, state: State, seat: Seat, rng: Random) -> None:
    """Shuffle a hand into its deck, below any cards that someone has seen there, and draw again."""
    monster = state.monsters[seat]
    known = max(monster.stacked, int(any(seat in other.peeking for other in state.monsters)))
    pool = sorted((*monster.deck[known:], *monster.hand, *monster.sifted))
    rest = iter(rng.sample(pool, len(pool)))
    monster.hand = tuple(sorted(islice(rest, len(monster.hand))))
    monster.sifted = tuple(sorted(islice(rest, len(monster.sifted))))
    monster.deck = (*monster.deck[:known], *rest)


def _reshuffle(catalog: Catalog, state: State, seat: Seat, owner: Seat, rng: Random) -> None:
    """Shuffle all the unseen cards of one monster among the places that hold them."""
    cards, monster = catalog.cards, state.monsters[owner]
    known = max(monster.stacked, int(owner in state.monsters[seat].peeking))
    holders = [] if state.phase == "over" else state.rivals(seat)
    trophies = [
        (holder, at)
        for holder in map(state.monsters.__getitem__, holders)
        for at, card in enumerate(holder.trophies)
        if cards[card].monster == monster.id
    ]
    pool = [*monster.deck[known:], *(holder.trophies[at] for holder, at in trophies)]
    if owner != seat:
        pool += monster.hand + monster.sifted
    pool.sort()  # Or the true order would show through.

    worthy = [card for card in pool if cards[card].dominance]
    for (holder, at), card in zip(trophies, rng.sample(worthy, len(trophies)), strict=True):
        holder.trophies = (*holder.trophies[:at], card, *holder.trophies[at + 1 :])
        pool.remove(card)
    rng.shuffle(pool)
    rest = iter(pool)
    if owner != seat:
        monster.hand = tuple(sorted(islice(rest, len(monster.hand))))
        monster.sifted = tuple(sorted(islice(rest, len(monster.sifted))))
    monster.deck = (*monster.deck[:known], *rest)
