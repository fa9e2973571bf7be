"""The manual's reverse proxy: HTTPS, under a sub-path."""

import httpx
import pytest
from playwright.sync_api import expect

from support.json_client import Api
from support.live_server import LiveServer
from support.nginx import find_nginx, nginx, reserved_port
from support.party import Party, wait_for_link

pytestmark = pytest.mark.skipif(not find_nginx(), reason="This needs nginx to be installed.")

ADDRESSES = "all => all.map((e) => e.href ?? e.src ?? e.action)"


@pytest.fixture
def port():
    with reserved_port() as port:
        yield port


@pytest.fixture
def server(tmp_path, port):
    with (
        LiveServer(tmp_path, f"--public-url=https://game.lan:{port}/games") as server,
        nginx(tmp_path, "game.lan", port, server.port),
    ):
        yield server


def test_a_party_plays_through_nginx_and_its_logs_hold_no_private_link(
    browser, server, port, tmp_path
):
    site = f"https://game.lan:{port}/games"
    party = Party(browser, site, ignore_https_errors=True, reduced_motion="reduce")
    party.gather(["Gloop", "Lady Smash"])
    host = party.phones[0]
    expect(host.locator(".qr")).to_have_attribute(
        "aria-label", f"QR code for {site}/t/{party.code}"
    )
    [cookie] = host.context.cookies()
    assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (True, True, "/games")

    party.start()
    for _ in range(2):
        party.move()

    with Api(server.url) as api:
        created = api.post("/tables", json={"name": "Ada"}).json()
    visitor, answers, sockets = party.new_device(), [], []
    visitor.on("response", lambda answer: answers.append((answer.url, answer.status)))
    visitor.on("websocket", lambda socket: sockets.append(socket.url))
    visitor.goto(created["url"])
    wait_for_link(visitor)
    assert visitor.url.startswith(f"{site}/t/{created['code']}?")
    assert sockets[0].startswith(f"wss://game.lan:{port}/games/")
    visitor.goto(f"{site}/rules/")
    assert visitor.url == f"{site}/rules"
    visitor.goto(site)
    assert [(url, status) for url, status in answers if status >= 400] == []
    links = [url for url, _ in answers]
    for page in (visitor, host, party.tv):
        links += page.locator("a[href], link[href], script[src], form[action]").evaluate_all(
            ADDRESSES
        )
    credits = ("https://game-icons.net/", "https://creativecommons.org/")
    assert [link for link in links if not link.startswith((site, "data:", *credits))] == []
    assert party.errors == []
    for context in browser.contexts:
        context.close()

    # nginx quotes a request in its error log when it can't serve it.
    server.kill()
    path = httpx.URL(created["url"]).path
    with httpx.Client(verify=False, trust_env=False) as client:
        assert client.get(f"https://127.0.0.1:{port}{path}").status_code == 502
        assert client.get(f"https://127.0.0.1:{port}/typo{path}").status_code == 404
        assert client.get(f"http://127.0.0.1:{port}{path}").status_code == 400
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert " 502 " in logs
    assert created["token"] not in logs
    assert cookie["value"] not in logs
