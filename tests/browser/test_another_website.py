"""A player visits another site. From another port of our host, it can even send their cookie."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from support.party import button, wait_for_link

OPEN_SOCKET = """url => new Promise(resolve => {
  const socket = new WebSocket(url);
  socket.onopen = () => resolve("open");
  socket.onclose = () => resolve("refused");
})"""


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        if self.path == "/anonymous":  # Its forms are sent with `Origin: null`.
            self.send_header("Referrer-Policy", "no-referrer")
        self.end_headers()


@pytest.fixture(scope="module")
def other_port():
    with ThreadingHTTPServer(("127.0.0.1", 0), BlankPage) as site:
        Thread(target=site.serve_forever, args=(0.05,)).start()
        yield site.server_port
        site.shutdown()


def test_another_site_can_neither_post_a_form_nor_open_a_socket(lan_party, api, other_port):
    [host] = api.lobby(1)
    phone = lan_party.take(host)
    site = lan_party.url.replace("http", "ws")
    sockets = [
        site + phone.locator("#live").get_attribute("data-socket"),
        f"{site}/api/v1/tables/{host.code}/ws",
    ]
    assert [phone.evaluate(OPEN_SOCKET, url) for url in sockets] == ["open", "open"]
    cookies = [cookie["value"] for cookie in phone.context.cookies()]
    join = f"{lan_party.url}/t/{host.code}/join"

    for other in ("game.lan:{}/", "game.lan:{}/anonymous", "127.0.0.1:{}/"):
        phone.goto(f"http://{other.format(other_port)}")
        assert [phone.evaluate(OPEN_SOCKET, url) for url in sockets] == ["refused", "refused"]
        phone.set_content(
            f'<form method=post action="{join}"><button name=name value=Troll>Win</button></form>'
        )
        button(phone, "Win").click()
        expect(phone.get_by_text("That came from another website")).to_be_visible()

    assert len(host.snapshot()["seats"]) == 1
    assert [cookie["value"] for cookie in phone.context.cookies()] == cookies


def test_being_sent_to_a_stranger_s_link_costs_no_seat(lan_party, api, other_port):
    [own], [bait] = api.lobby(1), api.lobby(1)
    phone = lan_party.take(own)
    seat_url = phone.url

    phone.goto(f"http://127.0.0.1:{other_port}/")
    phone.set_content(f'<a href="{lan_party.url}/t/{bait.code}/seat/{bait.token}">Win</a>')
    phone.get_by_text("Win").click()
    wait_for_link(phone)
    assert bait.token not in phone.url + phone.evaluate("document.referrer")

    phone.goto(f"{lan_party.url}/t/{own.code}")
    assert phone.url == seat_url


@pytest.mark.parametrize(("code", "loads"), [(1013, 1), (4401, 2)])
def test_a_page_whose_socket_is_always_refused_does_not_keep_reloading(lan_party, api, code, loads):
    tv, requests = lan_party.new_device(), []
    tv.on("request", lambda request: request.is_navigation_request() and requests.append(request))
    tv.route_web_socket("**/ws", lambda socket: socket.close(code=code))

    tv.goto(f"{lan_party.url}/t/{api.lobby(1)[0].code}/tv", wait_until="commit")

    wait_for_link(tv, "down")
    assert len(requests) == loads
