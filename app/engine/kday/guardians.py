"""How Japan's guardians emerge, move and heal."""

from msgspec.structs import replace

from app.engine.chance import Chance
from app.engine.kday import events as e
from app.engine.kday.catalog import Catalog
from app.engine.kday.run import Run
from app.engine.kday.state import Post

LEFT, RIGHT = -1, 1
MOVEMENT = {1: (LEFT, 1), 2: (LEFT, 2), 3: (LEFT, 3), 4: (RIGHT, 1), 5: (RIGHT, 2), 6: (RIGHT, 3)}


def emerge(run: Run, chance: Chance) -> None:
    catalog, state = run.catalog, run.state
    # One pick among the faces that count has the odds of rolling until one of them comes up.
    faces = [
        guardian.id
        for guardian in catalog.guardians.values()
        if not state.foes[guardian.id].is_eliminated
        for _ in guardian.emerges_on
    ]
    if faces:
        guardian = chance.pick(faces)
        cities = {number: city for city, number in catalog.guarded.items() if city != state.space}
        sums = [a + b for a in range(1, 7) for b in range(1, 7) if a + b in cities]
        place(run, guardian, cities[chance.pick(sums)])


def place(run: Run, guardian: str, city: str) -> None:
    run.state.posts = (Post(guardian, (city,), is_resting=True),)
    run.tell(e.Emerged(guardian, city, run.state.foes[guardian].defeats > 0))


def move(run: Run) -> None:
    for post in run.state.posts:
        if not post.is_resting:
            _move(run, post)


def _move(run: Run, post: Post) -> None:
    catalog, state, [start] = run.catalog, run.state, post.spaces
    gait = catalog.guardians[post.foe].gait
    if gait == "burrow":
        path = _burrow(catalog, start, state.space)
    else:
        pips = state.chance.roll()
        run.tell(e.MovementRolled(pips))
        way, steps = MOVEMENT[pips]
        path = _walk(catalog, start, state.space, way, steps + (gait == "glide"))
    run.tell(e.FoeMoved(post.foe, start, path))
    condition = state.foes[post.foe]
    if path:
        state.move_post(replace(post, spaces=path[-1:]))
    elif gait != "burrow" and condition.defeats and not condition.has_healed:
        healed = replace(condition, health=condition.health + 1, has_healed=True)
        state.foes = state.foes | {post.foe: healed}
        run.tell(e.FoeHealed(post.foe, healed.health))


def _walk(catalog: Catalog, here: str, kaiju: str, way: int, steps: int) -> tuple[str, ...]:
    path: list[str] = []
    while len(path) < steps and here != kaiju:
        number = catalog.guarded[here]
        ahead = [c for c in _land_beside(catalog, here) if (catalog.guarded[c] - number) * way > 0]
        if not ahead:
            break
        here = _nearest(catalog, ahead, kaiju)
        path.append(here)
    return tuple(path)


def _burrow(catalog: Catalog, here: str, kaiju: str) -> tuple[str, ...]:
    away = catalog.distances[kaiju]
    nearer = [city for city in _land_beside(catalog, here) if away[city] < away[here]]
    return (_nearest(catalog, nearer, kaiju),) if nearer else ()


def _land_beside(catalog: Catalog, city: str) -> list[str]:
    return [other for other in catalog.neighbours[city] if other in catalog.guarded]


def _nearest(catalog: Catalog, cities: list[str], kaiju: str) -> str:
    return min(cities, key=lambda city: (catalog.distances[kaiju][city], catalog.guarded[city]))
