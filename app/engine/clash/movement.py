"""Monsters that move, are moved or are thrown, and vehicles that are thrown."""

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash.cards.events import Generators
from app.engine.clash.hexes import Path
from app.engine.clash.run import Run
from app.engine.game import Seat

IMPACT = 1
"""The damage for being hit by something thrown, or for being thrown into a monster."""


def walk(run: Run, frame: f.Walk) -> None:
    if path := _relocate(run, frame.seat, frame.to):
        run.tell(e.Moved(frame.seat, path[0], path[1:], "walk"))


def leap(run: Run, seat: Seat, target: Seat) -> None:
    if path := _relocate(run, seat, run.monsters[target].space):
        run.tell(e.Moved(seat, path[0], path[-1:], "leap"))


def push(run: Run, frame: f.Push) -> None:
    if path := _relocate(run, frame.target, frame.to):
        run.tell(e.Moved(frame.target, path[0], path[1:], "push"))
        run.next(*_shocks(run, frame.seat, frame.target, path[-1:]))


def throw_vehicle(run: Run, frame: f.ThrowVehicle) -> None:
    seat, to, vehicle = frame.seat, frame.to, run.state.vehicle(frame.vehicle)
    victim = run.state.target = frame.victim
    path = run.city.straight[vehicle.space][to]
    run.tell(e.VehicleThrown(seat, vehicle.id, vehicle.kind, vehicle.space, path, victim))
    frames: list[f.Frame] = [f.Destroy(seat, to, vehicle.kind, vehicle.id)]
    if frame.wreck:
        frames.append(frame.wreck)
    if victim is not None:
        frames.append(f.Hit(seat, (victim,), IMPACT, "vehicle"))
    run.next(*frames)


def throw_monster(run: Run, frame: f.ThrowMonster) -> None:
    seat, target, to, victim = frame.seat, frame.target, frame.to, frame.victim
    leap(run, seat, target)
    start = run.monsters[target].space
    path = run.city.straight[start][to]
    run.state.target, run.monsters[target].space = target, to
    run.tell(e.MonsterThrown(seat, target, start, path, victim))
    frames: list[f.Frame] = [f.ChooseWreck(seat, space) for space in path[:-1]]
    frames.append(frame.wreck or f.ChooseWreck(seat, to))
    frames += _shocks(run, seat, target, path)
    if victim is not None:
        frames.append(f.Hit(seat, (target, victim), IMPACT, "collision"))
    run.next(*frames)


def _relocate(run: Run, seat: Seat, to: str) -> tuple[str, ...]:
    """Return the space that the monster left and then its path, or nothing if it stayed."""
    monster = run.monsters[seat]
    start, monster.space = monster.space, to
    path = run.city.straight[start].get(to) or run.city.routes[start][to]
    return (start, *path) if path else ()


def _shocks(run: Run, seat: Seat, target: Seat, path: Path) -> list[f.Frame]:
    """Set off each lightning generator that a rival has been forced into."""
    frames: list[f.Frame] = []
    for vehicle in run.state.vehicles:
        if vehicle.space in path and isinstance(terms := run.terms(vehicle.kind), Generators):
            frames.append(f.Destroy(seat, vehicle.space, vehicle.kind, vehicle.id))
            frames.append(f.Hit(seat, (target,), terms.damage, "generator"))
    return frames
