"""The audience's reactions and ballots. They are signals, so none is stored.

They are pooled: however many arrive, the screens and the other servers hear a few times a second.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Container, Sequence
from operator import add
from typing import Annotated

from msgspec import Meta, Struct

from app.engine.game import Poll
from app.store.records import Player
from app.tables.errors import NotNowError
from app.tables.table import Table

EMOJI = ("👏", "😂", "😱", "🔥", "💥", "❤️")
MOST_AT_ONCE = 10
POOL_SECONDS = 0.25


class Ballot(Struct, frozen=True, array_like=True, order=True, gc=False):
    at: int
    choice: int


class Voices(Struct, frozen=True, array_like=True):
    cheers: tuple[int, ...] = (0,) * len(EMOJI)
    """Running totals. A TV floats what they have gained."""
    ballots: dict[str, dict[str, Ballot]] = {}
    """By poll, and then by guest."""

    def __add__(self, other: "Voices") -> "Voices":
        """A guest who voted on two servers is counted by their later ballot."""
        ballots = {poll: dict(cast) for poll, cast in self.ballots.items()}
        for poll, cast in other.ballots.items():
            known = ballots.setdefault(poll, {})
            known |= {guest: max(new, known.get(guest, new)) for guest, new in cast.items()}
        return Voices(tuple(map(add, self.cheers, other.cheers)), ballots)

    def tallies(self, table: Table) -> dict[Poll, Counter[int]]:
        """Only those who are in the audience now, and may be heard, count."""
        return {
            poll: Counter(
                ballot.choice
                for guest_id, ballot in self.ballots.get(poll.id, {}).items()
                if (guest := table.room.guests_by_id.get(guest_id)) and table.has_voice(guest)
            )
            for poll in table.polls
        }

    def choice_of(self, guest_id: str, poll: Poll) -> int | None:
        ballot = self.ballots.get(poll.id, {}).get(guest_id)
        return ballot.choice if ballot else None


SILENCE = Voices()


class Crowd:
    """One table's pool on this server."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.own = SILENCE
        """What was said to this server, up to the last time that the pool was emptied."""
        self.voices = SILENCE
        """The same for all servers. It is one object until it changes."""
        self._elsewhere = SILENCE
        self._cheers = list(SILENCE.cheers)
        self._ballots: dict[str, dict[str, Ballot]] = {}
        self._on_change = on_change
        self._due: asyncio.TimerHandle | None = None

    def cheer(self, emoji: int, times: int) -> None:
        self._cheers[emoji] += times
        self._publish_soon()

    def vote(self, poll_id: str, guest_id: str, choice: int, open_polls: Container[str]) -> None:
        self._ballots = {id_: cast for id_, cast in self._ballots.items() if id_ in open_polls}
        self._ballots.setdefault(poll_id, {})[guest_id] = Ballot(time.time_ns(), choice)
        self._publish_soon()

    def hear_from(self, other_servers: Sequence[Voices]) -> None:
        if (elsewhere := sum(other_servers, SILENCE)) != self._elsewhere:
            self._elsewhere = elsewhere
            self._publish_soon()

    def so_far(self) -> Voices:
        """Return the voices without waiting for the pool."""
        if self._due:
            self._due.cancel()
            self._publish()
        return self.voices

    def close(self) -> None:
        """Its callback would keep the table in memory."""
        self._on_change = lambda: None

    def _publish_soon(self) -> None:
        self._due = self._due or asyncio.get_running_loop().call_later(POOL_SECONDS, self._publish)

    def _publish(self) -> None:
        self._due = None
        self.own = SILENCE + Voices(tuple(self._cheers), self._ballots)
        self.voices = self.own + self._elsewhere
        self._on_change()


class Shout(Struct, tag_field="do"):
    """Like a `Command`, for `LiveTable.shout`."""

    def reach(self, crowd: Crowd, table: Table, guest: Player) -> None:
        raise NotImplementedError


class Cheer(Shout, tag="cheer"):
    emoji: Annotated[int, Meta(ge=0, lt=len(EMOJI))]
    times: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] = 1

    def reach(self, crowd: Crowd, table: Table, guest: Player) -> None:
        crowd.cheer(self.emoji, self.times)


class Vote(Shout, tag="vote"):
    poll: str
    choice: int

    def reach(self, crowd: Crowd, table: Table, guest: Player) -> None:
        choices = {poll.id: range(poll.choices) for poll in table.polls}
        if self.choice not in choices.get(self.poll, ()):
            raise NotNowError("Too late: the table has moved on.")
        crowd.vote(self.poll, guest.id, self.choice, choices)
