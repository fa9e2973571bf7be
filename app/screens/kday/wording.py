"""The map's spaces and foes, and the dangers of the night, in words."""

from typing import NamedTuple

from app.engine.kday.cards.kinds import city_words, site_words
from app.engine.kday.cards.spaces import Space
from app.engine.kday.catalog import Catalog
from app.engine.kday.view import TargetView, View
from app.engine.words import counted


class Spot(NamedTuple):
    """A space that can be tapped."""

    space: Space
    facts: str
    path: tuple[str, ...]
    """Empty if it is out of reach."""
    cost: int


def spots(view: View, catalog: Catalog) -> tuple[Spot, ...]:
    routes = {route.path[-1]: route for route in view.routes}
    cities = {city.id: city for city in view.cities}
    found = []
    for id_, space in catalog.spaces.items():
        what = _city(catalog, cities[id_]) if id_ in cities else site_words(catalog.sites[id_])
        facts = " ".join([what, *_surroundings(view, catalog, id_)])
        route = routes.get(id_)
        found.append(Spot(space, facts, route.path if route else (), route.cost if route else 0))
    return tuple(found)


def _city(catalog: Catalog, left: TargetView) -> str:
    card = catalog.cities[left.id]
    where = city_words(card)
    army = counted(left.army, "army unit") if left.army else "no army"
    if not left.buildings:
        return f"{where}: in ruins, {army}."
    return f"{where}: {card.points} points, {counted(left.buildings, 'building')}, {army}."


def _surroundings(view: View, catalog: Catalog, space: str) -> list[str]:
    names, said = catalog.names, []
    for wall in view.walls:
        card = catalog.walls[wall.id]
        if wall.buildings and space in (card.city, card.beyond):
            across = card.across_from(space)
            said.append(f"A wall of {wall.buildings} bars the way to {names[across]}.")
    for track in catalog.tracks.values():
        stops = [n for n, stop in enumerate(track.stops, 1) if space in stop.spaces]
        said += [f"{track.name}, stop {n}." for n in stops]
    for foe in view.foes:
        if space in foe.spaces:
            said.append(f"{names[foe.id]} is here, with {foe.health} health.")
        elif space in foe.threatens:
            said.append(f"In reach of {names[foe.id]}.")
    return said + ["You are here."] * (space == view.space)


def nightfall_warning(view: View, catalog: Catalog) -> str:
    """Say why ending the day deserves a second look, if it does. Its preview has the rest."""
    reasons = []
    if view.action_points:
        reasons.append(f"You would give up {counted(view.action_points, 'action point')}.")
    if view.nightfall.army:
        reasons.append("The army is still here.")
    if view.nightfall.hunter:
        reasons.append(f"You are in reach of {catalog.names[view.nightfall.hunter]}.")
    if view.day == catalog.sheet.days:
        reasons.append("This is the last day.")
    if deadline := deadline_warning(view, catalog):
        reasons.append(deadline)
    return " ".join(reasons)


def deadline_warning(view: View, catalog: Catalog) -> str:
    if view.objective and view.nightfall.fails_objective:
        return f"Time runs out for “{catalog.names[view.objective.id]}”."
    return ""
