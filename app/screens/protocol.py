"""All that a screen may know, and what a game adds to it.

There is no game state here, only views, so no secret can leak by a template. What a template reads
must be hashable.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from jinja2 import Environment

from app.bots.hints import Hint
from app.engine.game import Action, Kind, Poll, Seat
from app.engine.title import Title
from app.lan import Networks
from app.screens.invitation import Invitation
from app.screens.night import Inside, Night, OpenPoll
from app.screens.seating import Occupant, Seating
from app.screens.tour import Outing, Tour
from app.screens.widgets import ROOTS, Fragment, Widget
from app.tables.plan import PlanView
from app.tables.table import LogLine, Status

ViewT = TypeVar("ViewT")
CatalogT = TypeVar("CatalogT")
SceneT = TypeVar("SceneT", bound="Scene[Any, Any]")

LINES_ON_TV = 14


@dataclass(eq=False)
class Scene(Generic[ViewT, CatalogT]):
    """What anyone may know of a table at one moment. All its screens share one."""

    animated: ClassVar[tuple[str, ...]] = ()
    """The kinds of log line that the game's script acts out."""
    has_picture: ClassVar[bool] = False
    """Whether its ending can be saved as one."""

    title: Title
    code: str
    version: int
    status: Status
    occupants: tuple[Occupant, ...]
    view: ViewT
    """The spectator's."""
    catalog: CatalogT
    log: tuple[LogLine, ...] = ()
    awaited: tuple[Seat, ...] = ()
    """The people, but not the bots, whom the game is waiting for."""
    is_replay: bool = False
    glance: Any = None
    plan: PlanView = PlanView()  # noqa: RUF009 (it is immutable)
    night: Night = Night()  # noqa: RUF009 (it is immutable)
    tour: Tour | None = None
    polls: tuple[OpenPoll, ...] = ()
    cheers: tuple[int, ...] = ()
    """How often each emoji has been sent."""
    titles: tuple[Title, ...] = ()
    """All the games that a night can play."""
    fragments: dict[Widget, Fragment] = field(default_factory=dict, init=False)
    """The public widgets, as the first screen to show each found it."""

    @property
    def seats(self) -> int:
        return len(self.occupants)

    @property
    def shows_ending(self) -> bool:
        return self.status not in ("lobby", "playing") and not self.is_replay

    @property
    def has_company(self) -> bool:
        """A game for one has none, until it has an audience or is part of a night."""
        return not self.title.is_solo or bool(self.night.audience or self.night.results)

    @property
    def why_called_off(self) -> str:
        if not self.night.gave_up:
            return "The admin ended it"
        people = [occupant.name for occupant in self.occupants if not occupant.bot]
        return f"{people[0]} gave up" if len(people) == 1 else "The players gave up"

    @cached_property
    def bots(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, occupant in enumerate(self.occupants) if occupant.bot])

    @cached_property
    def player_names(self) -> tuple[str, ...]:
        return tuple([occupant.name for occupant in self.occupants])

    @cached_property
    def newest_move(self) -> tuple[LogLine, ...]:
        start = len(self.log)
        while start and self.log[start - 1].version == self.log[-1].version:
            start -= 1
        return self.log[start:]

    def latest(self, lines: int = LINES_ON_TV) -> tuple[LogLine, ...]:
        """The end of the log, which always has the whole of the newest move."""
        return self.log[-max(lines, len(self.newest_move)) :]


class Countdown(NamedTuple):
    seconds_left: float
    length: int | None
    version: int
    is_awaited: bool


class Menu(NamedTuple):
    table_code: str
    night_code: str
    invitation: Invitation | None
    is_alone: bool
    may_restart: bool


