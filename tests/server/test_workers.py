import re
import signal
from contextlib import suppress
from random import Random

import psutil
import pytest

from support.json_client import Api, next_move
from support.live_server import PATIENCE_SECONDS, LiveServer
from support.postgres import PASSWORD
from support.waiting import eventually


def workers(server, count):
    """Wait until so many have started, and return their ids."""

    def started():
        return [int(pid) for pid in re.findall(r"Worker (\d+) is serving", server.output)]

    eventually(lambda: len(started()) == count)
    return started()


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
def server(tmp_path, postgres_url):
    with LiveServer(
        tmp_path, "--workers=2", database_url=postgres_url, admin_password=""
    ) as server:
        yield server


def test_workers_share_a_port_and_a_banner_are_replaced_and_stop_cleanly(server):
    with Api(server.url) as api:
        code = api.lobby()[0].code
    for pid in workers(server, 2):
        psutil.Process(pid).kill()
    replacements = [psutil.Process(pid) for pid in workers(server, 4)[2:]]
    with Api(server.url) as api:
        assert api.get(f"/tables/{code}").json()["status"] == "lobby"

    server.process.send_signal(signal.SIGTERM)

    assert server.process.wait(PATIENCE_SECONDS) == 0
    assert all(map(is_gone, replacements))
    assert server.output.count("Kaijus is serving") == server.output.count("password is") == 1
    assert len(re.findall(r"Child process \[\d+\] died", server.output)) == 2
    assert server.output.endswith("INFO Stopped\n")
    assert "Traceback" not in server.output
    assert server.output.count("The database is postgresql://kaijus:***@127.0.0.1:") == 1
    assert PASSWORD not in server.output


def test_no_worker_outlives_a_killed_parent(server):
    workers(server, 2)
    family = psutil.Process(server.process.pid).children(recursive=True)

    server.kill()

    eventually(lambda: all(map(is_gone, family)))


@pytest.mark.parametrize("stop_signal", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_every_process_stops_workers_and_their_bots_quietly(server, stop_signal):
    """Ctrl-C and systemd both send theirs to the whole family."""
    serving = [psutil.Process(pid) for pid in workers(server, 2)]
    with Api(server.url) as api:
        [ada] = api.lobby(1)
        ada.send("POST", "/bots").raise_for_status()
        ada.send("POST", "/start").raise_for_status()

        def bots_have_a_process():
            if move := next_move([ada], Random(0)):
                ada.act(move[1]["id"])
            return any(worker.children() for worker in serving)

        eventually(bots_have_a_process)
    parent = psutil.Process(server.process.pid)
    family = parent.children(recursive=True)

    for process in (parent, *family):
        process.send_signal(stop_signal)

    assert server.process.wait(PATIENCE_SECONDS) == 0
    eventually(lambda: all(map(is_gone, family)))
    assert "Traceback" not in server.output
    assert "leaked" not in server.output
    assert server.output.endswith("INFO Stopped\n")
