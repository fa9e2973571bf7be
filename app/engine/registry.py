"""The games that a table can play."""

from app.engine.clash.game import CLASH
from app.engine.duel.game import DUEL
from app.engine.game import Title
from app.engine.kday.game import KDAY, PACIFIC
from app.engine.space.game import SPACE

TITLES: dict[str, Title] = {title.id: title for title in (SPACE, KDAY, PACIFIC, DUEL, CLASH)}
DEFAULT_GAME = SPACE.id
