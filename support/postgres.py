"""A real PostgreSQL on 127.0.0.1, and the fixtures that hand out its databases."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import psycopg
import pytest

from app.store.database import open_database
from app.store.models import TableRow
from support.live_server import PATIENCE_SECONDS

PASSWORD = "the-password"
CUT_OFF_OTHERS = """
    SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid != pg_backend_pid() AND usename IS NOT NULL
"""

# Nothing here has to survive a power cut. The zone is odd so that nothing can rely on UTC.
_SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "fsync": "off",
    "full_page_writes": "off",
    "shared_buffers": "32MB",
    "max_connections": "200",
    "timezone": "Asia/Kathmandu",
}


def _programs() -> Path:
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debians[-1] if debians else shutil.which("initdb")
    if not initdb:
        pytest.skip("PostgreSQL is not installed (on Debian: apt install postgresql).")
    return Path(initdb).resolve().parent


class Postgres:
    """A throwaway server, which a test may stop and start. Use it in a ``with``."""

    def __enter__(self) -> Self:
        self._programs = _programs()
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        # That user can't reach pytest's own folders.
        self._folder = Path(tempfile.mkdtemp(prefix="kaijus-postgres-"))
        self._process: subprocess.Popen[bytes] | None = None
        try:
            self._initialize()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://kaijus:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options: str = "") -> str:
        """Return the URL of an empty one. `options` are those of CREATE DATABASE."""
        name = f"test_{secrets.token_hex(6)}"
        sql(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def drop_database(self, url: str) -> None:
        sql(self.url(), f"DROP DATABASE {name_in(url)} WITH (FORCE)")

    def start(self) -> None:
        """Return once it answers, on the same port every time."""
        flags = [f"--{name}={value}" for name, value in {**_SETTINGS, "port": self.port}.items()]
        log = self._folder / "log"
        with log.open("ab") as output:
            self._process = self._spawn("postgres", *flags, stdout=output, stderr=output)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")
            time.sleep(0.02)

    def stop(self) -> None:
        """Crash: every connection is cut, and the next start has to recover."""
        if self._process and self._process.poll() is None:
            self._spawn("pg_ctl", "stop", "--mode=immediate", "--no-wait", "--silent").wait()
            self._process.wait(PATIENCE_SECONDS)

    def restart(self) -> None:
        self.stop()
        self.start()

    def _initialize(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        flags = ["--username=kaijus", "--pwfile=password", "--auth=password", "--no-sync"]
        initdb = self._spawn(
            "initdb", *flags, "--encoding=UTF8", "--locale=C", stdout=subprocess.DEVNULL
        )
        assert initdb.wait() == 0

    def _spawn(self, program: str, *flags: str, **streams) -> subprocess.Popen[bytes]:
        command = [self._programs / program, "-D", self._folder / "data", *flags]
        return subprocess.Popen(command, cwd=self._folder, user=self._user, **streams)

    def _answers(self) -> bool:
        try:
            return bool(sql(self.url(), "SELECT 1"))
        except psycopg.OperationalError:
            return False


def sql(url: str, statement: str, parameters=None) -> list[tuple]:
    with psycopg.connect(url, autocommit=True) as db:
        cursor = db.execute(statement, parameters)
        return cursor.fetchall() if cursor.description else []


def name_in(url: str) -> str:
    return url.rpartition("/")[2]


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    """Many tests share it, so don't stop it. For that, make a `Postgres` of your own."""
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres) -> Iterator[str]:
    """An empty database."""
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)


@pytest.fixture(scope="session")
def recycled_url(postgres, tmp_path_factory) -> str:
    """Emptying a database is far quicker than making one."""
    url = postgres.new_database()
    open_database(tmp_path_factory.mktemp("recycled"), url).dispose()
    return url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path) -> str:
    """A database with no rows, of each kind in turn. SQLite's is ``tmp_path / "kaijus.db"``.

    To change PostgreSQL's schema, use `postgres_url`.
    """
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'kaijus.db'}"
    url = request.getfixturevalue("recycled_url")
    tables = reversed(TableRow.metadata.sorted_tables)
    sql(url, "; ".join([CUT_OFF_OTHERS, *(f"DELETE FROM {table.name}" for table in tables)]))
    return url
