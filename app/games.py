"""The games that a table can play. This is the only place that names them."""

from typing import Any

from app.screens import clash, duel, kday, space
from app.screens.protocol import Screens

GAMES: tuple[Screens[Any], ...] = (space.SCREENS, kday.SCREENS, duel.SCREENS, clash.SCREENS)

SCREENS = {title.id: screens for screens in GAMES for title in screens.titles}
TITLES = {title.id: title for screens in GAMES for title in screens.titles}
DEFAULT_GAME = next(iter(TITLES))
