"""A card set, indexed for the rules and for templates."""

from collections.abc import Iterable

from app.engine.kday.cards.fighters import Gait, Guardian, Hunter, Power
from app.engine.kday.cards.objectives import Objective
from app.engine.kday.cards.schema import CardSet, JapanSet, PacificSet
from app.engine.kday.cards.spaces import City, Site, Space
from app.engine.kit.paths import shortest_paths

GUARDED_NUMBERS = range(2, 13)
"""The cities that two dice can name. A guardian never leaves them."""


class Catalog:
    def __init__(self, cards: CardSet) -> None:
        self.cards, self.sheet = cards, cards.sheets[0]
        self.kaijus = {kaiju.id: kaiju for kaiju in cards.kaijus}
        self.cities: dict[str, City] = {city.id: city for city in cards.cities}
        self.sites: dict[str, Site] = {site.id: site for site in cards.sites}
        self.spaces: dict[str, Space] = {**self.cities, **self.sites}
        self.neighbours = neighbours_of(self.spaces.values())

        japan = cards if isinstance(cards, JapanSet) else None
        pacific = cards if isinstance(cards, PacificSet) else None
        self.is_pacific = pacific is not None
        self.guardians: dict[str, Guardian] = {g.id: g for g in japan.guardians} if japan else {}
        self.hunters: dict[str, Hunter] = {h.id: h for h in pacific.hunters} if pacific else {}
        self.foes: dict[str, Guardian | Hunter] = {**self.guardians, **self.hunters}
        self.walls = {wall.id: wall for wall in pacific.walls} if pacific else {}
        self.tracks = {track.id: track for track in pacific.tracks} if pacific else {}
        objectives = cards.events if isinstance(cards, JapanSet) else cards.missions
        self.objectives: dict[str, Objective] = {card.id: card for card in objectives}

        self.guarded = {c.id: c.number for c in cards.cities if c.number in GUARDED_NUMBERS}
        self.wall_between = {
            ends: wall.id
            for wall in self.walls.values()
            for ends in ((wall.city, wall.beyond), (wall.beyond, wall.city))
        }
        self.distances = {
            space: {to: len(path) for to, path in shortest_paths(space, self.neighbours).items()}
            for space in self.spaces
        }
        """In steps, whatever stands in the way."""
        named = (self.kaijus, self.spaces, self.foes, self.walls, self.tracks, self.objectives)
        self.names = {id_: card.name for part in named for id_, card in part.items()}

    def is_terrain(self, space: str, terrain: str) -> bool:
        return space in self.sites and self.sites[space].terrain == terrain

    def is_coastal(self, space: str) -> bool:
        return any(self.is_terrain(other, "ocean") for other in self.neighbours[space])

    def heals(self, space: str) -> bool:
        return space in self.sites and self.sites[space].heals

    def power_of(self, foe: str) -> Power | Gait:
        return self.hunters[foe].power if self.is_pacific else self.guardians[foe].gait


def neighbours_of(spaces: Iterable[Space]) -> dict[str, tuple[str, ...]]:
    links = {space.id: space.links for space in spaces}
    return {
        here: tuple(there for there in links if there in own or here in links[there])
        for here, own in links.items()
    }
