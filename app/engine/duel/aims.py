"""Where the active player may step, attack and aim each deed."""

from collections.abc import Iterator
from itertools import takewhile
from typing import TypeAlias

from app.engine.duel.arena import DISTANCE, Arena, Line, Space
from app.engine.duel.cards import deeds as d
from app.engine.duel.catalog import Catalog
from app.engine.duel.state import Piece, State, rival_of

Aim: TypeAlias = tuple[str, ...]
"""The spaces that a player picks, in order, or the id of the rival's passive."""


def shoved_along(arena: Arena, start: Space, target: Space, spaces: int) -> Line:
    """Return the spaces behind the target. They are fewer than asked for if the edge is near."""
    return arena.line_through(start, target)[1 : 1 + spaces]


def egg(catalog: Catalog, state: State) -> Piece | None:
    """Return the active player's fallen kaiju that would be the next to return."""
    eggs = (p for p in state.fallen if p.seat == state.active and not p.has_returned)
    return next((piece for piece in eggs if catalog.kaijus[piece.kaiju].dice == 1), None)


class Aims:
    def __init__(self, catalog: Catalog, state: State) -> None:
        self._catalog, self._state = catalog, state
        self._arena, self._grid, self._team = state.arena, state.grid(), state.team(state.active)
        self._ready = [piece for piece in self._team if not piece.is_snared]
        self._rival = state.sides[rival_of(state.active)]
        self._rivals = {p.space: p for p in state.team(rival_of(state.active))}
        self._movable = {} if catalog.perks(self._rival.equipped).is_rooted else self._rivals

    def steps(self) -> list[Aim]:
        near = self._arena.neighbours
        ready = self._ready if self._state.points else ()
        return [(p.space, to) for p in ready for to in near[p.space] if to not in self._grid]

    def attacks(self) -> list[Aim]:
        near = self._arena.neighbours
        ready = self._ready if self._state.combats else ()
        return [(p.space, to) for p in ready for to in near[p.space] if to in self._rivals]

    def of(self, deed: d.Deed) -> list[Aim]:
        """A deed that needs no aim has one that is empty, if it can be played at all."""
        if deed.cost > self._state.points:
            return []
        if isinstance(deed, d.Leap | d.Charge | d.Swap | d.Shove | d.Pull | d.Blast):
            doers = [piece.space for piece in self._ready if deed.suits(piece.dice)]
            return [(start, to) for start in doers for to in self._targets(deed, start)]
        if isinstance(deed, d.Snare | d.Grow | d.Hatch | d.Snatch | d.Shatter):
            return [(choice,) for choice in self._choices(deed)]
        is_idle = (isinstance(deed, d.Shower) and not self._state.pouch) or (
            isinstance(deed, d.Steal) and not self._rival.hand
        )
        return [] if is_idle else [()]

    def _targets(
        self, deed: d.Leap | d.Charge | d.Swap | d.Shove | d.Pull | d.Blast, start: Space
    ) -> list[Space]:
        arena, away = self._arena, DISTANCE[start]
        match deed:
            case d.Leap():
                return [s for s in arena.spaces if away[s] <= deed.reach and s not in self._grid]
            case d.Charge():
                return [to for line in arena.lines[start] for to in self._free_part(line)[1:]]
            case d.Swap(partner="friend"):
                return [piece.space for piece in self._ready if piece.space != start]
            case d.Swap():
                return list(self._movable)
            case d.Shove():
                return [s for s in self._movable if away[s] == 1 and self._gives(deed, start, s)]
            case d.Pull():
                in_sight = self._in_sight(start, deed.reach)
                return [to for to in in_sight if to in self._movable and away[to] > 1]
            case d.Blast():
                in_sight = self._in_sight(start, deed.reach)
                return [to for to in in_sight if to in self._rivals and self._state.combats]

    def _choices(self, deed: d.Snare | d.Grow | d.Hatch | d.Snatch | d.Shatter) -> list[str]:
        state = self._state
        match deed:
            case d.Snare():
                return [space for space, piece in self._movable.items() if not piece.is_snared]
            case d.Grow():
                return [piece.space for piece in self._team if piece.dice == 1]
            case d.Hatch():
                row = self._arena.back_row(state.active) if egg(self._catalog, state) else ()
                return [space for space in row if space not in self._grid]
            case d.Snatch():
                away = [DISTANCE[piece.space] for piece in self._team]
                return [s for s in state.stacks if any(to[s] <= deed.reach for to in away)]
            case d.Shatter():
                return list(dict.fromkeys(self._rival.equipped))

    def _free_part(self, line: Line) -> Line:
        return tuple(takewhile(lambda space: space not in self._grid, line))

    def _in_sight(self, start: Space, reach: int) -> Iterator[Space]:
        """Yield the first kaiju in each straight line."""
        for line in self._arena.lines[start]:
            yield from [space for space in line[:reach] if space in self._grid][:1]

    def _gives(self, shove: d.Shove, start: Space, target: Space) -> bool:
        path = shoved_along(self._arena, start, target, shove.spaces)
        return path == self._free_part(path) and bool(path or shove.over_the_edge)
