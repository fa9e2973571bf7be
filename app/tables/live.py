"""A table in memory, and the path that each change to it takes: lock, decide, commit, push."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any, TypeAlias

from app import metrics
from app.engine.title import Game
from app.store import crew_queries, queries
from app.store.records import Move, Player
from app.tables import audience, changes, handover, lineup, lobby, next_game, seating, touring
from app.tables.archive import Archive
from app.tables.changes import Change, Command
from app.tables.codes import CODE_ATTEMPTS, new_codes, no_free_code, no_such_table
from app.tables.credentials import Ticket, digest, link_token, new_secret
from app.tables.crowd import Crowd, Shout
from app.tables.errors import (
    NoSuchTableError,
    NotNowError,
    RulesBugError,
    UnavailableError,
    WriteConflictError,
)
from app.tables.logs import log_of, refusing_on_bugs
from app.tables.pencilling import Saying
from app.tables.plan import Plan, Signals
from app.tables.presence import Presence, Watchers
from app.tables.searches import run_in_thread
from app.tables.table import UNDO_PREFIX, Table
from app.tables.turn_timer import TurnTimer, moves_at_time_out

_stamp = attrgetter("version", "rematch", "room.edition", "crew")

_BUG = "Something went wrong on the server, so nothing changed. Try a different move."
_STOOD_IN_FOR = "A bot is playing your seat. Take it back first."

Proposal: TypeAlias = Callable[[Table], Change | Awaitable[Change]]
"""Given the current version, it returns the next or raises `TableError`."""


class LiveTable:
    """Methods that change the table return once the change is committed, or raise `TableError`.

    `by` is the id of the player who asks. The caller has already made sure who that is, through
    `Table.held_by` or `Table.player_with`.
    """

    def __init__(
        self, table: Table, archive: Archive, on_change: Callable[["LiveTable"], None], grace: float
    ) -> None:
        """`on_change` is called after each change, to the table or to its screens."""
        self.now = table
        self.watchers = Watchers(grace, self._screens_changed)
        self.presence = Presence()
        """Of the seats and the queue, on any server. It is one object until it changes."""
        self.signals: Signals = {}
        """It is replaced whole at each change."""
        self.crowd = Crowd(self._signals_changed)
        self.is_deleted = False
        self.used_at = time.monotonic()
        self.timer = TurnTimer()
        self.archive = archive
        self._on_change = on_change
        self._plan = Plan(table, self.signals)
        self._lock = asyncio.Lock()

    # The path of a move.

    async def act(self, by: str, action_id: str, key: str | None = None) -> Table:
        """Make a move. If this seat has already made one under `key`, change nothing."""
        key_hash = None if key is None else digest(key)

        async def propose(table: Table) -> Change:
            move = Move(table.require_seat(by), action_id, key_hash)
            if table.players[move.seat].bot:
                raise NotNowError(_STOOD_IN_FOR)
            if action_id.startswith(UNDO_PREFIX):
                version = changes.require_undo(table, move).to
                return changes.undo(table, move, *await self.archive.match_at(table, version))
            return changes.play(table, move, self.crowd.so_far())

        try:
            return await self.change(propose)
        except NotNowError:
            # The database refuses a second use of a key, so only a refused move has to look it up.
            if not await self._is_repeat(by, key):
                raise
            return self.now

    async def change(self, propose: Proposal) -> Table:
        # A task of its own, so that what is committed is pushed even if the caller goes away.
        return await asyncio.shield(self._start_change(propose))

    def _start_change(self, propose: Proposal) -> asyncio.Task[Table]:
        async def locked() -> Table:
            async with self._lock:
                self.require_not_deleted()
                return await self._commit(propose)

        task = asyncio.create_task(locked())
        task.add_done_callback(partial(_record_metrics, time.perf_counter()))
        return task

    async def _commit(self, propose: Proposal) -> Table:
        with refusing_on_bugs(self.now.code, f"a change to v{self.now.version} failed", _BUG):
            proposed = propose(self.now)
            change = proposed if isinstance(proposed, Change) else await proposed
            if (crew := change.table.crew) and change.table.outcome and not self.now.outcome:
                change = touring.with_visit(
                    change, await self.archive.db.read(crew_queries.load, crew.id)
                )
            try:
                await self.archive.append(self.now, change)
            except WriteConflictError:
                await self._reload()
                raise
        self._publish(change.table)
        if change.note:
            log_of(self.now.code).info(change.note)
        return self.now

    def _publish(self, table: Table) -> None:
        before, self.now = self.now, table
        if table.players is not before.players or table.room is not before.room:
            self._update_presence()
        self._wake_screens()
        self._on_change(self)

    def _wake_screens(self) -> None:
        self.timer.follow(
            self.now, () if self.is_deleted else self.presence.online, self._time_is_up
        )
        self.watchers.wake()

    async def _is_repeat(self, by: str, key: str | None) -> bool:
        seat = self.now.seat_of(by)
        if seat is None or key is None:
            return False
        return await self.archive.db.read(queries.has_key, self.now.code, seat, digest(key))

    # The other changes.

    async def do(self, by: str, command: Command) -> Table:
        return await self.change(lambda table: command.propose(table, by, self.presence.online))

    async def join(self, name: str, browser: str | None = None) -> Ticket:
        """Seat a person, and let the browser with this secret play as them."""
        return await self._let_in(seating.join, name, browser)

    async def join_audience(self, name: str, *, wants_seat: bool) -> Ticket:
        return await self._let_in(audience.join, name, None, wants_seat=wants_seat)

    async def arrive(self, name: str, browser: str, *, wants_seat: bool) -> Ticket:
        """Let a browser in: to a seat if it wants one and there is one, or else the audience."""
        return await self._let_in(audience.arrive, name, browser, wants_seat=wants_seat)

    async def _let_in(
        self,
        place: Callable[[Table, Player], Change],
        name: str,
        browser: str | None,
        *,
        wants_seat: bool = False,
    ) -> Ticket:
        token = new_secret()
        player = replace(lineup.new_person(name, token, browser), wants_seat=wants_seat)
        table = await self.change(lambda table: place(table, player))
        return Ticket(table.code, player.id, table.seat_of(player.id), token)

    async def ask_for_seat(self, player_id: str, browser: str) -> str:
        """Ask for that player's seat. Return the id that the browser has once it is approved."""
        asker_id = lineup.new_id()
        await self.change(lambda table: handover.ask_for_seat(table, asker_id, player_id, browser))
        return asker_id

    async def hand_back(self, player_id: str) -> Ticket:
        """Move a seat to a new token. No seat may ask for this: the caller must be the admin's."""
        new_id, token = lineup.new_id(), new_secret()
        table = await self.change(lambda now: handover.hand_back(now, player_id, new_id, token))
        return Ticket(table.code, new_id, table.require_seat(new_id), token)

    async def set_options(self, by: str, options: Mapping[str, Any]) -> Table:
        """Replace the options. Those left out go back to their defaults."""
        return await self.change(lambda table: lobby.set_options(table, by, options))

    async def choose_game(self, by: str, game_id: str) -> Table:
        title = lobby.read_title(self.archive.titles, game_id)
        game = await self.archive.cards.offered(title, None)
        return await self.change(
            lambda table: lobby.choose_game(table, by, title, game, self.presence.online)
        )

    async def choose_cards(self, by: str, set_id: str | None) -> Table:
        async def propose(table: Table) -> Change:
            cards = self.archive.cards
            chosen = lobby.offered_set(table, by, set_id, await cards.sets(table.title))
            return lobby.choose_cards(table, chosen, await cards.offered(table.title, chosen))

        return await self.change(propose)

    async def choose_crew(self, by: str, crew_id: str | None) -> Table:
        async def propose(table: Table) -> Change:
            own = await self.archive.crews.of_player(table.require_member(by))
            known = {crew.id: crew for crew in own}
            if crew_id is not None and crew_id not in known:
                raise NotNowError("You haven't played in that crew. Let one of its members host.")
            return touring.choose_crew(table, by, known[crew_id] if crew_id else None)

        return await self.change(propose)

    async def start(self, by: str) -> Table:
        async def propose(table: Table) -> Change:
            table.require_host(by, "start the game")
            if await self._is_behind_its_crew():
                await self._reload()
            return lobby.start(self.now, by, *await self._pin_cards(), seed=new_secret())

        return await self.change(propose)

    async def rematch(self, by: str, *, to_lobby: bool = False, by_turns: bool = False) -> str:
        """Go on to the night's next table, once only, and return its code."""
        deal, codes = None, new_codes()
        if not to_lobby:
            game, revision = await self._pin_cards()
            deal = partial(lobby.deal, game=game, revision=revision, seed=new_secret())

        def propose(table: Table) -> Change:
            return next_game.rematch(
                table, by, self.presence.online, next(codes), deal, by_turns=by_turns
            )

        for _ in range(CODE_ATTEMPTS):
            try:
                return str((await self.change(propose)).rematch)
            except WriteConflictError:
                continue  # The new code is taken.
            except NotNowError:
                if self.now.rematch is None:
                    raise
                return self.now.rematch
        raise no_free_code()

    async def _is_behind_its_crew(self) -> bool:
        """A lobby's crew may play or vote at another table, which makes no version of this one."""
        crew = None if self.now.match else self.now.crew
        return crew is not None and crew != await self.archive.db.read(crew_queries.load, crew.id)

    async def _pin_cards(self) -> tuple[Game[Any], str]:
        return await self.archive.cards.pin(self.now)

    async def _time_is_up(self) -> None:
        timed = [self.now.match]

        def propose(move: Move, table: Table) -> Change:
            if all(table.match is not match for match in timed):
                raise NotNowError("Someone has moved in time.")
            change = changes.time_out(table, move, self.crowd.so_far())
            timed.append(change.table.match)
            return change

        try:
            moves = await run_in_thread(moves_at_time_out, self.now)
        except Exception:
            log_of(self.now.code).exception("the timer could not choose its moves")
            return
        async with self._lock:  # A move that is being committed was in time, and cancels this.
            # Queued together, so that nothing comes between them. One may make the next illegal.
            queued = [self._start_change(partial(propose, move)) for move in moves]
        await asyncio.wait(queued)

    # What makes no new version.

    async def claim(self, token: str, browser: str) -> Player:
        """Let a browser play the seat of a private link, besides any that already do."""
        player = self.now.player_with(token, or_displaced=True)
        if player in self.now.room.guests:
            await self.change(partial(audience.add_holder, player.id, browser))
            return player
        return await self._add_holder(lambda t: t.player_with(token, or_displaced=True), browser)

    async def carry_on(self, player_id: str, key: str, browser: str) -> str:
        """Like `claim`, for the address of a player's page. Return the id that the browser has."""
        if self.now.title.is_competitive:
            new_id = lineup.new_id()
            await self.change(lambda now: handover.carry_on(now, player_id, key, new_id, browser))
            return new_id
        return (await self._add_holder(lambda t: t.player_at_address(player_id, key), browser)).id

    async def link_token(self, by: str, browser: str) -> str:
        """Return the token of a private link to a seat that this browser holds."""
        token = link_token(browser, by)
        await self._add_holder(lambda table: table.players[table.require_seat(by)], token)
        return token

    async def _add_holder(self, find: Callable[[Table], Player], secret: str) -> Player:
        async with self._lock:
            self.require_not_deleted()
            player = find(self.now)
            if player not in self.now.known_to(secret):
                seating.require_room_for_browser(player)
                try:
                    await self.archive.db.write(queries.add_holder, player.id, digest(secret))
                    self._publish(self.now.with_holder(player, secret))
                except WriteConflictError:  # The player or the table has just gone.
                    await self._reload()
            return find(self.now)

    # Signals, which are not stored.

    @property
    def plan(self) -> Plan:
        if self._plan.table is not self.now or self._plan.signals is not self.signals:
            self._plan = Plan(self.now, self.signals)
        return self._plan

    def say(self, by: str, saying: Saying) -> None:
        seat = self.now.require_seat(by)
        if self.now.players[seat].bot:
            raise NotNowError(_STOOD_IN_FOR)
        self.hear(saying.signals(self.plan, seat))

    def hear(self, signals: Signals) -> None:
        """Take in those that are newer than ours, from whichever server."""
        known = self.signals
        news = {k: new for k, new in signals.items() if k not in known or new.at > known[k].at}
        if news:
            self.signals = {**known, **news}
            self._signals_changed()

    def shout(self, by: str, shout: Shout) -> None:
        guest = self.now.require_voice(by)
        if self.now.seat_of(by) is not None:
            raise NotNowError("That is only for someone in the audience.")
        shout.reach(self.crowd, self.now, guest)

    def _signals_changed(self) -> None:
        self.watchers.wake()
        self._on_change(self)

    # Screens.

    def _screens_changed(self) -> None:
        before, self.used_at = self.presence, time.monotonic()
        self._update_presence()
        if self.presence is not before:
            self._wake_screens()
        self._on_change(self)

    def _update_presence(self) -> None:
        seated, queue = ({p.id for p in group} for group in (self.now.players, self.now.room.queue))
        known = self._known_presence()
        presence = Presence(known.connected & seated, known.online & (seated | queue))
        if presence != self.presence:
            self.presence = presence

    def _known_presence(self) -> Presence:
        return self.watchers.open_screens.presence

    # What the registry and the bots ask.

    @property
    def in_use(self) -> bool:
        return self.watchers.open_screens.screens > 0 or self._lock.locked()

    @property
    def runs_bots(self) -> bool:
        return True

    def require_not_deleted(self) -> None:
        if self.is_deleted:
            raise no_such_table()

    def mark_deleted(self) -> None:
        """Wake the screens, which then find that it is deleted."""
        self.is_deleted = True
        self._publish(self.now)

    def close(self) -> None:
        """Stop all that would keep the table in memory."""
        self.watchers.close()
        self.crowd.close()
        self.timer.follow(self.now, (), self._time_is_up)

    async def reload(self) -> None:
        """Take in what has been stored by another writer."""
        async with self._lock:
            await self._reload()

    async def _reload(self) -> None:
        try:
            stored = await self._read_stored()
        except NoSuchTableError:
            self.mark_deleted()
            raise
        if stored is not self.now:
            self._publish(stored)

    async def _read_stored(self) -> Table:
        """Return `now` itself if nothing has changed, since plans and the timer go by identity."""
        stored, now = await self.archive.load(self.now.code), self.now
        return now if _stamp(stored) == _stamp(now) else stored


def _record_metrics(began: float, change: asyncio.Task[Table]) -> None:
    """This also retrieves a refusal that nobody waits for, or asyncio would log it as a crash."""
    if change.cancelled():
        return
    if (error := change.exception()) is None:
        metrics.CHANGES_STORED.inc()
    elif isinstance(error, RulesBugError | UnavailableError):
        metrics.CHANGES_FAILED.inc()
    else:
        metrics.CHANGES_REFUSED.inc()
    metrics.CHANGE_SECONDS.observe(time.perf_counter() - began)
