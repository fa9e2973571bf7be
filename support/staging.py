"""The screens of any game's set position, with a stand-in for the server."""

import json

from app.api.pages.display import moment_of
from app.screens.jinja import environment
from app.screens.page import Page, reply
from app.store.records import Move, Player
from app.tables import changes
from app.tables.plan import Plan
from app.tables.presence import Presence
from app.tables.table import Match, Table

TEMPLATES = environment("")


def whole_page(viewer, socket_path):
    return TEMPLATES.get_template("live/page.html").render(
        heading="Staged",
        title=viewer.scene.title,
        code=viewer.scene.code,
        device=viewer.device,
        socket_path=socket_path,
        screen=Page(TEMPLATES).html(viewer),
    )


class Stage:
    """One seat's phone or, with no seat, the TV. `log` tells of the move that led here."""

    def __init__(self, title, game, state, names, seat=0, log=()):
        players = tuple(Player(f"player-{seat}", name) for seat, name in enumerate(names))
        lobby = Table("STAGE", title, 0, title.options(), players)
        self.table = changes.advance(lobby, Match(game, "staged", state), log).table
        self.seat, self.taken, self.signals = seat, [], {}
        self._page, self._socket, self.hint = Page(TEMPLATES), None, None

    @property
    def viewer(self):
        players = self.table.players
        everyone = frozenset(player.id for player in players)
        moment = moment_of(self.table, Presence(everyone, everyone), self.signals)
        return moment.viewer(None if self.seat is None else players[self.seat].id, hint=self.hint)

    def html(self):
        return Page(TEMPLATES).html(self.viewer)

    def page(self):
        return whole_page(self.viewer, "/staged/ws")

    def do(self, seat, action_id):
        self.table, self.hint = changes.play(self.table, Move(seat, action_id, None)).table, None
        self.taken.append(action_id)
        self.push()

    def say(self, seat, saying):
        self.signals = self.signals | saying.signals(Plan(self.table, self.signals), seat)
        self.push()

    def preview(self, action_id):
        match = self.table.match
        return TEMPLATES.get_template(f"{self.table.title.folder}/phone/preview.html").render(
            title=self.table.title,
            preview=match.preview(self.seat, action_id),
            action=next(each for each in match.actions(self.seat) if each.id == action_id),
            brief=False,
            seat=self.seat,
            view=match.view(self.seat),
        )

    def detail(self, sheet):
        return self.viewer.sheet(TEMPLATES, sheet)

    def answer(self, socket):
        self._page, self._socket = Page(TEMPLATES), socket
        socket.on_message(self._reply)
        self.push()

    def push(self):
        push = self._page.push(self.viewer) or "{}"
        if self._socket:
            self._socket.send(push)
        return push

    def _send_preview(self, action_id, html):
        self._socket.send(reply(f'[data-preview="{action_id}"]', html.strip()))

    def _reply(self, message):
        match json.loads(message):
            case {"do": "act", "action": action_id}:
                self.do(self.seat, action_id)
            case {"do": "preview", "action": action_id}:
                self._send_preview(action_id, self.preview(action_id))
            case {"do": "detail", "sheet": sheet}:
                self._socket.send(reply(f"#{sheet}-detail", self.detail(sheet)))
            case {"do": "hint"}:
                self.hint = self.table.match.hint(self.seat)
                self.push()
