"""What the lobby's phone and TV have in common."""

from app.screens.fragments import Fragment, fragment
from app.screens.scene import Lobby, Scene, Viewpoint


def invitation(scene: Scene[Lobby, None], viewpoint: Viewpoint[Lobby]) -> Fragment:
    """A table for one invites nobody, but its code still brings a TV."""
    return fragment(
        "invitation",
        "lobby/solo.html" if viewpoint.seating.is_solo else "lobby/invitation.html",
        title=scene.view.title,
        code=scene.code,
        name=scene.occupants[0].name if scene.occupants else None,
        invitation=viewpoint.invitation,
        locked=viewpoint.seating.locked,
        on_tv=viewpoint.seat is None,
    )