@dataclass(eq=False)
class Viewer(Generic[SceneT, ViewT]):
    """What one screen adds to the scene. A phone has a seat. A TV has none, and nor has a guest."""

    scene: SceneT
    seat: Seat | None
    view: ViewT
    actions: tuple[Action, ...] = ()
    seating: Seating = Seating()  # noqa: RUF009 (it is immutable)
    invitation: Invitation | None = None
    seconds_left: float | None = None
    hint: Hint | None = None
    rematch: str | None = None
    """This screen's address at the rematch, once there is one."""
    inside: Inside | None = None
    ballots: tuple[int | None, ...] = ()
    """A guest's own choice in each of the scene's polls."""
    networks: Networks = Networks()  # noqa: RUF009 (it is immutable)

    @property
    def device(self) -> Literal["phone", "audience", "tv", "unseated"]:
        if self.seat is None:
            return "audience" if self.inside else "tv"
        return "phone"

    @property
    def code(self) -> str | None:
        """The night's, unless this screen may be streamed."""
        return None if self.scene.night.hides_code and not self.inside else self.scene.night.code

    @property
    def open_invitation(self) -> Invitation | None:
        """What a TV may show to latecomers."""
        is_shown = self.device == "tv" and self.code and not self.scene.is_replay
        return self.invitation if is_shown and not self.seating.locked else None

    @property
    def is_alone(self) -> bool:
        """Whether theirs is the only seat that no bot plays."""
        bots = self.scene.bots
        return len(bots) == self.scene.seats - 1 and self.seat not in (None, *bots)

    @property
    def menu(self) -> Menu:
        scene, is_alone = self.scene, self.is_alone
        may_restart = is_alone and scene.tour is None  # A crew's next game is dealt in its lobby.
        return Menu(scene.code, scene.night.code, self.invitation, is_alone, may_restart)

    @property
    def layout(self) -> str:
        """The template that places the screen's widgets."""
        if self.scene.shows_ending:
            return "live/ended.html"
        folder = "lobby" if self.scene.status == "lobby" else self.scene.title.folder
        return f"{folder}/{self.device}.html"

    @property
    def ending(self) -> str:
        return f"{self.scene.title.folder}/ending.html"

    @property
    def sheets(self) -> dict[str, str]:
        """The template for the inside of each sheet that is sent only while it is open."""
        for_host = {"guests": "room/guests.html", "games": "lobby/games.html"}
        return {"history": "live/history.html"} | (for_host if self.is_hosting else {})

    @property
    def is_hosting(self) -> bool:
        return self.inside is not None and self.inside.hosting is not None

    @property
    def place_in_queue(self) -> int:
        """A guest's, from 1, or 0 if they only watch."""
        me = self.inside and self.inside.me
        return self.scene.night.queue.index(me.name) + 1 if me and me.wants_seat else 0

    @property
    def polls(self) -> tuple[tuple[Poll, int | None], ...]:
        """What a guest is asked, and their choice. A vote is soon over, so the dares wait."""
        asked = tuple(zip([each.poll for each in self.scene.polls], self.ballots, strict=True))
        return tuple([each for each in asked if each[0].kind == "vote"]) or asked

    @property
    def own_seat(self) -> Seat:
        assert self.seat is not None, "Only a phone's widgets may ask."
        return self.seat

    @property
    def undo(self) -> Action | None:
        """The table puts it after the game's actions."""
        return self.actions[-1] if self.actions and self.actions[-1].kind is Kind.UNDO else None

    @property
    def countdown(self) -> Countdown | None:
        if self.seconds_left is None:
            return None
        is_awaited = self.seat in self.scene.awaited
        return Countdown(self.seconds_left, self.seating.timer, self.scene.version, is_awaited)

    @property
    def missed(self) -> Seat | None:
        """Someone who is offline and holds the game up, if this player may let a bot stand in."""
        scene, may_replace = self.scene, self.seating.offers.hand_to_bot
        # Phones doze off all the time. That is no news to someone who still has a move to make.
        if self.seat not in scene.awaited:
            for other in may_replace:
                if other in scene.awaited and not scene.occupants[other].online:
                    return other
        return None

    @property
    def roots(self) -> dict[str, Any]:
        """What a widget may read, for a template that is rendered by itself."""
        scene = self.scene
        return dict(zip(ROOTS, (scene, scene.view, scene.catalog, self), strict=True))

    def sheet(self, templates: Environment, name: str) -> str | None:
        """Return the inside of a sheet, unless this screen has none of that name."""
        if name not in self.sheets:
            return None
        return templates.get_template(self.sheets[name]).render(self.roots, sheet=name).strip()


AnyViewer: TypeAlias = Viewer[Any, Any]


@dataclass(frozen=True)
class Screens(Generic[SceneT]):
    """A game as it is registered. One that needs more than its views subclasses the other two."""

    titles: tuple[Title, ...]
    scene: type[SceneT] = Scene  # type: ignore[assignment]
    viewer: type[Viewer[SceneT, Any]] = Viewer
    outing: Callable[[Any, Any], Outing | None] = lambda _catalog, _options: None
    """For a game with cities."""
