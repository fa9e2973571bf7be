"""Forwarded headers count only from a trusted proxy. The other addresses here are only text."""

from ipaddress import ip_address, ip_network

import httpx
import pytest

from app.server.serving import in_both_notations
from support.live_server import LiveServer


@pytest.mark.parametrize(
    ("flags", "believed"), [([], True), (["--trusted-proxies=192.0.2.0/24"], False)]
)
def test_loopback_is_believed_unless_others_are_named(tmp_path, flags, believed):
    with (
        LiveServer(tmp_path, *flags) as server,
        httpx.Client(base_url=server.url, trust_env=False) as proxy,
    ):

        def guess(address):
            return proxy.get("/api/v1/tables/22222", headers={"X-Forwarded-For": address})

        home = proxy.get("/", headers={"X-Forwarded-Proto": "https"})
        assert any(guess("198.51.100.1").status_code == 429 for _ in range(1000))

        assert guess("198.51.100.2").status_code == (404 if believed else 429)
        assert guess("198.51.100.2, 198.51.100.1").status_code == 429
        assert ("Secure" in home.headers["Set-Cookie"]) == believed


@pytest.mark.parametrize(
    ("client", "trusted"),
    [("10.1.2.3", True), ("::ffff:10.1.2.3", True), ("::ffff:10.2.0.0", False), ("::1", False)],
)
def test_an_ipv4_proxy_is_known_on_an_ipv6_socket(client, trusted):
    networks = map(ip_network, in_both_notations([ip_network("10.1.0.0/16")]))

    assert any(ip_address(client) in network for network in networks) == trusted
