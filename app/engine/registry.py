"""The games that a table can play."""

from app.engine.game import Title
from app.engine.kday.game import KDAY, PACIFIC
from app.engine.space.game import SPACE

TITLES: dict[str, Title] = {title.id: title for title in (SPACE, KDAY, PACIFIC)}
DEFAULT_GAME = SPACE.id
