"""What is inside a phone's sheets. It is sent only while the player has one open."""

from app.engine.game import Seat
from app.screens.duel.common import DuelScene
from app.screens.fragments import Fragment


def detail(scene: DuelScene, seat: Seat, sheet: str) -> Fragment | None:
    if sheet == "history":
        return Fragment(sheet, "live/history.html", {"log": scene.log})
    if sheet == "briefing":
        facts = {"view": scene.view, "catalog": scene.catalog}
        return Fragment(sheet, "duel/phone/briefing.html", facts)
    return None
