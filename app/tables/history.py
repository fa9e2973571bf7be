"""A game's past, as it was stored. Nothing here runs the rules again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import Struct

from app.store.records import Logged
from app.tables.archive import Archive
from app.tables.errors import NotNowError
from app.tables.live import LiveTable
from app.tables.table import UNDO_PREFIX, LogLine, Table, extend_log


class History:
    """The deal, each move that was not taken back, and the calling off if there was one."""

    def __init__(self, table: Table, archive: Archive, moves: Sequence[Logged]) -> None:
        self._table, self._archive, self.moves = table, archive, moves

    @classmethod
    async def of(cls, live: LiveTable) -> "History":
        table, archive = live.now, live.archive
        if table.match is None:
            raise NotNowError("This game hasn't started, so there is nothing to look back on.")
        return cls(table, archive, _not_undone(await archive.logged(table)))

    async def table_after(self, move: int) -> Table:
        """Return the table as it was after so many moves, or as near to that as there is."""
        moves = self.moves[: max(move, 0) + 1]
        match, _ = await self._archive.match_at(self._table, moves[-1].version)
        log: tuple[LogLine, ...] = ()
        for logged in moves:
            log = extend_log(log, logged.version, logged.log)
        return replace(self._table, version=moves[-1].version, match=match, log=log, undo=None)

    def recap(self) -> Struct | None:
        """Return the game's own summing-up, once it is over."""
        match = self._table.match
        if match is None or match.outcome is None:
            return None
        return match.game.recap(match.state, [entry for move in self.moves for entry in move.log])


def _not_undone(versions: Iterable[Logged]) -> list[Logged]:
    moves: list[Logged] = []
    for logged in versions:
        if moves and logged.action is None and not logged.log:
            continue  # A change to the table rather than to its game, such as a rematch.
        if logged.action and logged.action.startswith(UNDO_PREFIX):
            moves = [move for move in moves if move.version <= logged.log[0].facts["to"]]
        else:
            moves.append(logged)
    return moves
