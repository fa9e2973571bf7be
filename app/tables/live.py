"""A table in memory: all that may be asked of it, and the screens that follow it."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from app.bots.hints import Hint
from app.engine.game import Seat
from app.store.records import ChosenSet, Move, Player
from app.tables import changes, handover, seating
from app.tables.archive import Archive
from app.tables.changes import Change
from app.tables.codes import new_codes
from app.tables.commit_path import CommitPath
from app.tables.credentials import digest, link_token, new_secret
from app.tables.errors import NotNowError, RulesBugError
from app.tables.logs import log_of
from app.tables.presence import Audience, Presence
from app.tables.table import UNDO_PREFIX, Table
from app.tables.thinking import think
from app.tables.turn_timer import TurnTimer, moves_at_time_out

_PATIENCE_SECONDS = 0.01


@dataclass(frozen=True)
class Ticket:
    """A newly taken seat. This is the only time that its token is known."""

    code: str
    player_id: str
    seat: Seat
    token: str = field(repr=False)


class LiveTable(CommitPath):
    """Methods that change the table return once the change is committed, or raise `TableError`.

    `by` is the id of the player who asks. The caller has already made sure who that is, through
    `Table.held_by` or `Table.player_with`.
    """

    def __init__(
        self, table: Table, archive: Archive, on_change: Callable[["LiveTable"], None]
    ) -> None:
        """`on_change` is called after each change, to the table or to its screens."""
        super().__init__(table, archive)
        self.used_at = time.monotonic()
        self.timer = TurnTimer()
        self._on_change = on_change
        self._presence = Presence()
        self._hinting = asyncio.Lock()

    @property
    def connected(self) -> frozenset[str]:
        """The ids of the players who have a screen open, on any server."""
        return self._presence.connected(self.now)

    @property
    def audience(self) -> Audience:
        """The screens that are open on this server."""
        return self._presence.audience

    @property
    def in_use(self) -> bool:
        return self._presence.screens > 0 or self._lock.locked()

    def see_elsewhere(self, player_ids: frozenset[str]) -> None:
        """Count these players, and no others, as having a screen on another server."""
        with self._announcing_presence():
            self._presence.see_elsewhere(player_ids)

    def hurry_timer(self, seconds_left: float) -> None:
        self.timer.set(seconds_left)
        self._presence.wake_all()

    @contextmanager
    def watch(self, player_id: str | None) -> Iterator[asyncio.Event]:
        """Count the player as connected, and yield an event that is set at each change.

        It starts out set, and a change of presence sets it too. Clear it, then read `now`.
        """
        changed = asyncio.Event()
        changed.set()
        try:
            with self._announcing_presence():
                self._presence.arrive(changed, player_id)
            yield changed
        finally:
            with self._announcing_presence():
                self._presence.leave(changed)
            self.used_at = time.monotonic()

    async def join(self, name: str, browser: str | None = None) -> Ticket:
        """Seat a person, and let the browser with this secret play as them."""
        token = new_secret()
        player = seating.new_person(name, token, browser)
        table = await self._change(lambda table: seating.join(table, player))
        return Ticket(table.code, player.id, table.require_seat(player.id), token)

    async def claim(self, token: str, browser: str) -> Player:
        """Let a browser play the seat of a private link, besides any that already do."""
        return await self._add_holder(lambda t: t.player_with(token, or_displaced=True), browser)

    async def link_token(self, by: str, browser: str) -> str:
        """Return the token of a private link to a seat that this browser holds."""
        token = link_token(browser, by)
        await self._add_holder(lambda table: table.players[table.require_seat(by)], token)
        return token

    async def add_bot(self, by: str) -> Table:
        return await self._change(lambda table: seating.add_bot(table, by))

    async def remove(self, by: str, player_id: str) -> Table:
        """Anyone may leave a lobby, and the host may remove anyone else at any time."""
        return await self._change(lambda table: seating.remove(table, by, player_id))

    async def hand_to_bot(self, by: str, player_id: str) -> Table:
        return await self._change(
            lambda table: seating.hand_to_bot(table, by, player_id, self.connected)
        )

    async def take_back(self, by: str) -> Table:
        return await self._change(lambda table: seating.take_back(table, by))

    async def ask_for_seat(self, player_id: str, browser: str) -> str:
        """Ask for that player's seat. Return the id that the browser has once it is approved."""
        asker_id = seating.new_id()
        await self._change(lambda table: handover.ask_for_seat(table, asker_id, player_id, browser))
        return asker_id

    async def approve(self, by: str, asker_id: str) -> Table:
        return await self._change(
            lambda table: handover.approve(table, by, asker_id, self.connected)
        )

    async def decline(self, by: str, asker_id: str) -> Table:
        return await self._change(lambda table: handover.decline(table, by, asker_id))

    async def reclaim(self, by: str) -> Table:
        return await self._change(lambda table: handover.reclaim(table, by))

    async def hand_back(self, player_id: str) -> Ticket:
        """Move a seat to a new token. No seat may ask for this: the caller must be the admin's."""
        new_id, token = seating.new_id(), new_secret()
        table = await self._change(lambda now: handover.hand_back(now, player_id, new_id, token))
        return Ticket(table.code, new_id, table.require_seat(new_id), token)

    async def make_host(self, by: str, player_id: str) -> Table:
        return await self._change(
            lambda table: seating.make_host(table, by, player_id, self.connected)
        )

    async def set_locked(self, by: str, locked: bool) -> Table:
        return await self._change(lambda table: seating.set_locked(table, by, locked))

    async def set_timer(self, by: str, seconds: int | None) -> Table:
        return await self._change(lambda table: seating.set_timer(table, by, seconds))

    async def set_options(self, by: str, options: Mapping[str, Any]) -> Table:
        """Replace the options. Those left out go back to their defaults."""
        return await self._change(lambda table: changes.set_options(table, by, options))

    async def card_sets(self) -> list[ChosenSet]:
        return await self._archive.cards.sets(self.now.title)

    async def choose_cards(self, by: str, set_id: str | None) -> Table:
        sets = await self.card_sets()
        return await self._change(lambda table: changes.choose_cards(table, by, set_id, sets))

    async def start(self, by: str) -> Table:
        async def propose(table: Table) -> Change:
            table.require_host(by, "start the game")
            game, revision = await self._archive.cards.pin(table)
            return changes.start(table, by, game, revision, seed=new_secret())

        return await self._change(propose)

    async def act(self, by: str, action_id: str, key: str | None = None) -> Table:
        """Make a move. If this seat has already made one under `key`, change nothing."""
        key_hash = None if key is None else digest(key)

        def move_at(table: Table) -> Move:
            return Move(table.require_seat(by), action_id, key_hash)

        # The database refuses a second use of a key, so only a refused move has to look it up.
        async def is_repeat(table: Table) -> bool:
            is_seated = table.seat_of(by) is not None
            return is_seated and await self._archive.has_move(table.code, move_at(table))

        async def propose(table: Table) -> Change:
            if table.players[table.require_seat(by)].bot:
                raise NotNowError("A bot is playing your seat. Take it back first.")
            if not action_id.startswith(UNDO_PREFIX):
                return changes.play(table, move_at(table))
            allowed = changes.require_undo(table, move_at(table))
            earlier, further = await self._archive.match_at(table, allowed.to)
            return changes.undo(table, move_at(table), earlier, further)

        return await self._change(propose, is_repeat)

    async def act_for_bot(self, move: Move, planned_on: Table) -> Table:
        """Make a bot's move, unless the game or the bots' seats have changed since its plan."""

        def propose(table: Table) -> Change:
            is_same_game = table.match is planned_on.match
            if not is_same_game or table.seats_of_people != planned_on.seats_of_people:
                raise NotNowError("The plan is out of date.")
            return changes.play(table, move)

        return await self._change(propose)

    async def call_off(self) -> Table:
        """End the game as lost. No seat may ask for this, so the caller must be the admin's."""
        return await self._change(changes.call_off)

    async def rematch(self, by: str) -> str:
        """Start a new game with the same seats and options, once only, and return its code."""
        if self._archive.is_shared:  # A browser joins a seat without a version to conflict with.
            await self.catch_up()
        game, revision = await self._archive.cards.pin(self.now)
        codes = new_codes()

        def propose(table: Table) -> Change:
            return changes.rematch(table, by, next(codes), game, revision, seed=new_secret())

        async def has_one(table: Table) -> bool:
            return table.rematch is not None and table.seat_of(by) is not None

        return str((await self._change(propose, has_one)).rematch)

    async def hint(self, by: str) -> tuple[Hint, int]:
        """Return a suggested move, and the version that it is meant for."""
        table = self.now
        seat = table.require_seat(by)
        try:
            async with self._hinting:  # Or one table could take every thread.
                found = await think(table.match.hint, seat) if table.match else None
        except Exception as error:
            log_of(table.code).exception("a hint for v%d failed", table.version)
            raise RulesBugError("The server couldn't work out a hint. Trust your gut.") from error
        if found is None:
            raise NotNowError(
                "There is no hint now. Hints are for your plays and choices, not asks or votes."
            )
        return found, table.version

    async def _add_holder(self, find: Callable[[Table], Player], secret: str) -> Player:
        async with self._lock:
            self.require_present()
            player = find(self.now)
            if player not in self.now.known_to(secret):
                if len(player.browser_hashes) >= seating.MOST_BROWSERS:
                    raise NotNowError(
                        "This seat has been opened in too many browsers. "
                        "Open the table by its code, and ask for your seat."
                    )
                if await self._archive.add_holder(player.id, secret):
                    self.now = self.now.with_holder(player, secret)
                else:
                    await self._look()
            return find(self.now)

    async def _time_is_up(self) -> None:
        timed = [self.now.match]

        def propose(move: Move, table: Table) -> Change:
            # Each server that holds the table has a timer, and only the first may move.
            if all(table.match is not match for match in timed):
                raise NotNowError("Someone has moved in time.")
            change = changes.time_out(table, move)
            timed.append(change.table.match)
            return change

        try:
            moves = await think(moves_at_time_out, self.now)
        except Exception:
            log_of(self.now.code).exception("the timer could not choose its moves")
            return
        # A move that is being committed just now was in time. It cancels this wait.
        while self._lock.locked():
            await asyncio.sleep(_PATIENCE_SECONDS)
        # Queued together, so that nothing comes between them. One may make the next one illegal.
        await asyncio.wait([self._enqueue(partial(propose, move)) for move in moves])

    def _push(self) -> None:
        self._wake_watchers()
        self._on_change(self)

    @contextmanager
    def _announcing_presence(self) -> Iterator[None]:
        before = self.connected
        yield
        if self.connected != before:
            self._wake_watchers()
        self._on_change(self)

    def _wake_watchers(self) -> None:
        self.timer.follow(self.now, self.connected, self._time_is_up)
        self._presence.wake_all()
