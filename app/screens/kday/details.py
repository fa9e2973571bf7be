"""What is inside a phone's sheets. It is sent only while the player has one open."""

from app.engine.game import Seat
from app.engine.kday.cards.kinds import face_of
from app.screens.fragments import Fragment
from app.screens.kday.common import KDayScene


def detail(scene: KDayScene, seat: Seat, sheet: str) -> Fragment | None:
    view, catalog = scene.view, scene.catalog
    if sheet == "history":
        return Fragment(sheet, "live/history.html", {"log": scene.log})
    if sheet == "briefing":
        facts = {
            "view": view,
            "catalog": catalog,
            "foes": [(foe, face_of(catalog.foes[foe.id])) for foe in view.foes],
            "kaiju": face_of(catalog.kaijus[view.kaiju]) if view.kaiju else None,
        }
        return Fragment(sheet, "kday/phone/details/briefing.html", facts)
    return None
