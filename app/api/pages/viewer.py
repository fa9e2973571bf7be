"""Decides which screen someone sees, and all that its fragments are told."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from markupsafe import Markup
from starlette.requests import HTTPConnection

from app.api.dependencies import phone_base_url
from app.api.pages.templating import environment, root_path
from app.bots.hints import Hint
from app.engine.game import Seat
from app.screens.departure import Departure
from app.screens.fragments import Fragment, assembled, fragment, frame
from app.screens.invitation import Invitation, invite
from app.screens.lobby.options_form import option_fields
from app.screens.paths import rematch_path
from app.screens.scene import Billing, Lobby, Scene, Viewpoint
from app.screens.seats.lineup import Lineup, request_of
from app.screens.seats.parts import NO_OVERLAYS
from app.tables.live import LiveTable
from app.tables.table import Table


class Moment:
    """A table's version and who is there, with what all its screens then have in common."""

    def __init__(
        self, table: Table, connected: frozenset[str], before: "Moment | None" = None
    ) -> None:
        self.table, self.connected = table, connected
        is_same = before is not None and before.lineup.holds_for(table, connected)
        self.lineup: Lineup = before.lineup if before and is_same else Lineup(table, connected)
        self.version = fragment("version", "live/version.html", version=table.version)
        self.scene: Scene[Any, Any] = Scene(
            table.code,
            table.version,
            self.lineup.occupants,
            table.view(None) or _lobby(table),
            table.match.game.catalog if table.match else None,
            table.log,
            table.awaited_people,
            game=table.title.id,
        )

    def fragments(
        self,
        player_id: str | None = None,
        invitation: Invitation | None = None,
        seconds_left: float | None = None,
        hint: Hint | None = None,
    ) -> list[Fragment]:
        table, (seat, seating, overlays) = self.table, self.lineup.place_of(player_id)
        viewpoint = Viewpoint(
            seat,
            table.view(seat) or self.scene.view,
            table.actions(seat),
            seating,
            invitation,
            seconds_left,
            hint,
            table.rematch and rematch_path(table.rematch, player_id),
        )
        folder = table.title.folder if table.match else "lobby"
        layout = _module(folder, "phone_screen" if player_id else "tv_screen")
        return [*layout.fragments(self.scene, viewpoint), *overlays, self.version]

    def detail(self, seat: Seat, sheet: str) -> Fragment | None:
        details = _module(self.table.title.folder, "details")
        found: Fragment | None = details.detail(self.scene, seat, sheet)
        return found


# A table's latest moment goes when the table is unloaded.
_moments: WeakKeyDictionary[LiveTable, Moment] = WeakKeyDictionary()


class Viewer:
    """A player's phone, or with no player the TV."""

    def __init__(self, connection: HTTPConnection, live: LiveTable, player_id: str | None) -> None:
        self.device = "phone" if player_id else "tv"
        self.templates = environment(root_path(connection))
        self.departure = Departure(live.now, player_id)
        self._live = live
        self._player_id = player_id
        self._invitation = invite(phone_base_url(connection), live.now.code)

    def html(self) -> Markup:
        return assembled(self.fragments(), self.templates)

    def fragments(self, hint: Hint | None = None) -> Sequence[Fragment]:
        """Lay the table out as it is now."""
        moment, player_id = self._moment(), self._player_id
        table = moment.table
        rematch = table.rematch and rematch_path(table.rematch, player_id)
        if reason := self.departure.reason(table):
            alone = frame(
                "seats/gone.html",
                code=table.code,
                reason=reason,
                started=table.match is not None,
                locked=table.locked,
                hides_hands=table.hides_hands,
                rematch=rematch,
            )
        elif table.askers and (asker := next((a for a in table.askers if a.id == player_id), None)):
            request, occupants = request_of(table, asker), moment.scene.occupants
            alone = frame(
                "seats/asking.html", request=request, occupants=occupants, rematch=rematch
            )
        else:
            seconds_left = self._live.timer.seconds_left
            return moment.fragments(player_id, self._invitation, seconds_left, hint)
        return [alone, *NO_OVERLAYS, moment.version]

    def detail(self, sheet: str) -> Fragment | None:
        """There is none for a sheet that this screen doesn't have."""
        moment = self._moment()
        table, seat = moment.table, moment.table.seat_of(self._player_id)
        return None if table.match is None or seat is None else moment.detail(seat, sheet)

    def _moment(self) -> Moment:
        table, connected = self._live.now, self._live.connected
        # Whoever is looking is here, even before their page's socket has opened.
        if self._player_id and self._player_id not in connected:
            return Moment(table, connected | {self._player_id})
        moment = _moments.get(self._live)
        if moment is None or moment.table is not table or moment.connected != connected:
            moment = _moments[self._live] = Moment(table, connected, moment)
        return moment


def past_screen(connection: HTTPConnection, table: Table) -> Markup:
    """Render an earlier version for a spectator. Presence isn't stored, so nobody is away."""
    moment = Moment(replace(table, askers=()), frozenset(player.id for player in table.players))
    moment.scene.is_replay = True
    return assembled(moment.fragments(), environment(root_path(connection)))


@cache
def _module(folder: str, name: str) -> ModuleType:
    return import_module(f"app.screens.{folder}.{name}")


def _lobby(table: Table) -> Lobby:
    return Lobby(Billing.of(table.title), option_fields(table.options), table.card_set)
