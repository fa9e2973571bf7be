"""What the server and the bots' worker say to each other."""

from dataclasses import dataclass

from app.bots.team import Policy
from app.engine.game import Seat


@dataclass(frozen=True)
class Job:
    """Asks for a bot's move. The answer is what the policy returns, or a `Failure`."""

    policy: Policy
    title: str
    revision: str
    state: bytes
    people: list[Seat]
    seed: int


@dataclass(frozen=True)
class NeedsCards:
    """The worker doesn't have the job's revision, and waits for its cards as JSON."""


@dataclass(frozen=True)
class Failure:
    traceback: str
