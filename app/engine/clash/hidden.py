"""What a seat can't know: others' hands and trophies, the order of the decks, and the seed."""

from itertools import islice
from random import Random

from app.engine.chance import Chance
from app.engine.clash.catalog import Catalog
from app.engine.clash.run import Position
from app.engine.clash.state import State
from app.engine.game import Seat


def resample(catalog: Catalog, state: State, seat: Seat, rng: Random) -> State:
    guess = Position(catalog, state.copy())
    guess.state.chance = Chance.guessed(rng)
    for owner in range(len(state.monsters)):
        _reshuffle(guess, seat, owner, rng)
    return guess.state


def redeal(state: State, seat: Seat, rng: Random) -> State:
    """Shuffle a hand into its deck, below any cards that someone has seen there, and draw again."""
    after = state.copy()
    monster = after.monsters[seat]
    known = max(monster.stacked, int(any(seat in other.peeking for other in after.monsters)))
    pool = sorted((*monster.deck[known:], *monster.hand, *monster.sifted))
    rest = iter(rng.sample(pool, len(pool)))
    monster.hand = tuple(sorted(islice(rest, len(monster.hand))))
    monster.sifted = tuple(sorted(islice(rest, len(monster.sifted))))
    monster.deck = (*monster.deck[:known], *rest)
    return after


def _reshuffle(guess: Position, seat: Seat, owner: Seat, rng: Random) -> None:
    """Shuffle all the unseen cards of one monster among the places that hold them."""
    cards, monster = guess.catalog.cards, guess.monsters[owner]
    known = max(monster.stacked, int(owner in guess.monsters[seat].peeking))
    holders = [] if guess.state.phase == "over" else guess.state.rivals(seat)
    trophies = [
        (holder, at)
        for holder in map(guess.monsters.__getitem__, holders)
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
