import os
import shutil
import signal
import socket
import subprocess
import sys

import pytest
from sqlalchemy import Engine, event

from app.api.factory import create_app
from app.settings import Settings
from app.store.database import open_database
from support.databases import names_in, sql
from support.live_server import PATIENCE_SECONDS, ROOT, LiveServer, clean_environment
from support.saved_games import save_games


def refusal(data_dir, port=0, wrapper=(), more_flags=()):
    """Return the one line with which the server declines to start."""
    flags = ["--host=127.0.0.1", f"--port={port}", f"--data-dir={data_dir}", *more_flags]
    result = subprocess.run(
        [*wrapper, sys.executable, "-m", "app", *flags],
        cwd=ROOT,
        env=clean_environment(),
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    [line] = (result.stdout + result.stderr).splitlines()
    assert result.returncode == 1
    return line


def test_it_prints_the_address_for_phones_with_a_qr_code_and_stops_on_ctrl_c(tmp_path):
    with LiveServer(tmp_path, "--public-url=https://example.org") as server:
        assert "Phones join at https://example.org" in server.output
        assert "█" in server.output
        assert f"The database is {server.data_dir.resolve() / 'kaijus.db'}\n" in server.output

        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE_SECONDS) == 0


def test_a_taken_port_is_one_line_and_leaves_the_data_alone(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        line = refusal(tmp_path / "data", port)

    assert f"Port {port} is in use" in line
    assert "--port" in line
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("path", "cause"), [("data", "Can't write in"), ("data/kaijus.db", "is read-only")]
)
def test_a_read_only_data_folder_or_database_is_one_line(tmp_path, path, cause):
    # Root may write anywhere, until it gives that power up.
    wrapper = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if wrapper and not shutil.which("setpriv"):
        pytest.skip("As root, this needs setpriv from util-linux.")
    open_database(tmp_path / "data").dispose()
    before = (tmp_path / "data/kaijus.db").read_bytes()
    (tmp_path / path).chmod(0o500)

    line = refusal(tmp_path / "data", wrapper=wrapper)

    assert cause in line
    assert "--data-dir" in line
    assert (tmp_path / "data/kaijus.db").read_bytes() == before


def test_a_database_from_a_newer_release_is_one_line(tmp_path):
    open_database(tmp_path).dispose()
    sql(tmp_path / "kaijus.db", "UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / "kaijus.db").read_bytes()

    assert "newer release of Kaijus: upgrade" in refusal(tmp_path)
    assert (tmp_path / "kaijus.db").read_bytes() == before
    assert names_in(tmp_path) == ["kaijus.db"]


def test_a_second_server_on_one_file_is_one_line(shared_server, api, tmp_path):
    (tmp_path / "kaijus.db").symlink_to(shared_server.data_dir / "kaijus.db")

    assert "stop it first" in refusal(tmp_path)
    assert api.lobby(1)[0].snapshot()["status"] == "lobby"


def test_workers_on_one_file_are_one_line(tmp_path):
    line = refusal(tmp_path / "data", more_flags=["--workers=2"])

    assert "leave out --workers, or give a PostgreSQL" in line
    assert not (tmp_path / "data").exists()


@pytest.mark.anyio
async def test_starting_takes_no_more_work_with_10_000_saved_games(tmp_path):
    async def steps_to_start(data_dir):
        """Count the instructions that SQLite runs, which grow with every row that it visits."""
        steps = []

        def watch(connection, _record):
            connection.set_progress_handler(lambda: steps.append(1), 1)

        event.listen(Engine, "connect", watch)
        try:
            app = create_app(Settings(data_dir=data_dir))
            async with app.router.lifespan_context(app) as state:
                await state["services"].tables.check_health()
        finally:
            event.remove(Engine, "connect", watch)
        return len(steps)

    save_games(tmp_path / "few", 10)
    save_games(tmp_path / "many", 10_000, versions=1)

    assert 0 < await steps_to_start(tmp_path / "many") <= await steps_to_start(tmp_path / "few")
