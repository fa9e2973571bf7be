"""What differs on Windows and macOS, as far as stand-ins can show it."""

import asyncio
import os
import resource
import socket
import subprocess
import sys

import click
import pytest

from app.server import select_loop, serving
from app.settings import Settings
from support.live_server import PATIENCE_SECONDS, ROOT, clean_environment


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(serving, "IS_WINDOWS", True)
    monkeypatch.setattr(serving, "start_logging", lambda _: None)


@pytest.mark.usefixtures("windows")
def test_on_windows_workers_are_refused(tmp_path):
    with pytest.raises(click.ClickException, match=r"On Windows.*leave out --workers"):
        serving.serve(Settings(host="127.0.0.1", data_dir=tmp_path, workers=2))


@pytest.mark.usefixtures("windows")
def test_on_windows_the_loop_is_never_given_more_sockets_than_it_can_watch(monkeypatch, caplog):
    monkeypatch.setattr(select_loop, "MOST_CONNECTIONS", 2)

    async def greetings():
        guests, phones = [], []

        def greet(_reader, writer):
            guests.append(writer)
            writer.write(b"!")

        async def call():
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            phones.append(writer)
            return await reader.read(1)

        listener = serving._listen("127.0.0.1", 0)
        async with await asyncio.start_server(greet, sock=listener):
            heard = [await call() for _ in range(4)]
            guests[0].close()
            await guests[0].wait_closed()
            heard.append(await call())
            for writer in guests + phones:
                writer.close()
        return heard

    loop_factory = serving._uvicorn_config(Settings()).get_loop_factory()
    with asyncio.Runner(loop_factory=loop_factory) as runner:
        assert runner.run(greetings()) == [b"!", b"!", b"", b"", b"!"]
    assert loop_factory is asyncio.SelectorEventLoop
    assert caplog.messages == ["On Windows, connections beyond 2 are refused"]


def test_a_port_that_windows_reserves_is_not_blamed_on_privileges(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "forbidden by its access permissions")

    monkeypatch.setattr(socket, "create_server", refuse)

    with pytest.raises(click.ClickException, match="Port 8000 is reserved"):
        serving._listen("127.0.0.1", 8000)


def test_a_mac_gets_as_many_open_files_as_it_allows(monkeypatch):
    limits = [(256, resource.RLIM_INFINITY)]

    def set_limit(_which, limit):
        if limit[0] > 10_240:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(limit)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)

    serving._raise_open_file_limit()

    assert limits[-1][0] == 10_240


def test_output_in_a_code_page_survives_any_name_and_a_tilde_is_home(tmp_path):
    (tmp_path / "怪獣").mkdir()
    windows_like = {"PYTHONIOENCODING": "cp1252", "HOME": os.fspath(tmp_path)}

    done = subprocess.run(
        [sys.executable, "-m", "app", "cards", "convert", "content", "~/怪獣/cards.json"],
        cwd=ROOT,
        env=clean_environment() | windows_like,
        capture_output=True,
        timeout=PATIENCE_SECONDS,
    )

    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.endswith(b"/\\u602a\\u7363/cards.json\n")
    assert (tmp_path / "怪獣/cards.json").exists()
