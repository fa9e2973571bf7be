"""The screens of Relic Rumble."""

from app.engine.duel.game import DUEL
from app.screens.duel.scene import DuelScene
from app.screens.duel.viewer import DuelViewer
from app.screens.protocol import Screens

SCREENS = Screens((DUEL,), DuelScene, DuelViewer)
