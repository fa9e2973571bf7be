"""The event phase: how each kind of vehicle arrives, moves and fires."""

from msgspec.structs import replace

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash.cards.events import EventCard
from app.engine.clash.hexes import COMPASS, City, Path, turned
from app.engine.clash.run import Position, Run
from app.engine.clash.state import Vehicle
from app.engine.game import Seat

FACED = ("train", "jet", "battleship")
SPARING_FRIENDS = ("jet", "tank", "battleship")


def begin_event(run: Run, frame: f.BeginEvent) -> None:
    run.state.phase = "event"
    run.tell(e.EventBegan(frame.event))
    kind = run.catalog.events[frame.event].terms.vehicle
    own = sorted(vehicle.id for vehicle in run.state.vehicles if vehicle.kind == kind)
    run.next(*map(f.Activate, own), f.Reinforce(frame.event))


def activate(run: Run, frame: f.Activate) -> None:
    vehicle = run.state.vehicle(frame.vehicle)
    terms = run.terms(vehicle.kind)
    if terms.vehicle == "tank" or terms.vehicle == "saucer":
        last = run.state.turn_order[-1]
        run.next(f.ChooseRoute(last, vehicle.id, _approaches(run, vehicle, terms.speed)))
    elif terms.vehicle == "train":
        run.next(f.RunAhead(vehicle.id, terms.speed))
    elif terms.vehicle == "jet":
        targets = _fire(run, vehicle, threatened(run, vehicle))
        run.next(*map(f.ChooseLoss, targets), f.RunAhead(vehicle.id, terms.speed))
    elif terms.vehicle == "battleship":
        for seat in _fire(run, vehicle, threatened(run, vehicle)):
            _lose_trophy(run, seat)
        facings = (turned(vehicle.facing or 0, sixths) for sixths in range(1, len(COMPASS) + 1))
        _move(run, vehicle, (), next(way for way in facings if run.city.lines[vehicle.space][way]))


def advance(run: Run, frame: f.Advance) -> None:
    """Finish a tank's or a saucer's move, and fire."""
    vehicle = run.state.vehicle(frame.vehicle)
    vehicle = _move(run, vehicle, run.city.routes[vehicle.space][frame.to], None)
    targets, terms = _fire(run, vehicle, run.city.within(frame.to, 1)), run.terms(vehicle.kind)
    if terms.vehicle == "tank":
        for seat in targets:
            run.add_energy(seat, -terms.drain, "tank")
    else:
        run.next(*map(f.ChooseDiscard, targets))


def run_ahead(run: Run, frame: f.RunAhead) -> None:
    vehicle = run.state.vehicle(frame.vehicle)
    _move(run, vehicle, *_way_ahead(run.city, vehicle, frame.spaces))


def reinforce(run: Run, frame: f.Reinforce) -> None:
    event = run.catalog.events[frame.event]
    deploy(run, event, event.returning)


def deploy(run: Run, event: EventCard, most: int) -> None:
    """Place some of the event's missing vehicles, each in a free space, if there is one."""
    state, kind = run.state, event.terms.vehicle
    present = {vehicle.id for vehicle in state.vehicles}
    ids = (f"{kind}-{number}" for number in range(1, event.count + 1))
    for vehicle_id in [each for each in ids if each not in present][:most]:
        taken = {piece.space for piece in state.vehicles} | {m.space for m in state.monsters}
        ground = (s for s in run.city.spaces if (s in state.water) == (kind == "battleship"))
        if not (free := [s for s in ground if s not in taken and not run.has_large_building(s)]):
            return
        space = state.chance.pick(free)
        lengths = [len(line) for line in run.city.lines[space]]
        facing = lengths.index(max(lengths)) if kind in FACED else None
        state.vehicles += (Vehicle(vehicle_id, kind, space, facing),)
        run.tell(e.VehicleArrived(vehicle_id, kind, space, facing))


def threatened(at: Position, vehicle: Vehicle) -> tuple[str, ...]:
    """Return a line of fire, or wherever a vehicle that hunts could reach in the next event."""
    terms = at.terms(vehicle.kind)
    if terms.vehicle == "jet" or terms.vehicle == "battleship":
        return at.city.lines[vehicle.space][vehicle.facing or 0][: terms.reach]
    if terms.vehicle == "tank" or terms.vehicle == "saucer":
        return tuple(at.city.within(vehicle.space, terms.speed + 1))
    return (vehicle.space,) if terms.vehicle == "generator" else ()


def course(at: Position, vehicle: Vehicle) -> Path:
    """Return the path that a train or a jet will take in the next event."""
    terms = at.terms(vehicle.kind)
    if terms.vehicle == "train" or terms.vehicle == "jet":
        return _way_ahead(at.city, vehicle, terms.speed)[0]
    return ()


def drained_from(at: Position, vehicle: Vehicle, space: str) -> tuple[Seat, ...]:
    """Return those who would lose energy if the vehicle ended its move in that space."""
    near = at.city.within(space, 1) if vehicle.kind == "tank" else []
    targets = (seat for seat in _prey(at, vehicle) if at.monsters[seat].space in near)
    return tuple(seat for seat in targets if at.monsters[seat].energy)


def _prey(at: Position, vehicle: Vehicle) -> list[Seat]:
    spares = vehicle.kind in SPARING_FRIENDS
    return [seat for seat in at.state.turn_order if not (spares and at.has(seat, "friend"))]


def _approaches(at: Position, vehicle: Vehicle, speed: int) -> tuple[str, ...]:
    """Return the spaces in which a move towards the nearest monster could end."""
    here, distance = vehicle.space, at.city.distance
    away = {seat: distance(here, at.monsters[seat].space) for seat in _prey(at, vehicle)}
    if not away:
        return (here,)
    nearest, *tied = (seat for seat in away if away[seat] == min(away.values()))
    goal = at.monsters[at.state.king if tied else nearest].space
    left = max(distance(here, goal) - speed, 0)
    return tuple(space for space in at.city.within(here, speed) if distance(space, goal) == left)


def _way_ahead(city: City, vehicle: Vehicle, speed: int) -> tuple[Path, int]:
    """It turns round as soon as it reaches the edge, so that it always faces its next space."""
    space, facing, path = vehicle.space, vehicle.facing or 0, list[str]()
    for _ in range(speed):
        if line := city.lines[space][facing]:
            path.append(space := line[0])
        if len(line) <= 1:
            facing = turned(facing, 3)
    return tuple(path), facing


def _move(run: Run, vehicle: Vehicle, path: Path, facing: int | None) -> Vehicle:
    moved = replace(vehicle, space=path[-1] if path else vehicle.space, facing=facing)
    if path or moved != vehicle:
        run.state.vehicles = tuple(moved if v.id == moved.id else v for v in run.state.vehicles)
        run.tell(e.VehicleMoved(vehicle.id, vehicle.kind, vehicle.space, path, facing))
    return moved


def _fire(run: Run, vehicle: Vehicle, spaces: Path | list[str]) -> tuple[Seat, ...]:
    targets = tuple(seat for seat in _prey(run, vehicle) if run.monsters[seat].space in spaces)
    if targets:
        run.tell(e.VehicleFired(vehicle.id, vehicle.kind, vehicle.space, targets))
    return targets


def _lose_trophy(run: Run, seat: Seat) -> None:
    monster = run.monsters[seat]
    if monster.trophies:
        card, monster.trophies = monster.trophies[-1], monster.trophies[:-1]
        owner = run.owner(card)
        run.monsters[owner].discards += (card,)
        run.tell(e.TrophyLost(seat, card, owner))
