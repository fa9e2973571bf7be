"""What a lobby plays without a crew: the printed game, any city, or the daily one."""

from collections.abc import Container
from dataclasses import replace
from datetime import date

from app.engine.game import DAILY
from app.engine.tours import AT_HOME
from app.tables import lobby, touring
from app.tables.changes import Change, Command
from app.tables.errors import NotNowError
from app.tables.table import Table


class ChooseOuting(Command, tag="outing"):
    """It leaves any crew. With no fields it is the printed game."""

    city: str | None = None
    alert: int = 0
    box: str = "printed"
    is_daily: bool = False

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        if table.atlas is None:
            raise NotNowError("These cards have no cities to choose from.")
        chosen = {"city": self.city, "alert": self.alert, "box": self.box}
        if self.is_daily:
            chosen = {DAILY: date.today().isoformat()}
        options = table.options.model_dump() | AT_HOME | chosen
        table = lobby.set_options(touring.with_crew(table, None), by, options).table
        offered = lobby.characters(table)
        players = (
            p if p.character in offered else replace(p, character=None) for p in table.players
        )
        return Change(replace(table, players=tuple(players)))
