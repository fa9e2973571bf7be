"""The screens of a set position, whose dice a test can load."""

import json

from app.api.pages.templating import environment
from app.engine.kday.game import KDAY, PACIFIC
from app.screens.fragments import assembled, fragment
from app.screens.kday import phone_screen, tv_screen
from app.screens.kday.details import detail
from app.screens.patches import Shown, swap
from app.screens.scene import Occupant, Scene, Seating, Viewpoint
from app.screens.seats.parts import overlays
from app.tables.table import extend_log

TEMPLATES = environment("")


class Stage:
    """It stands in for the server, for one phone or TV. Moves roll what is put in `dice`."""

    def __init__(self, position, device="phone"):
        self.position, self.device = position, device
        self.title = PACIFIC if position.game.catalog.is_pacific else KDAY
        self.version, self.dice, self.hint = 1, "", None
        self.taken = []
        self._log = extend_log((), 1, self._newest_entries())
        self._shown, self._socket = Shown(TEMPLATES), None

    @property
    def scene(self):
        view, catalog = self.position.view, self.position.game.catalog
        occupants = (Occupant("player", view.name, False, True, True),)
        return Scene("STAGE", self.version, occupants, view, catalog, self._log, game=self.title.id)

    @property
    def actions(self):
        return self.position.game.actions(self.position.state, 0)

    def fragments(self):
        scene, is_phone = self.scene, self.device == "phone"
        seat, layout = (0, phone_screen) if is_phone else (None, tv_screen)
        viewpoint = Viewpoint(seat, scene.view, self.actions if is_phone else (), hint=self.hint)
        return [
            *layout.fragments(scene, viewpoint),
            *overlays(scene.occupants, seat, Seating(), started=True),
            fragment("version", "live/version.html", version=self.version),
        ]

    def html(self):
        return assembled(self.fragments(), TEMPLATES)

    def page(self):
        return TEMPLATES.get_template("live/page.html").render(
            heading="Staged",
            title=self.title,
            device=self.device,
            socket_path="/staged/ws",
            screen=self.html(),
        )

    def do(self, move, dice=""):
        """Take a move, and return the push that tells of it."""
        self.position.do(move, dice)
        self.taken.append(move)
        self.version, self.hint = self.version + 1, None
        self._log = extend_log(self._log, self.version, self._newest_entries())
        return self.push()

    def push(self):
        push = self._shown.change_to(self.fragments()) or "{}"
        if self._socket:
            self._socket.send(push)
        return push

    def preview(self, move):
        action = next(a for a in self.actions if a.id == self.position.id_of(move))
        return TEMPLATES.get_template("live/preview.html").render(
            title=self.title,
            preview=self.position.preview(move),
            action=action,
            view=self.position.view,
        )

    def detail(self, sheet):
        return detail(self.scene, 0, sheet).html(TEMPLATES)

    def answer(self, socket):
        self._shown, self._socket = Shown(TEMPLATES), socket
        socket.on_message(self._reply)
        self.push()

    def _reply(self, message):
        match json.loads(message):
            case {"do": "act", "action": action}:
                dice, self.dice = self.dice, ""
                self.do(action.split(":", 1)[1], dice)
            case {"do": "preview", "action": action}:
                self._socket.send(self.preview(action.split(":", 1)[1]))
            case {"do": "detail", "sheet": sheet}:
                self._socket.send(swap(f"{sheet}-detail", self.detail(sheet)))
            case _:
                self.push()

    def _newest_entries(self):
        return self.position.game.narrate(self.position.state, self.position.events)
