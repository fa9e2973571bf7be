"""Finds crews for the browsers that they belong to."""

from app.store import crew_queries
from app.store.records import Crew, Player
from app.tables.credentials import digest, link_token
from app.tables.database import Database
from app.tables.errors import NoSuchTableError
from app.tables.table import UNFINISHED


class Crews:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of_browser(self, browser: str) -> list[Crew]:
        return await self._db.read(crew_queries.held_by, [digest(browser)])

    async def of_player(self, player: Player) -> list[Crew]:
        return await self._db.read(crew_queries.held_by, player.browser_hashes)

    async def unfinished_table(self, crew: Crew) -> str | None:
        """Return the code of the lobby or game at which the crew was last."""
        return await self._db.read(crew_queries.latest_table, crew.id, UNFINISHED)

    async def open(self, crew_id: str, secret: str) -> Crew:
        if crew_id.isalnum():
            for crew in await self._db.read(crew_queries.held_by, [digest(secret)], crew_id):
                return crew
        raise NoSuchTableError(
            "This browser has no such crew. Open its private link, or play in it."
        )

    async def link_token(self, crew_id: str, browser: str) -> str:
        token = link_token(browser, (await self.open(crew_id, browser)).id)
        await self._db.write(crew_queries.add_holder, crew_id, digest(_as_link(token)))
        return token

    async def claim(self, crew_id: str, token: str, browser: str) -> Crew:
        crew = await self.open(crew_id, _as_link(token))
        await self._db.write(crew_queries.add_holder, crew.id, digest(browser))
        return crew

    async def forget(self, crew_id: str, browser: str) -> None:
        """The link that this browser made goes too. The others keep the crew."""
        secrets = browser, _as_link(link_token(browser, (await self.open(crew_id, browser)).id))
        await self._db.write(crew_queries.remove_holders, crew_id, list(map(digest, secrets)))


def _as_link(token: str) -> str:
    """A seat's links are among its browsers, and so among the holders. They open no crew."""
    return f"crew link {token}"
