"""Pages whose sockets are refused, hang or keep breaking play on over plain HTTP."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from support.flagship_phone import HIT, move
from support.party import button, wait_for_link


def pipe(source, sink):
    with suppress(OSError):
        while chunk := source.recv(65536):
            if b"upgrade: websocket" in chunk.lower():
                source.sendall(b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n")
                break
            sink.sendall(chunk)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def party(party_at, rigged_server):
    """It is behind a proxy that refuses every upgrade."""

    class Handler(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", rigged_server.port)) as server:
                Thread(target=pipe, args=(server, self.request), daemon=True).start()
                pipe(self.request, server)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.daemon_threads = True
        Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        yield party_at(f"http://game.lan:{proxy.server_address[1]}")
        proxy.shutdown()


def test_a_game_is_played_to_its_end_with_every_upgrade_refused(party, rigged_api):
    party.gather(["Gloop", "Tiny"])
    host = party.phones[0]
    host.get_by_label("Tokens").select_option("1")
    expect(party.tv.locator("#options")).to_contain_text(": 1")
    party.start()

    button(host, "Hint").tap()
    expect(host.locator(".hint")).to_be_visible()
    host.locator(HIT).tap()
    expect(host.locator("dialog[open] .preview")).to_contain_text("What will happen")
    button(host, "Close").tap()
    party.play_until(party.is_over)

    expect(host.locator("#ending")).to_contain_text("The kaijus win in round")
    assert [error for error in party.errors if "WebSocket" not in error] == []


def test_someone_who_leaves_is_told_that_they_left(party, rigged_api):
    _, bo = rigged_api.lobby()
    phone = party.take(bo)

    phone.locator('[data-sends*="remove"]').dispatch_event("click")

    expect(phone.locator("#left")).to_contain_text("You left the table")


def test_a_stream_that_has_run_its_time_is_followed_by_another_at_once(party, rigged_api):
    mine, friend = rigged_api.game()
    phone = party.new_device()
    phone.clock.install(time=0)
    phone.clock.pause_at(5)  # So no retry can come to its help.
    phone.route("**/stream?*", lambda route: route.fulfill(body="data: 1000\n\n"), times=1)

    move(party.take(mine, phone), friend, "pass")


def test_a_socket_that_never_opens_is_given_up(rigged_party, rigged_api):
    mine, friend = rigged_api.game()
    phone = rigged_party.new_device()
    phone.clock.install()
    phone.add_init_script("window.WebSocket = class { close() {} }")
    phone.goto(f"{rigged_party.url}/t/{mine.code}/seat/{mine.token}")

    phone.clock.fast_forward("00:06")

    wait_for_link(phone)
    move(phone, friend, "pass")


def test_sockets_that_keep_breaking_are_given_up(rigged_party, rigged_api):
    mine, friend = rigged_api.game()
    phone, sockets = rigged_party.new_device(), []
    phone.route_web_socket("**/ws?*", lambda end: (end.connect_to_server(), sockets.append(end)))
    rigged_party.take(mine, phone)

    for _ in range(2):
        sockets[-1].close(code=1002)
        wait_for_link(phone, "down")
        wait_for_link(phone)

    move(phone, friend, "pass")
    assert len(sockets) == 2
