"""The screens of any game's set position, with a stand-in for the server."""

import json

from app.api.pages.templating import environment
from app.api.pages.viewer import Moment
from app.screens.fragments import assembled
from app.screens.patches import Shown, swap
from app.store.records import Move, Player
from app.tables import changes
from app.tables.table import Match, Table

TEMPLATES = environment("")


class Stage:
    """One seat's phone or, with no seat, the TV. `log` tells of the move that led here."""

    def __init__(self, title, game, state, names, seat=0, log=()):
        players = tuple(Player(f"player-{seat}", name) for seat, name in enumerate(names))
        lobby = Table("STAGE", title, 0, title.options(), players)
        self.table = changes.advance(lobby, Match(game, "staged", state), log).table
        self.seat, self.taken = seat, []
        self._shown, self._socket, self._hint = Shown(TEMPLATES), None, None

    @property
    def moment(self):
        return Moment(self.table, frozenset(player.id for player in self.table.players))

    def fragments(self):
        player_id = None if self.seat is None else self.table.players[self.seat].id
        return self.moment.fragments(player_id, hint=self._hint)

    def html(self):
        return assembled(self.fragments(), TEMPLATES)

    def page(self):
        return TEMPLATES.get_template("live/page.html").render(
            heading="Staged",
            title=self.table.title,
            device="tv" if self.seat is None else "phone",
            socket_path="/staged/ws",
            screen=self.html(),
        )

    def do(self, seat, action_id):
        self.table, self._hint = changes.play(self.table, Move(seat, action_id, None)).table, None
        self.taken.append(action_id)
        self._push()

    def preview(self, action_id):
        match = self.table.match
        return TEMPLATES.get_template("live/preview.html").render(
            title=self.table.title,
            preview=match.preview(self.seat, action_id),
            action=next(each for each in match.actions(self.seat) if each.id == action_id),
            brief=False,
            seat=self.seat,
            view=match.view(self.seat),
        )

    def detail(self, sheet):
        return self.moment.detail(self.seat, sheet).html(TEMPLATES)

    def answer(self, socket):
        self._shown, self._socket = Shown(TEMPLATES), socket
        socket.on_message(self._reply)
        self._push()

    def _push(self):
        if self._socket:
            self._socket.send(self._shown.change_to(self.fragments()) or "{}")

    def _reply(self, message):
        match json.loads(message):
            case {"do": "act", "action": action_id}:
                self.do(self.seat, action_id)
            case {"do": "preview", "action": action_id}:
                self._socket.send(self.preview(action_id))
            case {"do": "detail", "sheet": sheet}:
                self._socket.send(swap(f"{sheet}-detail", self.detail(sheet)))
            case {"do": "hint"}:
                self._hint = self.table.match.hint(self.seat)
                self._push()
