"""A server inside the test's own process, so that a test can lower a limit or plant a bug."""

import socket
from itertools import count
from threading import Thread

import pytest
import uvicorn
from prometheus_client import REGISTRY

from app.api.factory import create_app
from app.api.guards.connections import GuardedHttp, GuardedWebSocket
from app.settings import Settings
from support.json_client import Api
from support.visitor import Visitor
from support.waiting import eventually


@pytest.fixture(scope="module")
def public_url():
    return None


@pytest.fixture(scope="module")
def server(tmp_path_factory, public_url):
    data_dir = tmp_path_factory.mktemp("guards")
    settings = Settings(host="127.0.0.1", data_dir=data_dir, public_url=public_url)
    config = uvicorn.Config(
        create_app(settings),
        log_config=None,
        http=GuardedHttp,
        ws=GuardedWebSocket,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server.port = listener.getsockname()[1]
        server.url = f"http://127.0.0.1:{server.port}"
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        eventually(lambda: server.started)
        yield server
        server.should_exit = True
        thread.join()


_addresses = count()


@pytest.fixture
def home():
    """The header by which a proxy would give this test an address of its own."""
    return {"X-Forwarded-For": f"2001:db8:{next(_addresses):x}::1"}


@pytest.fixture
def api(server, home):
    with Api(server.url) as api:
        api.headers.update(home)
        yield api


@pytest.fixture
def visitor(server, home):
    with Visitor(server.url) as visitor:
        visitor.headers.update(home)
        yield visitor


@pytest.fixture
def lower(monkeypatch):
    """Lower a limit. The test fails unless the metrics show that it was met."""
    before = {}

    def times_met(name):
        return REGISTRY.get_sample_value("kaijus_limits_met_total", {"limit": name}) or 0

    def lower(limit, maximum):
        before[limit.name] = times_met(limit.name)
        monkeypatch.setitem(vars(limit), "maximum", maximum)

    yield lower
    assert [name for name, times in before.items() if times_met(name) == times] == []
