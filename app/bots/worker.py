"""The process in which bots search. It answers pickled jobs on its standard streams.

It ends when its input does, so it can't outlive the server, however that dies.
"""

import os
import pickle
import sys
import traceback
from contextlib import suppress
from random import Random
from typing import IO, Any

import msgspec
from cachetools import LRUCache

from app.bots.jobs import Failure, Job, NeedsCards
from app.bots.team import Move
from app.engine.game import Game
from app.engine.registry import TITLES

# Not the lowest priority, at which bots would all but stop on a machine with no core to spare.
_NICENESS = 10


class _Worker:
    def __init__(self, jobs: IO[bytes], answers: IO[bytes]) -> None:
        self._jobs, self._answers = jobs, answers
        self._games: LRUCache[str, Game[Any]] = LRUCache(maxsize=16)

    def run(self) -> None:
        while True:
            job: Job = pickle.load(self._jobs)
            cards = b""
            if job.revision not in self._games:
                self._send(NeedsCards())
                cards = pickle.load(self._jobs)
            self._send(self._answer(job, cards))

    def _answer(self, job: Job, cards: bytes) -> Move | Failure | None:
        try:
            if cards:
                document = msgspec.json.decode(cards)
                self._games[job.revision] = TITLES[job.title].with_pinned_cards(document)
            game = self._games[job.revision]
            return job.policy(game, game.load(job.state), job.people, Random(job.seed))
        except Exception:
            return Failure(traceback.format_exc())

    def _send(self, answer: object) -> None:
        self._answers.write(pickle.dumps(answer))
        self._answers.flush()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(_NICENESS)
    with suppress(EOFError, pickle.UnpicklingError, OSError):  # The server has gone.
        _Worker(sys.stdin.buffer, sys.stdout.buffer).run()
    os._exit(0)  # A tidy exit would complain of an answer that it can't flush.
