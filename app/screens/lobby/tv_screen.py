"""The TV in the lobby."""

from app.screens.fragments import Fragment, fragment, frame
from app.screens.lobby.parts import invitation
from app.screens.scene import Lobby, Scene, Viewpoint


def fragments(scene: Scene[Lobby, None], viewpoint: Viewpoint[Lobby]) -> list[Fragment]:
    lobby = scene.view
    vacancies = 0 if viewpoint.seating.locked else lobby.title.seats[-1] - len(scene.occupants)
    return [
        frame("lobby/tv.html", title=lobby.title, is_solo=viewpoint.seating.is_solo),
        invitation(scene, viewpoint),
        fragment("players", "lobby/lineup.html", occupants=scene.occupants, vacancies=vacancies),
        fragment(
            "options", "lobby/options_chosen.html", options=lobby.options, card_set=lobby.card_set
        ),
    ]
