"""The screens of K-Day and its Pacific expansion."""

from app.engine.kday.game import KDAY, PACIFIC
from app.screens.kday.scene import KDayScene
from app.screens.kday.viewer import KDayViewer
from app.screens.protocol import Screens

SCREENS = Screens((KDAY, PACIFIC), KDayScene, KDayViewer)
