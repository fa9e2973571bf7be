"""The cards that guests propose between games. Only the admin reads them."""

from app.engine.card_fields import LONGEST_NAME, LONGEST_PARAGRAPH
from app.store import proposal_queries
from app.store.proposal_queries import Proposal
from app.tables.chat import clean_text
from app.tables.credentials import digest
from app.tables.database import Database
from app.tables.errors import NotNowError
from app.tables.table import Table

ROOM_FOR_AN_AUTHOR = 10
ROOM_FOR_A_NIGHT = 60
ROOM = 500


class Tray:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def propose(self, table: Table, by: str, name: str, text: str) -> Proposal:
        """Sending the same card again changes nothing."""
        table.require_present()
        if table.match and not table.outcome:
            raise NotNowError("Cards can be proposed between games.")
        author, night = table.require_voice(by).name, table.night_code
        name = clean_text(" ".join(name.split()), "name", LONGEST_NAME)
        text = clean_text(" ".join(text.split()), "text", LONGEST_PARAGRAPH)
        card = table.title.id, name, text, author, night
        proposal = Proposal(digest(repr(card))[:16], *card)
        for room, alike, whose in (
            (ROOM_FOR_AN_AUTHOR, {"night": night, "author": author}, "of yours"),
            (ROOM_FOR_A_NIGHT, {"night": night}, "from this night"),
            (ROOM, {}, "in all"),
        ):
            if await self._db.read(proposal_queries.count, alike) >= room:
                raise NotNowError(f"The tray has {room} cards {whose}. Ask the admin to empty it.")
        await self._db.write(proposal_queries.add, proposal)
        return proposal

    async def all(self) -> list[Proposal]:
        return await self._db.read(proposal_queries.find, {})

    async def find(self, proposal_id: str) -> Proposal | None:
        return next(iter(await self._db.read(proposal_queries.find, {"id": proposal_id})), None)

    async def remove(self, proposal_id: str) -> None:
        await self._db.write(proposal_queries.remove, proposal_id)
