"""Artifacts: from the pouch to the board, and from the board back to the pouch."""

from msgspec.structs import replace

from app.engine.duel import events as e
from app.engine.duel.arena import Space
from app.engine.duel.run import Run
from app.engine.duel.state import Claim, Piece
from app.engine.game import Seat
from app.engine.kit.state import without


def place(run: Run) -> None:
    """The artifact phase. The pouch is empty only while every artifact is on the board."""
    state = run.state
    if not state.pouch:
        return
    blue, red = run.state.chance.rolls(2)
    space, artifact = state.arena.nearest(blue, red), state.chance.pick(state.pouch)
    stack = (artifact, *state.stacks.get(space, ()))
    state.pouch, state.stacks = without(state.pouch, artifact), state.stacks | {space: stack}
    run.tell(e.ArtifactPlaced(blue, red, space, artifact, len(stack)))
    _refill(run)


def move(run: Run, piece: Piece, to: Space, card: str | None = None) -> None:
    """Move a kaiju, whose player picks up what lies there, whoever's turn it is."""
    run.state.update(replace(piece, space=to))
    run.tell(e.Moved(piece.seat, piece.id, piece.kaiju, piece.space, to, card))
    pick_up(run, piece.seat, to)


def pick_up(run: Run, seat: Seat, space: Space) -> None:
    if stack := run.state.stacks.get(space):
        run.state.claims += tuple(Claim(seat, artifact) for artifact in stack)
        run.tell(e.PickedUp(seat, space, stack))
        set_aside(run, space)


def set_aside(run: Run, *spaces: Space) -> None:
    state = run.state
    state.aside += tuple(artifact for space in spaces for artifact in state.stacks.get(space, ()))
    state.stacks = {space: stack for space, stack in state.stacks.items() if space not in spaces}
    _refill(run)


def _refill(run: Run) -> None:
    state = run.state
    if state.aside and not state.pouch:
        state.pouch, state.aside = state.aside, ()
        run.tell(e.PouchRefilled(len(state.pouch)))
