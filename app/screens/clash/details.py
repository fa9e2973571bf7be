"""What is inside a phone's sheets. It is sent only while the player has one open."""

from app.engine.game import Seat
from app.screens.clash.board import earns_energy, reward
from app.screens.clash.common import ClashScene
from app.screens.fragments import Fragment


def detail(scene: ClashScene, seat: Seat, sheet: str) -> Fragment | None:
    if sheet == "history":
        return Fragment(sheet, "live/history.html", {"log": scene.log})
    if sheet in ("monsters", "dangers", "key"):
        facts = {"view": scene.view, "seat": seat, "catalog": scene.catalog, "reward": reward}
        facts["with_energy"] = earns_energy(scene, seat)
        return Fragment(sheet, f"clash/phone/{sheet}.html", facts)
    return None
