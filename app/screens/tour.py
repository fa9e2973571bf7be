"""What screens are told about a crew and its tour, and about where a lobby is going."""

from collections import Counter
from typing import Literal, NamedTuple

from msgspec.structs import replace

from app.engine.tours import MOST_LOSSES, Atlas, Decision, Progress, Visit
from app.store.records import Crew
from app.tables import touring
from app.tables.table import Table


class Outing(NamedTuple):
    """What some options come to, in a game that has cities. It names only cards that exist."""

    city: str | None
    city_name: str | None
    daily: str | None
    box: str
    mutations: tuple[str, ...]
    scars: tuple[str, ...]
    alerts: tuple[str, ...]
    """Every level that is in force."""
    overrides: tuple[str, ...]
    """The options that make no difference to it."""

    @property
    def is_printed(self) -> bool:
        return not (self.city or self.daily or self.alerts) and self.box == "printed"


class Pin(NamedTuple):
    """A city on the map."""

    city: str
    state: Literal["won", "lost", "missed", "next", "open", "ahead"]


class Tour(NamedTuple):
    crew: str
    name: str
    atlas: Atlas
    progress: Progress
    decision: Decision | None
    destination: str | None
    visit: Visit | None = None
    """This table's game, once it has ended and counted."""
    counts: bool = False
    """Whether this table's game is the one that the tour is waiting for."""

    @property
    def lives(self) -> tuple[bool, ...]:
        """One for each loss that a tour can take, true while it is left."""
        return tuple(life < MOST_LOSSES - self.progress.losses for life in range(MOST_LOSSES))

    @property
    def route(self) -> list[list[Pin]]:
        """The cities at each stop."""
        progress, stops = self.progress, self.atlas.stops
        won = {visit.city: visit.is_won for visit in self.visits_of(progress.tour)}
        present = min(progress.stop, len(stops) - 1)

        def pin(stop: int, city: str) -> Pin:
            if stop > present:
                return Pin(city, "ahead")
            if stop < present:
                return Pin(city, "missed" if city not in won else "won" if won[city] else "lost")
            if self.destination:
                return Pin(city, "next" if city == self.destination else "missed")
            return Pin(city, "open")

        return [[pin(stop, city) for city in cities] for stop, cities in enumerate(stops)]

    @property
    def news(self) -> Visit | None:
        """The last game, until the next is dealt."""
        visits = self.progress.visits
        return visits[-1] if visits and not self.progress.playing else None

    @property
    def is_news_fresh(self) -> bool:
        """Whether the crew has settled nothing since."""
        news, progress = self.news, self.progress
        if news is None or progress.city:
            return False
        if news.ends_tour:
            return progress.alert is None or not progress.highest_alert
        return not news.is_won or bool(progress.offer) or not progress.mutations

    def visits_of(self, tour: int) -> list[Visit]:
        return [visit for visit in self.progress.visits if visit.tour == tour]

    def lives_after(self, visit: Visit) -> int:
        visits = self.visits_of(visit.tour)
        return MOST_LOSSES - sum(not each.is_won for each in visits[: visits.index(visit) + 1])


class Records(NamedTuple):
    tours_finished: int
    highest_alert: int | None
    """Of a finished tour."""
    fastest_win: Visit | None
    wins: Counter[str]
    """By city."""


def tour_for(crew: Crew, atlas: Atlas) -> Tour:
    progress = replace(crew.progress, seed="")  # It tells what will be offered.
    decision, destination = progress.decision(atlas), progress.destination(atlas)
    return Tour(crew.id, crew.name, atlas, progress, decision, destination)


def tour_of(table: Table) -> Tour | None:
    crew, atlas = table.crew, table.atlas
    if crew is None or atlas is None:
        return None
    return tour_for(crew, atlas)._replace(
        decision=touring.decision_of(table),
        visit=next((each for each in crew.progress.visits if each.code == table.code), None),
        counts=crew.progress.playing == table.code,
    )


def records_of(progress: Progress) -> Records:
    wins = [visit for visit in progress.visits if visit.is_won]
    finished = [visit.alert for visit in wins if visit.ends_tour]
    fastest = min(wins, key=lambda visit: visit.rounds, default=None)
    by_city = Counter(visit.city for visit in wins)
    return Records(len(finished), max(finished, default=None), fastest, by_city)
