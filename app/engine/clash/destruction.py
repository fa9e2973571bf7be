"""Destroying buildings and vehicles, and the benefits that they give."""

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash.cards.terms import Piece
from app.engine.clash.run import Run
from app.engine.game import Seat


def destroy(run: Run, frame: f.Destroy) -> None:
    seat, space, state = frame.seat, frame.space, run.state
    piece: Piece
    if state.buildings.get(space) == frame.piece:
        state.buildings = dict(state.buildings)
        piece = state.buildings.pop(space)
        state.rubble += piece == "small"
        run.tell(e.Destroyed(seat, space, piece, None))
    else:
        piece = state.vehicle(frame.piece).kind
        state.vehicles = tuple(other for other in state.vehicles if other.id != frame.piece)
        run.tell(e.Destroyed(seat, space, piece, frame.piece))
    if not run.has(seat, "friend"):
        run.add_energy(seat, run.box.rewards[piece])
    _extras(run, seat, piece)


def forage(run: Run, frame: f.Forage) -> None:
    building = run.state.buildings[frame.space]
    run.tell(e.Foraged(frame.seat, frame.space, building))
    run.add_energy(frame.seat, run.box.rewards[building])
    _extras(run, frame.seat, building)


def _extras(run: Run, seat: Seat, piece: Piece) -> None:
    match piece:
        case "power_plant":
            run.next(f.Draw(seat, 1))
        case "bunker":
            run.next(f.ChooseStack(seat, is_optional=False))
        case "radar":
            run.next(f.ChoosePeek(seat))
