"""Where the kaiju can go with the action points that it has, and going there."""

from collections import deque
from collections.abc import Container

from msgspec import Struct

from app.engine.kday import battles, hunters, objectives
from app.engine.kday import events as e
from app.engine.kday.catalog import Catalog
from app.engine.kday.run import Run
from app.engine.kday.state import State


class Route(Struct, frozen=True):
    path: tuple[str, ...]
    """The spaces that it enters, in order."""
    cost: int
    has_free_step: bool = False


def routes(catalog: Catalog, state: State) -> dict[str, Route]:
    """Return the cheapest way to each space in reach. None passes a foe or a standing wall.

    A route goes round a trap if that costs no more.
    """
    halts = halting_spaces(catalog, state)
    best = _cheapest(catalog, state, halts)
    if trap := objectives.armed_trap(catalog, state):
        detours = _cheapest(catalog, state, {*halts, trap.city})
        best |= {to: route for to, route in detours.items() if route.cost == best[to].cost}
    return best


def _cheapest(catalog: Catalog, state: State, halts: Container[str]) -> dict[str, Route]:
    best: dict[str, Route] = {}
    costs = {(state.space, False): 0}
    queue = deque([(state.space, Route((), 0))])
    while queue:
        here, so_far = queue.popleft()
        for there in catalog.neighbours[here]:
            if there == state.space or is_walled(catalog, state, here, there):
                continue
            is_free = not so_far.has_free_step and _is_free(catalog, state, here, there)
            cost, has_free_step = so_far.cost + (not is_free), so_far.has_free_step or is_free
            if cost >= costs.get((there, has_free_step), state.action_points + 1):
                continue
            costs[there, has_free_step] = cost
            route = Route((*so_far.path, there), cost, has_free_step)
            if there not in best or cost < best[there].cost:
                best[there] = route
            if there not in halts:
                queue.append((there, route))
    return best


def halting_spaces(catalog: Catalog, state: State) -> dict[str, str]:
    """Return the spaces at which a battle awaits, each with its foe."""
    halts: dict[str, str] = {}
    for post in state.posts:
        reach = (
            hunters.spaces_beside(catalog, post) if catalog.power_of(post.foe) == "pounce" else ()
        )
        halts |= dict.fromkeys((*post.spaces, *reach), post.foe)
    return halts


def is_walled(catalog: Catalog, state: State, here: str, there: str) -> bool:
    wall = catalog.wall_between.get((here, there))
    return wall is not None and state.buildings[wall] > 0


def _is_free(catalog: Catalog, state: State, here: str, there: str) -> bool:
    skill = "none" if state.has_moved_free else catalog.kaijus[str(state.kaiju)].skill
    if skill == "swimmer":
        return catalog.is_terrain(there, "ocean")
    return skill == "ambusher" and catalog.is_terrain(here, "ocean") and there in catalog.cities


def move(run: Run, route: Route) -> None:
    state = run.state
    state.action_points -= route.cost
    state.has_moved_free |= route.has_free_step
    state.struck = None
    run.tell(e.Moved(state.space, route.path, route.cost))
    for space in route.path:
        state.came_from, state.space = state.space, space
        objectives.after_entering(run, space)
    if post := hunters.pounce(run):
        battles.begin(run, post.foe)
