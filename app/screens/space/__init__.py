"""The screens of Kaijus from Space!"""

from app.engine.space.game import SPACE
from app.screens.protocol import Screens
from app.screens.space.outing import outing
from app.screens.space.scene import SpaceScene
from app.screens.space.viewer import SpaceViewer

SCREENS = Screens((SPACE,), SpaceScene, SpaceViewer, outing)
