"""The screens of City Clash."""

from app.engine.clash.game import CLASH
from app.screens.clash.scene import ClashScene
from app.screens.clash.viewer import ClashViewer
from app.screens.protocol import Screens

SCREENS = Screens((CLASH,), ClashScene, ClashViewer)
