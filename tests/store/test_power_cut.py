"""The files as a power cut could leave them, made from those of a real game.

No test can pull the plug. These take it that the disk keeps what it said it had written, and spoil
the log as a cut in the middle of each commit would.
"""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import pytest

from app.store.database import open_database
from support.databases import contents, sql
from support.json_client import Api, next_move
from support.live_server import LiveServer

MOVES = 12
PAGE = 4096
SECTOR = 512


@dataclass
class Crash:
    database: bytes
    log: bytes
    checkpointed: bytes
    after_each_move: list[dict]

    def moves_left(self, folder: Path, database: bytes, log: bytes) -> int:
        """Fail unless the files hold exactly what they held after some number of moves."""
        file = folder / "kaijus.db"
        file.write_bytes(database)
        (folder / "kaijus.db-wal").write_bytes(log)
        assert sql(file, "PRAGMA integrity_check") == [("ok",)]
        return self.after_each_move.index(contents(file))


@pytest.fixture(scope="module")
def crash(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("crash")) as server, Api(server.url) as api:
        file, seats, rng = server.data_dir / "kaijus.db", api.game(4), Random(0)
        sql(file, "PRAGMA wal_checkpoint(TRUNCATE)")
        after_each_move = [contents(file)]
        for _ in range(MOVES):
            seat, action = next_move(seats, rng)
            seat.act(action["id"]).raise_for_status()
            after_each_move.append(contents(file))
        server.kill()
    database, log = file.read_bytes(), Path(f"{file}-wal").read_bytes()
    sql(file, "PRAGMA wal_checkpoint(TRUNCATE)")
    return Crash(database, log, file.read_bytes(), after_each_move)


def test_the_pragmas_are_those_for_which_sqlite_syncs_every_commit(tmp_path):
    promised = {"journal_mode": "wal", "synchronous": 2, "fullfsync": 1}  # FULL, and ON.
    engine = open_database(tmp_path)
    with engine.connect() as db:
        assert {
            name: db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in promised
        } == promised
    engine.dispose()


def test_a_log_cut_short_anywhere_loses_only_the_latest_moves(crash, tmp_path):
    cuts = [*range(0, len(crash.log), PAGE - 1), len(crash.log)]

    left = [crash.moves_left(tmp_path, crash.database, crash.log[:cut]) for cut in cuts]

    assert left == sorted(left)
    assert set(left) == set(range(MOVES + 1))


def test_a_torn_sector_in_the_log_loses_the_moves_from_there_on(crash, tmp_path):
    rng = Random(0)
    for start in [0, *rng.sample(range(0, len(crash.log) - SECTOR, SECTOR), 25)]:
        torn = crash.log[:start] + rng.randbytes(SECTOR) + crash.log[start + SECTOR :]

        assert crash.moves_left(tmp_path, crash.database, torn) < MOVES


def test_a_checkpoint_that_was_half_written_loses_nothing(crash, tmp_path):
    """SQLite waits for the whole log to be on the disk before it copies any of it."""
    rng = Random(0)
    old, new = crash.database.ljust(len(crash.checkpointed), b"\0"), crash.checkpointed
    for _ in range(15):
        sectors = (rng.choice([old, new])[at : at + SECTOR] for at in range(0, len(new), SECTOR))

        assert crash.moves_left(tmp_path, b"".join(sectors), crash.log) == MOVES
