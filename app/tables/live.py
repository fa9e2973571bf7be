"""A table in memory, and the one path that every change takes: lock, decide, commit, push."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from app.bots.hints import Hint
from app.engine.game import Seat
from app.store.records import Move, Player
from app.tables import changes
from app.tables.archive import Archive
from app.tables.changes import Change
from app.tables.codes import new_code
from app.tables.credentials import digest, new_secret
from app.tables.errors import NotNowError, RulesBugError, TableError, UnavailableError
from app.tables.table import UNDO_PREFIX, Table
from app.tables.thinking import think

logger = logging.getLogger(__name__)

_ATTEMPTS = 5

Proposal: TypeAlias = Callable[[Table], Change | Awaitable[Change]]
RepeatCheck: TypeAlias = Callable[[Table], Awaitable[bool]]


async def _never(_table: Table) -> bool:
    return False


@dataclass(frozen=True)
class Ticket:
    """A newly taken seat. This is the only time that its token is known."""

    code: str
    player_id: str
    seat: Seat
    token: str = field(repr=False)


class LiveTable:
    """Methods that change the table return once the change is committed, or raise `TableError`.

    `by` is the id of the player who asks. The caller has already made sure who that is, through
    `Table.held_by` or `Table.player_with`.
    """

    def __init__(
        self, table: Table, archive: Archive, on_change: Callable[["LiveTable"], None]
    ) -> None:
        self.now = table
        self.used_at = time.monotonic()
        self._archive = archive
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._watchers: dict[asyncio.Event, str | None] = {}

    @property
    def connected(self) -> frozenset[str]:
        """The ids of the players who are here: bots, and people with a screen open."""
        watching = set(self._watchers.values())
        return frozenset(p.id for p in self.now.players if p.bot or p.id in watching)

    @property
    def in_use(self) -> bool:
        return bool(self._watchers) or self._lock.locked()

    @contextmanager
    def watch(self, player_id: str | None) -> Iterator[asyncio.Event]:
        """Count the player as connected, and yield an event that is set at each change.

        It starts out set, and a change of presence sets it too. Clear it, then read `now`.
        """
        changed = asyncio.Event()
        changed.set()
        try:
            with self._announcing_presence():
                self._watchers[changed] = player_id
            yield changed
        finally:
            with self._announcing_presence():
                del self._watchers[changed]
            self.used_at = time.monotonic()

    async def join(self, name: str, browser: str | None = None) -> Ticket:
        """Seat a person, and let the browser with this secret play as them."""
        token = new_secret()
        player = changes.new_person(name, token, browser)
        table = await self._change(lambda table: changes.join(table, player))
        return Ticket(table.code, player.id, table.require_seat(player.id), token)

    async def claim(self, token: str, browser: str) -> Player:
        """Let a browser play the seat of a private link, besides any that already do."""
        async with self._lock:
            player = self.now.player_with(token)
            if player not in self.now.held_by(browser):
                await self._archive.add_holder(player.id, browser)
                self.now = self.now.with_browser(player, browser)
            return self.now.player_with(token)

    async def add_bot(self, by: str) -> Table:
        return await self._change(lambda table: changes.add_bot(table, by))

    async def remove(self, by: str, player_id: str) -> Table:
        """In the lobby, anyone may remove themselves, and the host may remove a bot."""
        return await self._change(lambda table: changes.remove(table, by, player_id))

    async def set_options(self, by: str, options: Mapping[str, Any]) -> Table:
        """Replace the options. Those left out go back to their defaults."""
        return await self._change(lambda table: changes.set_options(table, by, options))

    async def start(self, by: str) -> Table:
        game, revision = await self._archive.pin_cards(self.now.title)
        return await self._change(
            lambda table: changes.start(table, by, game, revision, seed=new_secret())
        )

    async def act(self, by: str, action_id: str, key: str | None = None) -> Table:
        """Make a move. If this seat has already made one under `key`, change nothing."""
        key_hash = None if key is None else digest(key)

        def move_at(table: Table) -> Move:
            return Move(table.require_seat(by), action_id, key_hash)

        # The database refuses a second use of a key, so only a refused move has to look it up.
        async def is_repeat(table: Table) -> bool:
            return await self._archive.has_move(table.code, move_at(table))

        async def undo(table: Table) -> Change:
            allowed = changes.require_undo(table, move_at(table))
            earlier, further = await self._archive.match_at(table, allowed.to)
            return changes.undo(table, move_at(table), earlier, further)

        if action_id.startswith(UNDO_PREFIX):
            return await self._change(undo, is_repeat)
        return await self._change(lambda table: changes.play(table, move_at(table)), is_repeat)

    async def rematch(self, by: str) -> str:
        """Start a new game with the same seats and options, once only, and return its code."""
        game, revision = await self._archive.pin_cards(self.now.title)

        def propose(table: Table) -> Change:
            return changes.rematch(table, by, new_code(), game, revision, seed=new_secret())

        async def has_one(table: Table) -> bool:
            return table.rematch is not None and table.seat_of(by) is not None

        return str((await self._change(propose, has_one)).rematch)

    async def hint(self, by: str) -> tuple[Hint, int]:
        """Return a suggested move, and the version that it is meant for."""
        table = self.now
        seat = table.require_seat(by)
        try:
            found = await think(table.match.hint, seat) if table.match else None
        except Exception as error:
            logger.exception("Table %s: a hint for v%d failed", table.code, table.version)
            raise RulesBugError("The server couldn't work out a hint. Trust your gut.") from error
        if found is None:
            raise NotNowError(
                "There is no hint now. Hints are for your plays and choices, not asks or votes."
            )
        return found, table.version

    async def _change(self, propose: Proposal, is_repeat: RepeatCheck = _never) -> Table:
        # Even if the caller goes away, a change that gets committed must also get pushed. A refusal
        # then has nobody to hear it, and asyncio would log it as a crash unless it is fetched.
        task = asyncio.create_task(self._change_in_turn(propose, is_repeat))
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _change_in_turn(self, propose: Proposal, is_repeat: RepeatCheck) -> Table:
        async with self._lock:
            for _ in range(_ATTEMPTS):
                try:
                    if await self._commit(propose):
                        return self.now
                except TableError:
                    if await is_repeat(self.now):
                        return self.now
                    raise
                self._publish(await self._archive.load(self.now.code))
                if await is_repeat(self.now):
                    return self.now
        raise UnavailableError("The table is too busy just now. Try again.")

    async def _commit(self, propose: Proposal) -> bool:
        """Return false if the store already has that version or key."""
        try:
            proposed = propose(self.now)
            change = proposed if isinstance(proposed, Change) else await proposed
            stored = await self._archive.append(self.now, change)
        except TableError:
            raise
        except Exception as error:
            logger.exception("Table %s: a change to v%d failed", self.now.code, self.now.version)
            raise RulesBugError(
                "Something went wrong on the server, so nothing changed. Try a different move."
            ) from error
        if stored:
            self._publish(change.table)
        return stored

    def _publish(self, table: Table) -> None:
        if table.version > self.now.version:
            self.now = table
            self._wake_watchers()
            self._on_change(self)

    @contextmanager
    def _announcing_presence(self) -> Iterator[None]:
        before = self.connected
        yield
        if self.connected != before:
            self._wake_watchers()

    def _wake_watchers(self) -> None:
        for changed in self._watchers:
            changed.set()
