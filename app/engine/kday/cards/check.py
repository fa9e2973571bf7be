"""What makes a set playable, beyond the shape of each card."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import dist

from app.engine.card_kinds import Fault
from app.engine.chance import FACES
from app.engine.kday.cards import objectives as o
from app.engine.kday.cards.schema import CardSet, JapanSet, PacificSet
from app.engine.kday.cards.spaces import Space
from app.engine.kday.catalog import GUARDED_NUMBERS, neighbours_of
from app.engine.kit.paths import shortest_paths

LEAST_GAP = 14
"""Between two spaces, in hundredths of the map. Any nearer and a thumb would hit both."""


def faults_between(cards: CardSet) -> list[Fault]:
    return [*_in_the_map(cards), *_in_the_rest(cards)]


def _in_the_map(cards: CardSet) -> Iterator[Fault]:
    spaces: list[Space] = [*cards.cities, *cards.sites]
    part_of = {city.id: "cities" for city in cards.cities} | {s.id: "sites" for s in cards.sites}

    def fault(space: Space, field: str, problem: str) -> Fault:
        return Fault(part_of[space.id], space.id, field, problem)

    reached = shortest_paths(spaces[0].id, neighbours_of(spaces))
    for space in spaces:
        for at, link in enumerate(space.links):
            if link not in part_of or link == space.id:
                yield fault(space, f"links.{at}", f"`{link}` is not another space in this set")
        if space.id not in reached:
            yield fault(space, "links", f"no route leads here from {spaces[0].name}")
    for first, second in combinations(spaces, 2):
        if dist((first.x, first.y), (second.x, second.y)) < LEAST_GAP:
            yield fault(second, "x", f"is too near {first.name}; keep them {LEAST_GAP} apart")
    for one, other in combinations(cards.cities, 2):
        if one.number == other.number:
            yield fault(other, "number", f"is the number of {one.name} too")

    starts = Counter(roll for site in cards.sites for roll in site.starts_on)
    for roll in FACES:
        if starts[roll] != 1:
            yield Fault("sites", "", "starts_on", f"needs exactly one start for a roll of {roll}")


def _in_the_rest(cards: CardSet) -> Iterator[Fault]:
    is_japan = isinstance(cards, JapanSet)
    part, refuge = ("events", "ocean") if is_japan else ("missions", "breach")
    if all(site.terrain != refuge for site in cards.sites):
        yield Fault("sites", "", "terrain", f"needs one `{refuge}` for the kaiju to retreat to")
    for objective in cards.events if isinstance(cards, JapanSet) else cards.missions:
        for problem in _out_of_reach(objective.terms, cards):
            yield Fault(part, objective.id, "terms", problem)
    if (most := _most_points(cards)) < cards.sheets[0].points_to_win:
        problem = f"is out of reach: this set has only {most} points to score"
        yield Fault("sheets", "sheet", "points_to_win", problem)
    if isinstance(cards, PacificSet):
        yield from _in_walls(cards)
        yield from _in_tracks(cards)
    elif sum(city.number in GUARDED_NUMBERS for city in cards.cities) < 2:
        yield Fault("cities", "", "number", "guardians need two cities numbered from 2 to 12")


def _most_points(cards: CardSet) -> int:
    """Everything destroyed, each foe defeated twice, and the best bonus."""
    walls = () if isinstance(cards, JapanSet) else cards.walls
    foes = cards.guardians if isinstance(cards, JapanSet) else cards.hunters
    objectives = cards.events if isinstance(cards, JapanSet) else cards.missions
    bonuses = [each.terms.bonus for each in objectives if isinstance(each.terms, o.Bonus)]
    ruins = sum(city.points for city in cards.cities) + sum(wall.points for wall in walls)
    return ruins + 2 * sum(foe.points for foe in foes) + max(bonuses, default=0)


def _out_of_reach(terms: o.Rule, cards: CardSet) -> Iterator[str]:
    """Name what an event or a mission asks for and the map lacks."""
    ids = {city.id for city in cards.cities}
    for city in o.cities_in(terms):
        if city not in ids:
            yield f"`{city}` is not a city in this set"
    pacific = cards.cities if isinstance(cards, PacificSet) else ()
    match terms:
        case o.CitiesWorth() if sum(c.points == terms.worth for c in cards.cities) < terms.count:
            yield f"asks for more {terms.worth}-point cities than this set has"
        case o.Metropolises() if sum(city.metropolis for city in pacific) < terms.count:
            yield "asks for more metropolises than this set has"
        case o.WholeContinent() if all(city.continent != terms.continent for city in pacific):
            yield "asks for a continent that has no city in this set"
        case o.EveryWall() if isinstance(cards, PacificSet) and not cards.walls:
            yield "asks for walls, and this set has none"


def _in_walls(cards: PacificSet) -> Iterator[Fault]:
    neighbours, walled = neighbours_of([*cards.cities, *cards.sites]), set()
    for wall in cards.walls:
        ends = frozenset((wall.city, wall.beyond))
        if wall.beyond not in neighbours.get(wall.city, ()):
            problem = f"no route joins `{wall.city}` and `{wall.beyond}`"
            yield Fault("walls", wall.id, "beyond", problem)
        elif ends in walled:
            yield Fault("walls", wall.id, "beyond", "that route has a wall already")
        walled.add(ends)


def _in_tracks(cards: PacificSet) -> Iterator[Fault]:
    if len(cards.hunters) < len(cards.tracks):
        yield Fault("hunters", "", "", f"needs {len(cards.tracks)}, one for each track")
    free = {city.id for city in cards.cities}
    free |= {site.id for site in cards.sites if site.terrain != "breach" and not site.starts_on}
    for track in cards.tracks:
        for at, stop in enumerate(track.stops):
            for space in stop.spaces:
                if space not in free:
                    problem = f"`{space}` is no space, or is a start, a breach or already patrolled"
                    yield Fault("tracks", track.id, f"stops.{at}", problem)
                free.discard(space)
