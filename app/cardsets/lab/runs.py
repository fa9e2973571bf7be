"""A run in the balance lab, as it is stored and shown."""

from datetime import datetime
from typing import Literal

import msgspec
from msgspec.structs import replace

from app.cardsets.lab.findings import Findings
from app.cardsets.lab.plan import Plan
from app.engine.saves import require_format
from app.engine.title import Title
from app.store.lab_queries import StoredRun

FORMAT = 2
USUAL_GAME_SECONDS = 0.5
"""A guess at a planner's game, until this machine has been timed."""
_PAIRS_TO_TIME = 4


class Run(msgspec.Struct, frozen=True):
    id: str
    plan: Plan
    edition: int
    """Of the draft that was played."""
    parent: str
    started_at: datetime
    status: Literal["running", "finished", "cancelled", "interrupted", "failed"] = "running"
    findings: Findings = Findings()
    format: int = FORMAT

    @property
    def is_timed(self) -> bool:
        return self.findings.total.pairs >= _PAIRS_TO_TIME

    @property
    def game_seconds(self) -> float:
        games = self.findings.total.pairs * self._games_in_a_pair
        return self.findings.seconds / games if self.is_timed else USUAL_GAME_SECONDS

    def seconds_left(self, title: Title) -> float:
        pairs_left = self.plan.pairs(title) - self.findings.total.pairs
        return pairs_left * self._games_in_a_pair * self.game_seconds

    @property
    def _games_in_a_pair(self) -> int:
        return 1 if self.findings.is_unchanged else 2


def run_from(stored: StoredRun) -> Run | None:
    """A run that is damaged, or in another format, is dropped: it can simply be made again."""
    try:
        require_format(stored.report, FORMAT)
        run = msgspec.json.decode(stored.report, type=Run)
    except ValueError:
        return None
    if run.status == "running" and stored.run_id is None:
        return replace(run, status="cancelled")
    if run.status == "running" and stored.is_lapsed:
        return replace(run, status="interrupted")
    return run
