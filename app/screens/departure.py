"""Why an open page no longer has a seat. Tables keep no record, so the page works it out."""

from typing import Literal, TypeAlias

from app.store.records import Player
from app.tables.table import Table

Reason: TypeAlias = Literal[
    "left", "left_audience", "removed", "moved", "displaced", "withdrew", "declined"
]


class Departure:
    """Follows one player, or someone who is asking for a seat, from version to version."""

    def __init__(self, table: Table, player_id: str | None) -> None:
        self.is_by_choice = False
        self._player_id = player_id
        self._last_seen = table.find(player_id)
        self._was_asker = self._last_seen in table.askers
        self._was_guest = player_id in table.room.guests_by_id
        self._reason: Reason | None = None

    def reason(self, table: Table) -> Reason | None:
        """There is none while they are still here, nor for a spectator."""
        if present := table.find(self._player_id):
            self._last_seen, self._was_guest = present, present.id in table.room.guests_by_id
            return "displaced" if present.successor else None
        if self._last_seen and not self._reason:
            self._reason = self._explain(table, self._last_seen)
        return self._reason

    def _explain(self, table: Table, gone: Player) -> Reason:
        if gone.wants and self._was_asker:
            return "withdrew" if self.is_by_choice else "declined"
        if self.is_by_choice:
            return "left_audience" if self._was_guest else "left"
        has_successor = any(p.name == gone.name and p.has_owner for p in table.players)
        return "moved" if has_successor else "removed"
