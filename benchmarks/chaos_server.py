"""The server of a chaos run: ``kaijus serve`` in a process that is forked, to start it quickly.

The process that it is forked from has only imported the code and compiled the templates. It has
never opened the database or the port, so nothing of one server's life reaches the next.
"""

import asyncio
import os
from pathlib import Path

import app.api.factory  # noqa: F401 (the command would import it anew in each fork)
from app.cli import main
from app.engine.space.game import SPACE
from app.store import queries
from app.tables.archive import Archive
from app.tables.errors import WriteConflictError
from support.flagship import GAME, NAMES
from support.staging import Stage

_state, _events = GAME.setup(NAMES, {}, "compile the widgets")
for _seat in (*range(len(NAMES)), None):
    Stage(SPACE, GAME, _state, NAMES, _seat, GAME.narrate(_state, _events)).html()


def serve(folder: Path, port: int, answer_early: bool) -> None:
    with (folder / "server.log").open("ab") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    for name in [name for name in os.environ if name.startswith("KAIJUS_")]:
        del os.environ[name]
    if answer_early:
        _answer_before_committing()
    place = ["--host=127.0.0.1", f"--port={port}", f"--data-dir={folder}"]
    main(["serve", *place, "--bot-pace=0", "--no-rate-limits"])


def _answer_before_committing() -> None:
    """Break the server on purpose. A move's commit begins at once, but nobody waits for it."""
    append, commits = Archive.append, set()

    async def append_behind(archive, before, change) -> None:
        if change.move is None:
            return await append(archive, before, change)
        move = change.move
        if await archive.db.read(queries.has_key, before.code, move.seat, move.key_hash):
            raise WriteConflictError("That move has been made.")
        commit = asyncio.create_task(append(archive, before, change))
        commits.add(commit)
        commit.add_done_callback(commits.discard)
        return None

    Archive.append = append_behind
