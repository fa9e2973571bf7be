"""Where a monster can go, and what it can attack, throw and destroy."""

from collections.abc import Iterator
from typing import TypeAlias

from app.engine.clash import frames as f
from app.engine.clash.cards.terms import PIECES
from app.engine.clash.choice import Choice
from app.engine.clash.hexes import COMPASS
from app.engine.clash.run import Position
from app.engine.clash.state import Vehicle
from app.engine.game import Seat

Pieces: TypeAlias = dict[str, f.Destroy]
"""What can be destroyed in a space, by name."""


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
    return _destroying(_pieces(at, ask.seat, ask.space))


def buildings_between(at: Position, ask: f.ChooseBetween) -> Iterator[Choice]:
    if at.state.target is None:
        return
    here, there = at.monsters[ask.seat].space, at.monsters[at.state.target].space
    for space in at.city.straight[here].get(there, ())[:-1]:
        yield from _destroying(_building(at, ask.seat, space))


def _destroying(pieces: Pieces) -> Iterator[Choice]:
    for name, wreck in pieces.items():
        label = f"Destroy {name} in {wreck.space}"
        yield Choice(f"destroy:{_key(wreck)}", label, (f"space:{wreck.space}",), wreck)


def _monster_throws(at: Position, seat: Seat, target: Seat, value: int) -> Iterator[Choice]:
    start, distance = at.monsters[target].space, value + at.bonus(seat, "throw")
    key, label = f"throw:seat{target}", f"Throw {at.name(target)}"
    for line in at.city.lines[start]:
        for to in line[:distance]:
            taps = f"space:{start}", f"space:{to}"
            victims, is_blocked = at.state.rivals_at(seat, to), at.has_large_building(to)
            pieces = {} if victims else (_building if is_blocked else _pieces)(at, seat, to)
            for victim, wreck, end, words in _landings(at, to, victims, pieces):
                throw = f.ThrowMonster(seat, target, to, victim, wreck)
                yield Choice(key + end, label + words, taps, throw)
            if victims or is_blocked:
                break


def _vehicle_throws(at: Position, seat: Seat, value: int) -> Iterator[Choice]:
    start = at.monsters[seat].space
    for name, vehicle in _vehicles(at, start).items():
        key, label = f"throw:{vehicle.id}", f"Throw {name}"
        for to in at.city.in_line(start, value + at.bonus(seat, "throw"))[1:]:
            taps = f"space:{start}", f"space:{to}"
            pieces = _pieces(at, seat, to, with_generators=True)
            for victim, wreck, end, words in _landings(
                at, to, at.state.rivals_at(seat, to), pieces
            ):
                throw = f.ThrowVehicle(seat, vehicle.id, to, victim, wreck)
                yield Choice(key + end, label + words, taps, throw)


def _landings(
    at: Position, to: str, victims: list[Seat], pieces: Pieces
) -> list[tuple[Seat | None, f.Destroy | None, str, str]]:
    """List a throw's victims and wrecks in a space, each with the end of its key and its label."""
    hits: list[tuple[Seat | None, f.Destroy | None, str, str]]
    hits = [(victim, None, f":{to}:seat{victim}", f" at {at.name(victim)}") for victim in victims]
    hits += [(None, wreck, f":{_key(wreck)}", f" at {name}") for name, wreck in pieces.items()]
    return hits or [(None, None, f":{to}", f" to {to}")]


def _key(wreck: f.Destroy) -> str:
    return f"{wreck.space}:{wreck.vehicle or wreck.piece}"


def _pieces(at: Position, seat: Seat, space: str, *, with_generators: bool = False) -> Pieces:
    pieces = _building(at, seat, space)
    for name, vehicle in _vehicles(at, space, with_generators=with_generators).items():
        pieces[name] = f.Destroy(seat, space, vehicle.kind, vehicle.id)
    return pieces


def _building(at: Position, seat: Seat, space: str) -> Pieces:
    building = at.state.buildings.get(space)
    return {f"the {PIECES[building]}": f.Destroy(seat, space, building)} if building else {}


def _vehicles(at: Position, space: str, *, with_generators: bool = False) -> dict[str, Vehicle]:
    """Give them by name. Vehicles that are alike in every way are only one choice."""
    there = [vehicle for vehicle in at.state.vehicles if vehicle.space == space]
    named: dict[str, Vehicle] = {}
    for vehicle in there:
        name = f"the {PIECES[vehicle.kind]}"
        if vehicle.facing is not None and sum(other.kind == vehicle.kind for other in there) > 1:
            name += f" facing {COMPASS[vehicle.facing]}"
        if with_generators or vehicle.kind != "generator":
            named.setdefault(name, vehicle)
    return named
