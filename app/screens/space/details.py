"""What is inside a phone's sheets. It is sent only while a player has one open."""

from app.engine.game import Seat
from app.screens.fragments import Fragment
from app.screens.space.common import HUMAN_DIALS, SpaceScene, common


def detail(scene: SpaceScene, seat: Seat, sheet: str) -> Fragment | None:
    view, catalog = scene.view, scene.catalog

    def inside(template: str, **args: object) -> Fragment:
        return Fragment(sheet, f"space/phone/details/{template}.html", {"catalog": catalog, **args})

    if sheet == "history":
        return inside("history", log=scene.log, bots=scene.bots)
    if sheet == "outlook":
        return inside("outlook", kaiju=view.kaijus[seat])
    if sheet == "me-sheet":
        return inside("profile", kaiju=view.kaijus[seat])
    for other, kaiju in enumerate(view.kaijus):
        if sheet == f"mate-{other}-sheet":
            return inside("mate", seat=other, kaiju=kaiju)
    for side in HUMAN_DIALS:
        if sheet == f"{side}-sheet":
            faces = [catalog.sheets[kaiju.sheet] for kaiju in view.kaijus]
            position, names = getattr(view, side), common(scene).names
            return inside("human", side=side, position=position, names=names, faces=faces)
    return None
