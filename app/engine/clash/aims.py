"""Where a monster can go, and what it can attack, throw and destroy."""

from collections.abc import Iterator

from app.engine.clash import frames as f
from app.engine.clash.cards.terms import PIECES
from app.engine.clash.choice import Choice
from app.engine.clash.hexes import COMPASS
from app.engine.clash.run import Position
from app.engine.game import Seat


def moves(at: Position, ask: f.ChooseMove) -> Iterator[Choice]:
    here, spaces = at.monsters[ask.seat].space, ask.spaces + at.bonus(ask.seat, "stride")
    for to in (at.city.in_line if ask.straight else at.city.within)(here, spaces):
        if not at.has_large_building(to):
            label = f"Stay in {to}" if to == here else f"Move to {to}"
            yield Choice(f"move:{to}", label, (f"space:{to}",), f.Walk(ask.seat, to))


def pushes(at: Position, ask: f.ChoosePush) -> Iterator[Choice]:
    if (target := at.state.target) is None:
        return
    there, name = at.monsters[target].space, at.name(target)
    for to in at.city.within(there, ask.spaces):
        if not at.has_large_building(to):
            label = f"Leave {name} in {to}" if to == there else f"Move {name} to {to}"
            yield Choice(f"push:{to}", label, (f"space:{to}",), f.Push(ask.seat, target, to))


def attacks(at: Position, ask: f.ChooseAttack) -> Iterator[Choice]:
    seat, here = ask.seat, at.monsters[ask.seat].space
    reach = at.city.in_line(here, ask.range) if ask.range else at.city.within(here, ask.leap)
    for target in at.state.rivals(seat):
        if (there := at.monsters[target].space) in reach:
            attack = f.Attack(seat, target, ask.value, ask.trophies, bool(ask.range))
            label = f"Damage {at.name(target)}"
            yield Choice(f"damage:seat{target}", label, (f"space:{there}",), attack)
            if not ask.range:
                yield from _monster_throws(at, seat, target, ask.value)
    if not ask.range and not ask.leap:
        yield from _vehicle_throws(at, seat, ask.value)


def throws(at: Position, ask: f.ChooseThrow) -> Iterator[Choice]:
    for target in at.state.rivals_at(ask.seat, at.monsters[ask.seat].space):
        yield from _monster_throws(at, ask.seat, target, ask.spaces)


def wrecks(at: Position, ask: f.ChooseWreck) -> Iterator[Choice]:
    for name, piece in _pieces(at, ask.space).items():
        yield _destroying(ask.seat, ask.space, piece, name)


def buildings_between(at: Position, ask: f.ChooseBetween) -> Iterator[Choice]:
    if at.state.target is None:
        return
    here, there = at.monsters[ask.seat].space, at.monsters[at.state.target].space
    for space in at.city.straight[here].get(there, ())[:-1]:
        if building := at.state.buildings.get(space):
            yield _destroying(ask.seat, space, building, f"the {PIECES[building]}")


def _destroying(seat: Seat, space: str, piece: str, name: str) -> Choice:
    key, label = f"destroy:{space}:{piece}", f"Destroy {name} in {space}"
    return Choice(key, label, (f"space:{space}",), f.Destroy(seat, space, piece))


def _monster_throws(at: Position, seat: Seat, target: Seat, value: int) -> Iterator[Choice]:
    start, distance = at.monsters[target].space, value + at.bonus(seat, "throw")
    key, label = f"throw:seat{target}", f"Throw {at.name(target)}"
    for line in at.city.lines[start]:
        for to in line[:distance]:
            taps = f"space:{start}", f"space:{to}"
            victims, is_blocked = at.state.rivals_at(seat, to), at.has_large_building(to)
            pieces = {} if victims else _building(at, to) if is_blocked else _pieces(at, to)
            for hit, end, words in _landings(at, to, victims, pieces):
                yield Choice(key + end, label + words, taps, f.ThrowMonster(seat, target, to, hit))
            if victims or is_blocked:
                break


def _vehicle_throws(at: Position, seat: Seat, value: int) -> Iterator[Choice]:
    start = at.monsters[seat].space
    for name, vehicle in _vehicles(at, start).items():
        key, label = f"throw:{vehicle}", f"Throw {name}"
        for to in at.city.in_line(start, value + at.bonus(seat, "throw"))[1:]:
            taps = f"space:{start}", f"space:{to}"
            pieces = _building(at, to) | _vehicles(at, to, with_generators=True)
            for hit, end, words in _landings(at, to, at.state.rivals_at(seat, to), pieces):
                yield Choice(key + end, label + words, taps, f.ThrowVehicle(seat, vehicle, to, hit))


def _landings(
    at: Position, to: str, victims: list[Seat], pieces: dict[str, str]
) -> list[tuple[Seat | str | None, str, str]]:
    """List what a throw can hit in a space, each with the end of its key and of its label."""
    hits: list[tuple[Seat | str | None, str, str]]
    hits = [(victim, f":{to}:seat{victim}", f" at {at.name(victim)}") for victim in victims]
    hits += [(piece, f":{to}:{piece}", f" at {name}") for name, piece in pieces.items()]
    return hits or [(None, f":{to}", f" to {to}")]


def _pieces(at: Position, space: str) -> dict[str, str]:
    return _building(at, space) | _vehicles(at, space)


def _building(at: Position, space: str) -> dict[str, str]:
    building = at.state.buildings.get(space)
    return {f"the {PIECES[building]}": building} if building else {}


def _vehicles(at: Position, space: str, *, with_generators: bool = False) -> dict[str, str]:
    """Give ids by name. Vehicles that are alike in every way are only one choice."""
    there = [vehicle for vehicle in at.state.vehicles if vehicle.space == space]
    named: dict[str, str] = {}
    for vehicle in there:
        name = f"the {PIECES[vehicle.kind]}"
        if vehicle.facing is not None and sum(other.kind == vehicle.kind for other in there) > 1:
            name += f" facing {COMPASS[vehicle.facing]}"
        if with_generators or vehicle.kind != "generator":
            named.setdefault(name, vehicle.id)
    return named
