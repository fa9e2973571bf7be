"""A player's phone in the lobby."""

from app.screens.fragments import Fragment, fragment, frame
from app.screens.lobby.parts import invitation
from app.screens.scene import Lobby, Scene, Viewpoint


def fragments(scene: Scene[Lobby, None], viewpoint: Viewpoint[Lobby]) -> list[Fragment]:
    lobby, seat, seating = scene.view, viewpoint.require_seat(), viewpoint.seating
    me = scene.occupants[seat]
    return [
        frame("lobby/phone.html", title=lobby.title, is_solo=seating.is_solo),
        invitation(scene, viewpoint),
        fragment(
            "players",
            "lobby/players.html",
            code=scene.code,
            occupants=scene.occupants,
            seat=seat,
            most=lobby.title.seats[-1],
            locked=seating.locked,
        ),
        fragment(
            "options",
            "lobby/options_form.html" if me.host else "lobby/options_chosen.html",
            options=lobby.options,
            card_set=lobby.card_set,
        ),
        fragment(
            "start",
            "lobby/start.html",
            hosting=me.host,
            missing=lobby.title.seats[0] - len(scene.occupants),
            heir=me.id if seat in seating.offers.make_host else None,
        ),
    ]
