"""Destroying buildings and vehicles, and the benefits that they give."""

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash.cards.terms import Piece
from app.engine.clash.run import Run
from app.engine.game import Seat


def destroy(run: Run, frame: f.Destroy) -> None:
    seat, piece, state = frame.seat, frame.piece, run.state
    if frame.vehicle:
        state.vehicles = tuple(other for other in state.vehicles if other.id != frame.vehicle)
    else:
        state.buildings = dict(state.buildings)
        del state.buildings[frame.space]
        state.rubble += piece == "small"
    run.tell(e.Destroyed(seat, frame.space, piece, frame.vehicle))
    if not run.has(seat, "friend"):
        run.add_energy(seat, run.catalog.rewards[piece], "destruction")
    _extras(run, seat, piece)


def forage(run: Run, frame: f.Forage) -> None:
    building = run.state.buildings[frame.space]
    run.tell(e.Foraged(frame.seat, frame.space, building))
    run.add_energy(frame.seat, run.catalog.rewards[building], "forage")
    _extras(run, frame.seat, building)


def _extras(run: Run, seat: Seat, piece: Piece) -> None:
    match piece:
        case "power_plant":
            run.next(f.Draw(seat, 1))
        case "bunker":
            run.next(f.ChooseStack(seat, is_optional=False))
        case "radar":
            run.next(f.ChoosePeek(seat))
