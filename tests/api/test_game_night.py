"""A whole game night as a state machine, over the real tables, store, rules and screens."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from functools import partial, wraps
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec import json

from app.api.json_socket import JsonScreen
from app.engine.game import Kind
from app.games import TITLES
from app.store.database import open_database
from app.store.store import Store
from app.tables.archive import Archive
from app.tables.audience import AnswerGuest, AskForBotSeat
from app.tables.chat import Say
from app.tables.credentials import digest
from app.tables.crowd import Cheer, Vote
from app.tables.errors import MutedError, NotHostError, NotNowError, UnknownSeatError
from app.tables.giving_up import GiveUp
from app.tables.handover import Approve
from app.tables.live import LiveTable
from app.tables.moderation import Mute
from app.tables.next_game import PlayOn, id_in_rematch
from app.tables.seating import AddBot, HandToBot, Remove, Rename, SetLocked, TakeBack
from support.flagship import DOCUMENT
from support.in_process import bots_at_rest, random_move, serving
from support.screen_models import JsonModel, PageModel
from support.stored_rows import follows_once, stored_games

NIGHTS = settings(
    max_examples=4,
    stateful_step_count=50,
    database=None,
    deadline=None,
    phases=[Phase.generate],  # Shrinking would take minutes, and the steps are printed anyway.
    suppress_health_check=list(HealthCheck),
)
MOST_BATCHES = 20
MUST_HAPPEN = {
    *("join", "leave", "removal", "lock", "approval", "hand-over", "take-back"),
    *(Kind.PLAY, Kind.ANSWER, Kind.UNDO, "repeat", "stale tap"),
    *("reconnect", "restart in a question", "arrival", "message", "rename", "ballot"),
    *("drop-in", "giving up", "same again", "next lobby"),
}
ANY = st.integers(0, 59)
"""Picks one of whatever there is at the time."""
in_lobby = precondition(lambda night: night.live.now.match is None)
started = precondition(lambda night: night.live.now.match is not None)


class Tap(NamedTuple):
    player_id: str
    on_page: bool
    action: str
    key: str
    seen: int


class Client:
    """An open socket. Like the real sender, it is updated only if the table has woken it."""

    def __init__(self, server, live, player_id, on_page):
        self.player_id, self.on_page = player_id, on_page
        self.screen = server.page(live, player_id) if on_page else JsonScreen(live, player_id)
        self.model = PageModel() if on_page else JsonModel()
        self.watching = ExitStack()
        self._changed = self.watching.enter_context(live.watchers.watch(player_id))

    def catch_up(self):
        if self._changed.is_set():
            self._changed.clear()
            if push := self.screen.update():
                self.model.receive(push)


def on_the_loop(step):
    """Run an async step, and then let the bots do all that they want to."""

    @wraps(step)
    def run(night, **arguments):
        night.loop.run(step(night, **arguments))
        night.loop.run(bots_at_rest())

    return run


def pick(items, number):
    return items[number % len(items)]


class GameNight(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached = reached
        self.cleanup = ExitStack()
        self.folder = Path(self.cleanup.enter_context(TemporaryDirectory()))
        self.loop = self.cleanup.enter_context(asyncio.Runner())
        store = self.cleanup.enter_context(closing(Store(open_database(self.folder))))
        self.archive = Archive(store, {"space": TITLES["space"]}, {"space": DOCUMENT})
        self.running = AsyncExitStack()
        self.numbers = count()
        self.clients = []
        self.answered = {}
        """The taps that counted, by seat and key."""
        self.untapped = []
        """Actions that were once on a screen."""
        self.said = []
        self.audited = self.restarted_at = 0

    @initialize(deal=ANY, people=st.integers(2, 4))
    @on_the_loop
    async def arrive(self, deal, people):
        secrets = (f"secret {deal} {number}" for number in count())
        self.cleanup.enter_context(patch("app.tables.live.new_secret", partial(next, secrets)))
        self.cleanup.enter_context(patch("app.tables.bot_seats.Random", partial(Random, deal)))
        self.server = await self.running.enter_async_context(serving(self.folder))
        self.live, tickets = await self.server.lobby(people)
        for player_id in (None, tickets[0].player_id):
            self.connect(player_id, on_page=True)
            self.connect(player_id, on_page=False)
        if deal % 2:  # Or too many nights would never leave the lobby.
            await self.live.start(tickets[0].player_id)

    @in_lobby
    @rule(name=st.sampled_from(["Flo", "Gus", "Hal", "Ada"]))
    @on_the_loop
    async def join(self, name):
        await self.attempt("join", self.live.join(name))

    @in_lobby
    @rule()
    @on_the_loop
    async def add_bot(self):
        await self.attempt("bot", self.live.do(self.live.now.host.id, AddBot()))

    @in_lobby
    @rule(who=ANY)
    @on_the_loop
    async def leave(self, who):
        if len(self.live.now.people) > 1:
            await self.attempt("leave", self.live.do(self.person(who), Remove(self.person(who))))

    @rule(whom=ANY)
    @on_the_loop
    async def remove(self, whom):
        host = self.live.now.host
        others = [player for player in self.live.now.players if player is not host]
        if len(self.live.now.people) > 2:  # With fewer, there would be little else to try.
            await self.attempt("removal", self.live.do(host.id, Remove(pick(others, whom).id)))

    @rule(by=ANY, locked=st.booleans())
    @on_the_loop
    async def lock(self, by, locked):
        await self.attempt("lock", self.live.do(self.person(by), SetLocked(locked)))

    @rule(whose=ANY, by=ANY, answered=st.booleans())
    @on_the_loop
    async def ask_for_a_seat(self, whose, by, answered):
        wanted, browser = pick(self.live.now.players, whose), f"browser {next(self.numbers)}"
        await self.attempt("request", self.live.ask_for_seat(wanted.id, browser))
        if answered and (askers := self.live.now.askers):
            await self.attempt("approval", self.live.do(self.person(by), Approve(askers[0].id)))

    @started
    @rule(by=ANY, whose=ANY)
    @on_the_loop
    async def hand_to_a_bot_or_take_back(self, by, whose):
        if away := [player for player in self.live.now.players if player.bot and player.has_owner]:
            await self.attempt("take-back", self.live.do(pick(away, whose).id, TakeBack()))
        else:
            handing = self.live.do(self.person(by), HandToBot(self.person(whose)))
            await self.attempt("hand-over", handing)

    @rule(on_page=st.booleans(), wants_seat=st.booleans())
    @on_the_loop
    async def arrive_late(self, on_page, wants_seat):
        name = f"Guest {next(self.numbers)}"
        if not self.live.now.locked:
            guest = await self.live.arrive(name, name, wants_seat=wants_seat)
            self.connect(guest.player_id, on_page)
            self.reached["arrival"] += 1

    @rule(who=ANY, deed=st.sampled_from(["message", "message", "rename", "mute"]))
    @on_the_loop
    async def talk(self, who, deed):
        table, text = self.live.now, f"Word {next(self.numbers)}"
        member = pick([each for each in table.members if each.has_owner], who)
        if deed == "rename":
            await self.attempt(deed, self.live.do(member.id, Rename(text)), member in table.players)
        elif deed == "mute":
            mute = Mute(member.id, not table.room.is_muted(member))
            await self.attempt(deed, self.live.do(table.host.id, mute), is_version=False)
        else:
            await self.attempt(deed, self.live.do(member.id, Say(text)), is_version=False)
            self.said += [] if table.is_muted(member) else [(member.name, text)]

    @precondition(lambda night: night.live.now.room.guests)
    @rule(who=ANY)
    @on_the_loop
    async def drop_in(self, who):
        table, guest = self.live.now, pick(self.live.now.room.guests, who)
        for bot in [player for player in table.players if player.bot][:1]:
            await self.attempt("ask", self.live.do(guest.id, AskForBotSeat(bot.id)), False)
            await self.attempt("drop-in", self.live.do(table.host.id, AnswerGuest(guest.id, True)))

    @precondition(lambda night: night.live.now.match and night.live.now.version > 12)
    @rule(to_lobby=st.booleans(), sits_out=ANY)
    @on_the_loop
    async def go_on_to_the_next_game(self, to_lobby, sits_out):
        ended = self.live
        for person in ended.now.people:
            await self.attempt("giving up", ended.do(person.id, GiveUp()))
        for seat, person in enumerate(ended.now.people):
            await ended.do(person.id, PlayOn(seat == 0 or seat != sits_out % 5))
        code = await ended.rematch(ended.now.host.id, to_lobby=to_lobby, by_turns=True)
        await self.check_screens()
        self.each_answered_move_is_stored_and_counts_once()

        self.live, clients = await self.server.tables.open(code), self.clients
        everyone = [[p.secrets for p in t.now.members if p.has_owner] for t in (ended, self.live)]
        assert Counter(everyone[0]) == Counter(everyone[1])
        self.clients, self.answered, self.untapped = [], {}, []
        self.audited = self.restarted_at = 0
        for client in clients:
            client.watching.close()
            self.connect(client.player_id and id_in_rematch(client.player_id, code), client.on_page)
        self.reached["next lobby" if to_lobby else "same again"] += 1

    @rule(luck=ANY, moves=st.integers(1, 8), on_page=st.booleans())
    @on_the_loop
    async def play(self, luck, moves, on_page):
        if self.live.now.match is None:
            await self.attempt("start", self.live.start(self.live.now.host.id))
        rng = Random(luck)
        for _ in range(moves):
            await bots_at_rest()
            self.cheer_and_vote()
            if move := random_move(self.live.now, rng):
                self.untapped.append(self.tap_on(*random_move(self.live.now, rng), not on_page))
                assert await self.send(self.tap_on(*move, on_page)), "an offer was refused"
                self.reached[move[1].kind] += 1
                self.show(rng.choice(self.clients))
            while self.live.now.undo and rng.random() < 0.3 and await self.undo(on_page):
                self.reached[Kind.UNDO] += 1
            if self.in_question() and luck % 2:
                break

    @started
    @rule(luck=ANY)
    @on_the_loop
    async def tap_in_the_same_instant(self, luck):
        rng = Random(luck)
        if self.live.now.awaited_people:
            taps = [self.tap_on(*random_move(self.live.now, rng), False) for _ in range(3)]
            landed = await asyncio.gather(*map(self.send, [*taps, taps[0]]))
            assert landed[0]
            assert landed[-1]

    @precondition(lambda night: night.answered)
    @rule(which=ANY)
    @on_the_loop
    async def repeat(self, which):
        tap, before = pick(list(self.answered.values())[::-1], which), self.live.now
        if before.seat_of(tap.player_id) is not None:
            assert await self.send(tap), "a repeat was refused"
            self.reached["repeat"] += 1
        assert self.live.now is before

    @precondition(lambda night: night.untapped)
    @rule(which=ANY)
    @on_the_loop
    async def tap_on_a_stale_screen(self, which):
        tap, before = pick(self.untapped[::-1], which), self.live.now
        seat = before.seat_of(tap.player_id)
        is_legal = any(action.id == tap.action for action in before.actions(seat))
        is_repeat = (seat, tap.key) in self.answered
        assert await self.send(tap) == (is_legal or is_repeat)
        assert (self.live.now is not before) == (is_legal and not is_repeat)
        self.reached["stale tap"] += 1

    @rule(which=ANY, who=ANY, on_page=st.booleans())
    @on_the_loop
    async def reconnect(self, which, who, on_page):
        self.clients.pop(which % len(self.clients)).watching.close()
        self.connect(self.person(who), on_page)
        self.reached["reconnect"] += 1

    @precondition(lambda night: night.live.now.version > night.restarted_at + 5)
    @rule()
    @on_the_loop
    async def restart(self):
        self.restarted_at = self.live.now.version
        await self.check_screens()
        before, clients, self.clients = self.live.now, self.clients, []
        await self.running.aclose()
        self.server = await self.running.enter_async_context(serving(self.folder))
        self.live = await self.server.tables.open(before.code)
        assert self.live.now.version == before.version
        for client in clients:
            client.watching.close()
            self.connect(client.player_id, client.on_page)
        self.reached["restart in a question" if self.in_question() else "restart"] += 1

    @invariant()
    def each_answered_move_is_stored_and_counts_once(self):
        game = stored_games(self.folder / "kaijus.db")[self.live.now.code]
        stored = [(row.seat, row.key_hash, row.action) for row in game.values() if row.key_hash]
        answered = [(seat, digest(key), tap.action) for (seat, key), tap in self.answered.items()]
        assert sorted(stored) == sorted(answered)
        assert all(follows_once(row, game) for row in game.values() if row.version > self.audited)
        self.audited = self.live.now.version

    @invariant()
    def the_chat_has_all_that_was_said(self):
        assert [(each.name, each.text) for each in self.live.now.room.messages] == self.said

    def teardown(self):
        with self.cleanup:
            try:
                if self.clients:
                    self.loop.run(self.check_screens())
            finally:
                self.loop.run(self.running.aclose())

    async def check_screens(self):
        """Each must show what a new screen would, on a table that comes straight from the store."""
        self.live.crowd.so_far()
        for client in list(self.clients):
            self.show(client)
        table = await self.archive.load(self.live.now.code)
        stored = LiveTable(table, self.archive, on_change=lambda live: None, grace=0)
        stored.hear(self.live.signals)
        stored.crowd.voices = self.live.crowd.voices
        assert {client.model.version for client in self.clients} == {stored.now.version}
        welcome = [client for client in self.clients if self.may_connect(client.player_id)]
        twins = [Client(self.server, stored, c.player_id, c.on_page) for c in welcome]
        for client, twin in zip(welcome, twins, strict=True):
            twin.catch_up()
            client.model.check_against(twin.model)

    def may_connect(self, player_id):
        return player_id is None or self.live.now.member(player_id) is not None

    def connect(self, player_id, on_page):
        player_id = player_id if self.may_connect(player_id) else None
        self.clients.append(Client(self.server, self.live, player_id, on_page))
        self.show(self.clients[-1])

    def show(self, client):
        """Whoever has lost their seat may be turned away, and then comes back to watch."""
        try:
            client.catch_up()
        except UnknownSeatError:
            assert self.live.now.member(client.player_id) is None
            client.watching.close()
            self.clients.remove(client)
            self.connect(None, client.on_page)

    def cheer_and_vote(self):
        table = self.live.now
        for guest in table.room.guests:
            with suppress(MutedError):
                self.live.shout(guest.id, Cheer(0))
                for poll in table.polls:
                    self.live.shout(guest.id, Vote(poll.id, 0))
                    self.reached["ballot"] += 1
        assert self.live.now is table

    def person(self, number):
        return pick(self.live.now.people, number).id

    def in_question(self):
        return self.live.now.match and self.live.now.view(None).question

    def tap_on(self, player_id, action, on_page):
        seen = self.live.now.version
        key = f"page:{seen}" if on_page else f"key {next(self.numbers)}"
        return Tap(player_id, on_page, action.id, key, seen)

    async def send(self, tap):
        """Return whether it was accepted."""
        if tap.on_page:
            screen = self.server.page(self.live, tap.player_id)
            message = {"do": "act", "action": tap.action, "seen": tap.seen}
        else:
            screen = JsonScreen(self.live, tap.player_id)
            message = {"action": tap.action, "key": tap.key}
        reply = await screen.handle(json.encode(message).decode())
        if reply and (tap.on_page or "detail" in json.decode(reply)):
            return False
        self.answered.setdefault((self.live.now.seat_of(tap.player_id), tap.key), tap)
        return True

    async def undo(self, on_page):
        """Return whether it was a person who could take back the last move."""
        await bots_at_rest()
        table = self.live.now
        if table.undo is None or table.players[table.undo.seat].bot:
            return False
        [undo] = [action for action in table.actions(table.undo.seat) if action.kind is Kind.UNDO]
        assert await self.send(self.tap_on(table.players[table.undo.seat].id, undo, on_page))
        return True

    async def attempt(self, deed, change, is_version=True):
        """A change makes one version. A refusal makes none, and nor does a change to the room."""
        expected = self.live.now.version
        with suppress(NotNowError, NotHostError, MutedError):
            await change
            expected += is_version
            self.reached[deed] += 1
        assert self.live.now.version == expected


def test_every_screen_ends_at_the_stored_state_and_each_answered_move_counts_once():
    reached = Counter()
    # Hypothesis also draws on the constants in our source, so a seed's nights change with the code.
    for batch in range(MOST_BATCHES):
        run_state_machine_as_test(seed(batch)(lambda: GameNight(reached)), settings=NIGHTS)
        if reached.keys() >= MUST_HAPPEN:
            break

    assert MUST_HAPPEN - reached.keys() == set()
