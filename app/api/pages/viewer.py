"""Decides which screen someone sees, and all that its templates are told."""

from collections.abc import Container
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from starlette.requests import HTTPConnection

from app.api.dependencies import phone_base_url
from app.api.pages.departure import Departure
from app.api.pages.fragments import Screen, ScreenRenderer
from app.api.pages.invitation import invite
from app.api.pages.options_form import option_fields
from app.api.pages.paths import rematch_path
from app.api.pages.seats import occupants_of, request_of, seating_for
from app.api.pages.templating import environment, root_path
from app.tables.live import LiveTable
from app.tables.seating import TIMER_SECONDS
from app.tables.table import Table

# A renderer's memory goes when its table is unloaded.
_renderers: WeakKeyDictionary[LiveTable, ScreenRenderer] = WeakKeyDictionary()


class Viewer:
    """A player's phone, or with no player the TV."""

    def __init__(self, connection: HTTPConnection, live: LiveTable, player_id: str | None) -> None:
        self.device = _device(player_id)
        self.templates = environment(root_path(connection))
        self.departure = Departure(live.now, player_id)
        self._live = live
        self._player_id = player_id
        self._invitation = invite(phone_base_url(connection), live.now.code)
        self._renderer = _renderers.setdefault(live, ScreenRenderer(self.templates))

    def screen(self, shown: Screen | None = None) -> Screen:
        """Render the table as it is now. Passing the screen on show saves work."""
        table, player_id = self._live.now, self._player_id
        # Whoever is looking is here, even before their page's socket has opened.
        connected = self._live.connected | ({player_id} if player_id else set())
        context = _basics(table, connected)
        if reason := self.departure.reason(table):
            context |= {"layout": "seats/gone.html", "reason": reason, "locked": table.locked}
        elif asker := next((a for a in table.askers if a.id == player_id), None):
            context |= {"layout": "seats/asking.html", "request": request_of(table, asker)}
        else:
            context |= _at_the_table(table, player_id, connected)
            context |= {
                "invitation": self._invitation,
                "seconds_left": self._live.timer.seconds_left,
            }
        return self._renderer.render("live/screen.html", context, shown)


def past_screen(connection: HTTPConnection, table: Table) -> Screen:
    """Render an earlier version for a spectator. Presence isn't stored, so nobody is away."""
    table = replace(table, askers=())
    everyone = {player.id for player in table.players}
    context = _basics(table, everyone) | _at_the_table(table, None, everyone)
    context |= {"replay": True, "invitation": None, "seconds_left": None}
    return ScreenRenderer(environment(root_path(connection))).render("live/screen.html", context)


def _device(player_id: str | None) -> str:
    return "phone" if player_id else "tv"


def _basics(table: Table, connected: Container[str]) -> dict[str, Any]:
    return {
        "code": table.code,
        "version": table.version,
        "started": table.match is not None,
        "occupants": occupants_of(table, connected),
    }


def _at_the_table(table: Table, player_id: str | None, connected: Container[str]) -> dict[str, Any]:
    seat = table.seat_of(player_id)
    common = {
        "seat": seat,
        "seating": seating_for(table, player_id, connected),
        "timer_lengths": TIMER_SECONDS,
    }
    if table.match is None:
        return common | {
            "layout": f"lobby/{_device(player_id)}.html",
            "seat_counts": table.title.seats,
            "options": option_fields(table.options),
            "card_set": table.card_set,
        }
    return common | {
        "layout": f"{table.title.id}/{_device(player_id)}.html",
        "catalog": table.match.game.catalog,
        "view": table.view(seat),
        "actions": table.actions(seat),
        "log": table.log,
        "replay": False,
        "rematch": table.rematch and rematch_path(table.rematch, player_id),
    }
