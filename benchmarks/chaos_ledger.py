"""What the clients of a chaos run were told, and its audit against the stored rows."""

import asyncio
import json
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from app.tables.credentials import digest
from support.flagship import GAME
from support.stored_rows import Row, follows_once, stored_games


class Tap(NamedTuple):
    code: str
    seat: int
    action: str
    key: str

    def as_stored(self) -> "Tap":
        return self._replace(key=digest(self.key))


class Audit(NamedTuple):
    answered_but_lost: int
    shown_but_lost: int
    applied_twice: int
    resent_after_its_commit: int


@dataclass
class Ledger:
    answered: Counter[Tap] = field(default_factory=Counter)
    in_flight: set[Tap] = field(default_factory=set)
    resent_at: dict[Tap, datetime] = field(default_factory=dict)
    tally: Counter[str] = field(default_factory=Counter)
    just_sent: asyncio.Event = field(default_factory=asyncio.Event)
    _shown: set[tuple[str, int, int | None, str | None]] = field(default_factory=set)

    def show(self, code: str, version: int, seat: int | None, view: object = None) -> None:
        """A page shows no view that could be compared, so it is known by its version alone."""
        self._shown.add((code, version, seat, _fingerprint(view) if view else None))

    def audit(self, database: Path) -> Audit:
        with closing(sqlite3.connect(database)) as db:
            if (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise RuntimeError(f"The database is corrupt: {verdict}")
        games = stored_games(database)
        rows = [row for game in games.values() for row in game.values()]
        tapped = [(Tap(r.code, r.seat, r.action, r.key_hash), r) for r in rows if r.key_hash]
        stored = Counter(tap for tap, _ in tapped)
        answered = Counter(tap.as_stored() for tap in self.answered.elements())
        resent_at = {tap.as_stored(): when for tap, when in self.resent_at.items()}
        return Audit(
            answered_but_lost=(answered - stored).total(),
            shown_but_lost=len(
                {
                    (code, version)
                    for code, version, seat, view in self._shown
                    if not _holds(games[code].get(version), seat, view)
                }
            ),
            applied_twice=(stored - answered).total()
            + sum(not follows_once(row, games[row.code]) for row in rows),
            resent_after_its_commit=sum(
                datetime.fromisoformat(row.stored_at).replace(tzinfo=UTC) < resent_at[tap]
                for tap, row in tapped
                if tap in resent_at
            ),
        )


def _fingerprint(view: object) -> str:
    return digest(json.dumps(view))


def _holds(row: Row | None, seat: int | None, view: str | None) -> bool:
    if row is None or view is None:
        return row is not None
    return view == _fingerprint(msgspec.to_builtins(GAME.view(GAME.load(row.state), seat)))
