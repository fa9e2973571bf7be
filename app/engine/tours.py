"""A crew's way from city to city. It knows cards only by their ids, from a game's `Atlas`."""

from collections.abc import Sequence
from typing import Any, Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.chance import Chance

MOST_LOSSES: Final = 3
MUTATIONS_OFFERED: Final = 3
AT_HOME: Final[dict[str, Any]] = {
    "city": None,
    "alert": 0,
    "mutations": (),
    "scars": (),
    "extra_cards": (),
    "box": "printed",
    "daily": None,
}
"""The options that a tour sets, as they are without one. A game with an atlas has them all."""


class Atlas(Struct, frozen=True):
    stops: tuple[tuple[str, ...], ...]
    """The cities to choose from at each. The last has only the capital."""
    mutations: tuple[str, ...]
    scars: tuple[str, ...]
    alerts: int
    packs: tuple[tuple[str, ...], ...]
    """Cards that wins bring, in order."""


def stops_through(cities: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """The first city and the last stand alone, and those between them are in pairs."""
    between = cities[1:-1]
    pairs = (tuple(between[at : at + 2]) for at in range(0, len(between), 2))
    return ((cities[0],), *pairs, (cities[-1],)) if len(cities) > 1 else ()


class Decision(Struct, frozen=True):
    kind: Literal["mutation", "alert", "city"]
    choices: tuple[str, ...]


class Visit(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One game of a tour, and what came of it."""

    code: str
    day: str
    names: tuple[str, ...]
    is_won: bool
    rounds: int
    city: str = ""
    tour: int = 1
    alert: int = 0
    cards: tuple[str, ...] = ()
    scar: str | None = None
    ends_tour: bool = False


class Progress(Struct, frozen=True, omit_defaults=True):
    """It is stored as it is, so fields may be added but never renamed."""

    seed: str
    visits: tuple[Visit, ...] = ()
    cards: tuple[str, ...] = ()
    highest_alert: int = 0

    tour: int = 1
    alert: int | None = 0
    """It is none until the crew has chosen."""
    stop: int = 0
    city: str | None = None
    losses: int = 0
    mutations: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    """The mutations to pick one from."""
    playing: str | None = None
    """The table whose game counts. Dealing at another takes its place."""
    card_set: str | None = None
    """The set of its last game, unless that was the shipped one."""

    def decision(self, atlas: Atlas) -> Decision | None:
        """Return what the crew has to settle before its next game."""
        if offer := _among(self.offer, atlas.mutations):
            return Decision("mutation", offer)
        if self.alert is None:
            levels = range(min(self.highest_alert, atlas.alerts) + 1)
            return Decision("alert", tuple(map(str, levels)))
        return None if self.destination(atlas) else Decision("city", self._cities(atlas))

    def decided(self, decision: Decision, choice: str) -> "Progress":
        if decision.kind == "mutation":
            return replace(self, mutations=(*self.mutations, choice), offer=())
        return (
            replace(self, city=choice)
            if decision.kind == "city"
            else replace(self, alert=int(choice))
        )

    def destination(self, atlas: Atlas) -> str | None:
        cities = self._cities(atlas)
        return cities[0] if len(cities) == 1 else self.city if self.city in cities else None

    def options(self, atlas: Atlas) -> dict[str, Any]:
        """For the next game. Whatever a table's card set lacks is left out of it."""
        return AT_HOME | {
            "city": self.destination(atlas),
            "alert": min(self.alert or 0, atlas.alerts),
            "mutations": _among(self.mutations, atlas.mutations),
            "scars": _among(self.scars, atlas.scars),
            "extra_cards": _among(self.cards, sum(atlas.packs, ())),
        }

    def after(self, atlas: Atlas, visit: Visit) -> "Progress":
        """The tour goes on after a loss, but the capital has to fall."""
        chance = Chance(f"{self.seed}/{len(self.visits)}")
        is_capital, alert = self.stop >= len(atlas.stops) - 1, self.alert or 0
        losses = self.losses + (not visit.is_won)
        is_over = losses == MOST_LOSSES or (is_capital and visit.is_won)
        packs = (_without(pack, self.cards) for pack in atlas.packs if visit.is_won)
        scars = (
            () if visit.is_won or is_over else chance.shuffled(_without(atlas.scars, self.scars))
        )
        visit = replace(
            visit,
            city=self.destination(atlas) or "",
            tour=self.tour,
            alert=alert,
            cards=next(filter(None, packs), ()),
            scar=next(iter(scars), None),
            ends_tour=is_over,
        )
        visits, cards = (*self.visits, visit), self.cards + visit.cards
        if is_over:
            highest = max(self.highest_alert, min(alert + visit.is_won, atlas.alerts))
            return Progress(
                self.seed,
                visits,
                cards,
                highest,
                self.tour + 1,
                None if highest else 0,
                card_set=self.card_set,
            )
        mutations = chance.shuffled(_without(atlas.mutations, self.mutations))
        return replace(
            self,
            visits=visits,
            cards=cards,
            stop=self.stop + (not is_capital),
            city=None,
            losses=losses,
            scars=self.scars + scars[:1],
            offer=mutations[:MUTATIONS_OFFERED] if visit.is_won else (),
            playing=None,
        )

    def _cities(self, atlas: Atlas) -> tuple[str, ...]:
        return atlas.stops[min(self.stop, len(atlas.stops) - 1)]


def _among(ids: Sequence[str], known: Sequence[str]) -> tuple[str, ...]:
    return tuple(id_ for id_ in ids if id_ in known)


def _without(ids: Sequence[str], taken: Sequence[str]) -> tuple[str, ...]:
    return tuple(id_ for id_ in ids if id_ not in taken)
