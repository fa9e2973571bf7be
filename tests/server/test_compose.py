"""compose.yaml and its nginx, as far as they can be tried without Docker."""

import re
import subprocess
from contextlib import ExitStack, contextmanager
from random import Random

import pytest
import yaml

from app.cli.serve import serve
from support.json_client import Api, next_move
from support.live_server import ROOT, LiveServer
from support.nginx import find_nginx, reserved_port
from support.waiting import eventually

SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


@contextmanager
def front(folder, port, servers):
    """Only the addresses and the folders differ from the shipped configuration."""
    config = (ROOT / "deploy/nginx.conf").read_text().replace("/tmp/", f"{folder}/")
    for shipped, here in {
        "listen 8080": f"listen 127.0.0.1:{port}",
        "/dev/stdout": f"{folder}/access.log",
        **{f"{name}:8000": f"127.0.0.1:{server.port}" for name, server in servers.items()},
    }.items():
        assert shipped in config
        config = config.replace(shipped, here)
    (folder / "nginx.conf").write_text(config)
    flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", "daemon off;"]
    with subprocess.Popen([find_nginx(), *flags]) as process:
        try:
            eventually(lambda: process.poll() is not None or (folder / "nginx.pid").exists())
            yield
        finally:
            process.terminate()


def test_its_variables_are_the_servers_own_and_no_password_has_a_default():
    known = {option.envvar for option in serve.params} | {"KAIJUS_ADMIN_PASSWORD", "PGPASSWORD"}

    assert SERVICES["server1"]["environment"].keys() <= known
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["nginx"]
    for service in SERVICES.values():
        for name, value in service.get("environment", {}).items():
            assert "PASSWORD" not in name or re.fullmatch(r"\$\{\w+:\?.+\}", value)


@pytest.mark.skipif(not find_nginx(), reason="This needs nginx to be installed.")
def test_a_game_is_played_through_its_nginx_on_two_servers_and_then_on_one(tmp_path, postgres_url):
    def play_a_move(seats):
        with ExitStack() as stack:
            # Connections take turns, so each server gets one of these.
            screens = [stack.enter_context(seat.socket()) for seat in seats]
            seat, action = next_move(seats, Random(0))
            version = seat.act(action["id"]).raise_for_status().json()["version"]
            for screen in screens:
                screen.until(lambda push: push.get("version") == version)

    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(LiveServer(tmp_path / name, database_url=postgres_url))
            for name in SERVICES["nginx"]["depends_on"]
        }
        port = stack.enter_context(reserved_port())
        stack.enter_context(front(tmp_path, port, servers))
        seats = stack.enter_context(Api(f"http://127.0.0.1:{port}")).game()

        play_a_move(seats)
        log = (tmp_path / "access.log").read_text()
        servers["server1"].kill()
        play_a_move(seats)

    assert all(f"127.0.0.1:{server.port}" in log for server in servers.values())
    assert seats[0].code not in log
