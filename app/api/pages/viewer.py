"""Decides which screen someone sees, and all that its templates are told."""

from collections.abc import Container
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from starlette.requests import HTTPConnection

from app.api.dependencies import phone_base_url
from app.api.pages.fragments import Screen, ScreenRenderer
from app.api.pages.invitation import Invitation, invite
from app.api.pages.options_form import option_fields
from app.api.pages.paths import rematch_path
from app.api.pages.templating import environment, root_path
from app.tables.live import LiveTable
from app.tables.table import Table

# A renderer's memory goes when its table is unloaded.
_renderers: WeakKeyDictionary[LiveTable, ScreenRenderer] = WeakKeyDictionary()


class Occupant(NamedTuple):
    """What anyone may know about the player in a seat."""

    id: str
    name: str
    bot: bool
    host: bool
    connected: bool


class Viewer:
    """A player's phone, or with no player the TV."""

    def __init__(self, connection: HTTPConnection, live: LiveTable, player_id: str | None) -> None:
        self.device = _device(player_id)
        self.templates = environment(root_path(connection))
        self._live = live
        self._player_id = player_id
        self._invitation = invite(phone_base_url(connection), live.now.code)
        self._renderer = _renderers.setdefault(live, ScreenRenderer(self.templates))

    def screen(self, shown: Screen | None = None) -> Screen:
        """Render the table as it is now. Passing the screen on show saves work."""
        # Whoever is looking is here, even before their page's socket has opened.
        connected = {*self._live.connected, self._player_id}
        context = _context(self._live.now, self._player_id, connected, self._invitation)
        return self._renderer.render("live/screen.html", context, shown)


def past_screen(connection: HTTPConnection, table: Table) -> Screen:
    """Render an earlier version for a spectator. Presence isn't stored, so nobody is away."""
    everyone = {player.id for player in table.players}
    context = _context(table, None, everyone, None) | {"replay": True}
    return ScreenRenderer(environment(root_path(connection))).render("live/screen.html", context)


def _device(player_id: str | None) -> str:
    return "phone" if player_id else "tv"


def _context(
    table: Table,
    player_id: str | None,
    connected: Container[str | None],
    invitation: Invitation | None,
) -> dict[str, Any]:
    seat = table.seat_of(player_id)
    common = {
        "code": table.code,
        "version": table.version,
        "invitation": invitation,
        "seat": seat,
        "occupants": [
            Occupant(p.id, p.name, p.bot, p is table.host, p.id in connected) for p in table.players
        ],
    }
    if player_id and seat is None:
        return common | {"layout": "lobby/left.html"}
    if table.match is None:
        return common | {
            "layout": f"lobby/{_device(player_id)}.html",
            "seat_counts": table.title.seats,
            "options": option_fields(table.options),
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
