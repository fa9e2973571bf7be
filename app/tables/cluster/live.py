"""One server's copy of a table that other servers may be changing too."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from app.engine.title import Game
from app.store import catch_up_queries
from app.store.records import Step
from app.tables.archive import decoding
from app.tables.cluster.peers import Peers
from app.tables.errors import TableError, UnavailableError, WriteConflictError
from app.tables.live import LiveTable, Proposal
from app.tables.presence import Presence
from app.tables.table import Match, Table, extend_log

_ATTEMPTS = 20
"""Each one that fails was beaten by another server's change, so the table as a whole moves on."""
_MOST_MOVES_BEHIND = 8
"""Each comes with its snapshot, so beyond this it is cheaper to load the table afresh."""


class SharedTable(LiveTable):
    def __init__(self, *args: Any, peers: Peers) -> None:
        super().__init__(*args)
        self._peers = peers
        self._remote_presence = Presence()
        self._reads_begun = self._last_good_read = 0

    @property
    def runs_bots(self) -> bool:
        return self._peers.should_run_bots(self.now.code)

    @property
    def in_use(self) -> bool:
        """The other servers know who is away from this one only while it holds the table."""
        has_news = self.watchers.open_screens.presence.online
        return super().in_use or bool(has_news and self._peers.have_screens_on(self.now.code))

    def follow_peers(self) -> None:
        """Take in who is on the other servers, and what has been said there."""
        self.set_remote_presence(self._peers.presence_at(self.now.code))
        reports = self._peers.reports_on(self.now.code)
        for report in reports:
            self.hear(report.signals)
        self.crowd.hear_from([report.voices for report in reports])

    def set_remote_presence(self, presence: Presence) -> None:
        """Count these players, and no others, as being on another server."""
        self._remote_presence = presence
        self._screens_changed()

    def set_time_left(self, seconds: float) -> None:
        self.timer.set(seconds)
        self._wake_screens()

    async def catch_up(self, version: int | None = None) -> None:
        """Take in what other servers have stored: up to that version at least, or all so far."""
        begun_before = self._reads_begun
        async with self._lock:
            self.require_not_deleted()
            # Callers that queue up share one read, as long as it began after they asked.
            if self._last_good_read <= begun_before and (not version or version > self.now.version):
                await self._reload()

    async def act(self, by: str, action_id: str, key: str | None = None) -> Table:
        try:
            return await super().act(by, action_id, key)
        except UnavailableError:
            with suppress(UnavailableError):  # It may be committed, with only the answer lost.
                if await self._is_repeat(by, key):
                    return self.now
            raise

    async def rematch(self, by: str, **how: bool) -> str:
        await self.catch_up()  # A browser joins a seat without a version to conflict with.
        return await super().rematch(by, **how)

    async def _commit(self, propose: Proposal) -> Table:
        """Judge the change again for as long as it turns out that this copy was behind."""
        for _ in range(_ATTEMPTS):
            judged_on = self.now
            try:
                return await super()._commit(propose)
            except UnavailableError:
                # If it was committed after all, this pushes it. It must not be tried again.
                with suppress(UnavailableError):
                    await self._reload()
                raise
            except TableError as refusal:
                if not isinstance(refusal, WriteConflictError):  # That has reloaded already.
                    await self._reload()
                if self.now is judged_on:
                    raise
        raise UnavailableError("The table is too busy just now. Try again.")

    async def _is_repeat(self, by: str, key: str | None) -> bool:
        if is_repeat := await super()._is_repeat(by, key):
            await self.catch_up()  # The answer must show the move, whichever server stored it.
        return is_repeat

    async def _pin_cards(self) -> tuple[Game[Any], str]:
        # Our own sweeps spare the shipped cards, but those of another release's server would not.
        self.archive.cards.forget_shipped()
        return await super()._pin_cards()

    def _known_presence(self) -> Presence:
        return super()._known_presence() | self._remote_presence

    async def _reload(self) -> None:
        self._reads_begun += 1
        await super()._reload()
        self._last_good_read = self._reads_begun

    async def _read_stored(self) -> Table:
        """It takes one query if no more than a few moves have been made since."""
        table, archive = self.now, self.archive
        if await self._is_behind_its_crew():
            return await archive.load(table.code)
        new = await archive.db.read(
            catch_up_queries.updates_since, table.code, table.version, _MOST_MOVES_BEHIND + 1
        )
        if new is None or len(new.steps) > _MOST_MOVES_BEHIND:
            return await archive.load(table.code)
        browsers = sum(
            len(p.browser_hashes) for p in table.players + table.askers + table.displaced
        )
        known = browsers, table.rematch, table.room.edition
        is_same_header = (new.browsers, new.rematch, new.room_edition) == known
        if is_same_header and all(step.move for step in new.steps):
            after = _after_moves(table, new.steps)
            # A last move moves a crew too.
            if after is table or not (after.outcome and after.crew):
                return after
        loaded = await archive.load(table.code)
        # The timer and the bots' plans go by the match's identity, which only a move may change.
        is_all_known = loaded.version == table.version + len(new.steps)
        if is_all_known and table.match and not any(step.move or step.log for step in new.steps):
            return replace(loaded, match=table.match)
        return loaded


def _after_moves(table: Table, moves: Sequence[Step]) -> Table:
    """A move changes nothing but the game, so its row is all that is needed."""
    match, log = table.match, table.log
    if match is None or not moves:
        return table
    for step in moves:
        log = extend_log(log, step.version, step.log)
    last = moves[-1]
    assert last.state is not None
    with decoding(table.code):
        match = Match(match.game, match.revision, match.game.load(last.state))
    return replace(table, version=last.version, match=match, log=log, undo=last.undo)
