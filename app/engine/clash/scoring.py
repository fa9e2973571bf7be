"""When the game ends, and who wins."""

from app.engine.clash import events as e
from app.engine.clash.run import Position, Run
from app.engine.game import Seat


def nearest_square(at: Position) -> int:
    """Return the square that the Last Resort must pass: that of the latest small building.

    With none on the track it is where the first would go, so that a peaceful game ends too.
    """
    return at.catalog.layouts[at.state.layout].first_square - max(at.state.rubble - 1, 0)


def is_last_round(at: Position) -> bool:
    return at.state.marker >= nearest_square(at)


def score(at: Position, seat: Seat) -> int:
    crown = at.catalog.sheet.crown_dominance if seat == at.state.king else 0
    return crown + sum(at.catalog.cards[card].dominance for card in at.monsters[seat].trophies)


def ranking(at: Position) -> tuple[list[Seat], e.Decider]:
    """Return the seats from first to last, and what set the first apart from the second."""
    # The sort is stable, so the last ties fall to the king and then to those on the king's left.
    seats = sorted(at.state.turn_order, key=lambda s: (-score(at, s), -at.monsters[s].energy))
    first, second = seats[:2]
    if score(at, first) != score(at, second):
        return seats, "dominance"
    if at.monsters[first].energy != at.monsters[second].energy:
        return seats, "energy"
    return seats, "crown" if first == at.state.king else "seating"


def end(run: Run, *, is_called_off: bool = False) -> None:
    state, (seats, decider) = run.state, ranking(run)
    state.phase, state.frames, state.undecided = "over", (), ()
    state.winner = None if is_called_off else seats[0]
    scores = tuple(score(run, seat) for seat in range(len(seats)))
    run.tell(e.Ended(state.winner, scores, None if is_called_off else decider))
