"""The names that a server answers to."""

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from support.json_client import Api
from support.live_server import LiveServer
from tests.api.guards.wire import tcp

ANSWERED = [
    *("192.168.1.20:8000", "203.0.113.9", "[fe80::1]:8000", "localhost:8000", "play.localhost"),
    *("laptop:8000", "Adas-MacBook.LOCAL.", "pi.lan", "nas.home.arpa", "pc.fritz.box:8000"),
    *("example.org", "games.example.net", "a.b.example.com", "xn--bcher-kva.example:8443"),
]
REFUSED = [
    *("evil.test", "evil.test:8000", "evil.test.", "lan.evil.test", "localhost.evil.test"),
    *("192.168.1.20.evil.test", "evilhome.arpa", "www.example.org", "example.com", "[", ":80"),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = [
        "--public-url=https://example.org",
        "--allowed-hosts=Games.Example.Net, *.example.com,https://bücher.example:8443/",
    ]
    with LiveServer(tmp_path_factory.mktemp("hosts"), *flags) as server:
        yield server


@pytest.mark.parametrize("host", ANSWERED + REFUSED)
def test_only_addresses_home_names_and_named_hosts_are_answered(server, host):
    with Api(server.url) as api:
        page = api.get(f"{server.url}/admin/login", headers={"Host": host})
        made = api.post("/tables", json={"name": "Ada"}, headers={"Host": host})

    assert (page.status_code, made.status_code) == ((400, 400) if host in REFUSED else (200, 201))
    assert ("--allowed-hosts" in page.text) == (host in REFUSED)
    assert ("--allowed-hosts" in made.json().get("detail", "")) == (host in REFUSED)


def test_a_rebound_name_gets_no_socket(server):
    with Api(server.url) as api:
        code = api.lobby()[0].code

    with tcp(server) as wire, pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://evil.test/t/{code}/ws", sock=wire, origin="http://evil.test")
