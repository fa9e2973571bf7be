"""Moving cards among a monster's deck, hand and discards."""

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash.cards.terms import HAND_LIMIT
from app.engine.clash.run import Run
from app.engine.clash.state import Cards, Monster
from app.engine.game import Seat
from app.engine.kit.state import without


def off_the_deck(run: Run, seat: Seat, count: int) -> Cards:
    """Take the top cards, shuffling the discards in if need be. There may still be too few."""
    monster = run.monsters[seat]
    if count > len(monster.deck) and monster.discards:
        monster.deck += run.state.chance.shuffled(monster.discards)
        monster.discards = ()
        run.tell(e.Shuffled(seat))
    cards, monster.deck = monster.deck[:count], monster.deck[count:]
    monster.stacked = max(monster.stacked - count, 0)
    _end_peeks(run, seat)
    return cards


def discard(monster: Monster, *cards: str) -> None:
    for card in cards:
        monster.hand = without(monster.hand, card)
    monster.discards += cards


def draw(run: Run, frame: f.Draw) -> None:
    monster = run.monsters[frame.seat]
    count = min(frame.count, HAND_LIMIT - len(monster.hand))
    if count > 0 and (cards := off_the_deck(run, frame.seat, count)):
        _add_to_hand(monster, *cards)
        run.tell(e.Drew(frame.seat, len(cards)))


def refill(run: Run, frame: f.Refill) -> None:
    seat = frame.seat
    size = run.catalog.sheet.hand_size + (seat == run.state.king) + run.bonus(seat, "hand")
    draw(run, f.Draw(seat, size - len(run.monsters[seat].hand)))


def sift(run: Run, frame: f.Sift) -> None:
    monster = run.monsters[frame.seat]
    count = frame.count + monster.charge * frame.per_charge
    if len(monster.hand) < HAND_LIMIT and (cards := off_the_deck(run, frame.seat, count)):
        monster.sifted = tuple(sorted(cards))
        run.tell(e.Sifted(frame.seat, len(cards)))
        run.next(f.ChooseSifted(frame.seat))


def keep(run: Run, frame: f.Keep) -> None:
    monster = run.monsters[frame.seat]
    rest, monster.sifted = without(monster.sifted, frame.card), ()
    monster.discards += rest
    _add_to_hand(monster, frame.card)
    run.tell(e.Kept(frame.seat, rest))


def fetch(run: Run, frame: f.Fetch) -> None:
    monster = run.monsters[frame.seat]
    monster.discards = without(monster.discards, frame.card)
    _add_to_hand(monster, frame.card)
    run.tell(e.Fetched(frame.seat, frame.card))


def stack(run: Run, frame: f.Stack) -> None:
    monster = run.monsters[frame.seat]
    monster.discards = without(monster.discards, frame.card)
    monster.deck = (frame.card, *monster.deck)
    monster.stacked += 1
    _end_peeks(run, frame.seat)
    run.tell(e.Stacked(frame.seat, frame.card))


def peek(run: Run, frame: f.Peek) -> None:
    monster = run.monsters[frame.seat]
    monster.peeking = tuple(sorted({*monster.peeking, frame.target}))
    run.tell(e.Peeked(frame.seat, frame.target))


def surrender(run: Run, frame: f.Surrender) -> None:
    seat, card, monster = frame.seat, frame.card, run.monsters[frame.seat]
    discard(monster, card)
    run.tell(e.Discarded(seat, (card,), "saucer") if monster.hand else e.LastCardLost(seat, card))


def lose_enhancement(run: Run, frame: f.LoseEnhancement) -> None:
    monster = run.monsters[frame.seat]
    monster.enhancements = without(monster.enhancements, frame.card)
    monster.discards += (frame.card,)
    monster.charge = min(monster.charge, run.bonus(frame.seat, "meter"))
    run.tell(e.EnhancementLost(frame.seat, frame.card, frame.cause))


def _add_to_hand(monster: Monster, *cards: str) -> None:
    monster.hand = tuple(sorted(monster.hand + cards))


def _end_peeks(run: Run, seat: Seat) -> None:
    for monster in run.monsters:
        if seat in monster.peeking:
            monster.peeking = tuple(rival for rival in monster.peeking if rival != seat)
