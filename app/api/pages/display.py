"""One person's screen of a live table."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from markupsafe import Markup
from starlette.requests import HTTPConnection

from app.api.dependencies import networks_to_pick_from, phone_base_url, services
from app.api.pages.templating import templates_for
from app.bots.hints import Hint
from app.games import SCREENS, TITLES
from app.screens.departure import Departure
from app.screens.invitation import invite
from app.screens.moment import Moment
from app.screens.page import Page
from app.screens.protocol import AnyViewer
from app.store.records import Room
from app.tables.crowd import SILENCE, Voices
from app.tables.live import LiveTable
from app.tables.plan import Plan, Signals
from app.tables.presence import Presence
from app.tables.table import Table

_TITLES = tuple(TITLES.values())
# A table's latest moment goes when the table is unloaded.
_moments: WeakKeyDictionary[LiveTable, Moment] = WeakKeyDictionary()


class Display:
    """A player's or a guest's phone, or with neither the TV."""

    def __init__(self, connection: HTTPConnection, live: LiveTable, player_id: str | None) -> None:
        self.templates = templates_for(connection)
        self.departure = Departure(live.now, player_id)
        self._live = live
        self._player_id = player_id
        self._connection = connection
        self._lan = services(connection).lan
        self._page = Page(self.templates)
        self._pushed: Moment | None = None
        self._find_address()

    def html(self) -> Markup:
        return self._page.html(self._viewer())

    def push(self, hint: Hint | None) -> str | None:
        """Return what has changed since the last push, if anything: at first, everything."""
        before, self._pushed = self._pushed, self._moment()
        # Only a TV shows cheers, and 200 phones must not be looked over for each.
        is_phone = self._player_id is not None and self._picked == self._lan.picked
        if is_phone and before and hint is None and self._pushed.only_cheered_since(before):
            return None
        return self._page.push(self._viewer(hint))

    def plain_board(self) -> str:
        """Return a whole page that needs no script."""
        viewer, template = self._viewer(), self.templates.get_template("board.html")
        return template.render(viewer.roots)

    def sheet(self, name: str) -> str | None:
        return self._viewer().sheet(self.templates, name)

    def _find_address(self) -> None:
        self._picked = self._lan.picked
        self._base_url = phone_base_url(self._connection)
        self._networks = networks_to_pick_from(self._connection)

    def _viewer(self, hint: Hint | None = None) -> AnyViewer:
        if self._picked != self._lan.picked:
            self._find_address()
        moment, seconds_left = self._moment(), self._live.timer.seconds_left
        reason = self.departure.reason(moment.table)
        invitation = invite(self._base_url, moment.table.night_code)
        viewer = moment.viewer(self._player_id, invitation, seconds_left, hint, reason)
        viewer.networks = self._networks
        return viewer

    def _moment(self) -> Moment:
        live, moment = self._live, _moments.get(self._live)
        plan, presence, voices = live.plan, live.presence, live.crowd.voices
        if moment is None or not moment.is_of(plan, presence, voices):
            screens = SCREENS[plan.table.title.id]
            moment = _moments[live] = Moment(screens, plan, presence, voices, _TITLES, moment)
        return moment


def moment_of(
    table: Table, presence: Presence, signals: Signals | None = None, voices: Voices = SILENCE
) -> Moment:
    """For a screen that is drawn only once."""
    return Moment(SCREENS[table.title.id], Plan(table, signals or {}), presence, voices, _TITLES)


def past_screen(connection: HTTPConnection, table: Table) -> Markup:
    """Render an earlier version for a spectator. Presence isn't stored, so nobody is away."""
    everyone = frozenset(player.id for player in table.players)
    moment = moment_of(replace(table, askers=(), room=Room()), Presence(everyone, everyone))
    moment.scene.is_replay = True
    return Page(templates_for(connection)).html(moment.viewer())
