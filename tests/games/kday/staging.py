"""The screens of a set position, whose dice a test can load."""

import json

from app.engine.kday.game import KDAY, PACIFIC
from app.tables import changes
from app.tables.table import Match
from support import staging


class Stage(staging.Stage):
    """Moves are named as in `Position`, and roll what is put in `dice`."""

    def __init__(self, position, device="phone"):
        self.position, self.dice = position, ""
        game, seat = position.game, 0 if device == "phone" else None
        title = PACIFIC if game.catalog.is_pacific else KDAY
        super().__init__(title, game, position.state, [position.view.name], seat, self._told())

    @property
    def actions(self):
        return self.table.actions(0)

    def do(self, move, dice=""):
        """Take a move, and return the push that tells of it."""
        self.position.do(move, dice)
        self.taken.append(move)
        match = Match(self.position.game, "staged", self.position.state)
        self.table, self.hint = changes.advance(self.table, match, self._told()).table, None
        return self.push()

    def preview(self, move):
        return super().preview(self.position.id_of(move))

    def _reply(self, message):
        match json.loads(message):
            case {"do": "act", "action": action}:
                dice, self.dice = self.dice, ""
                self.do(action.split(":", 1)[1], dice)
            case {"do": "preview", "action": action}:
                self._send_preview(action, self.preview(action.split(":", 1)[1]))
            case {"do": "detail"}:
                super()._reply(message)
            case _:
                self.push()

    def _told(self):
        return self.position.game.narrate(self.position.state, self.position.events)
