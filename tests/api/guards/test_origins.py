"""Other websites, cookies and headers, on a server published under a sub-path."""

import re
from unittest.mock import Mock

import pytest
from websockets.exceptions import InvalidStatus

from app.tables.credentials import digest
from app.tables.registry import Tables
from support.json_client import Seat
from tests.api.guards.wire import dial, read_to_end, tcp


@pytest.fixture(scope="module")
def public_url():
    return "https://example.org/games"


@pytest.mark.parametrize(
    ("host", "origin", "own"),
    [
        ("game.lan:8000", None, True),
        ("game.lan:8000", "http://game.lan:8000", True),
        ("Game.Lan:80", "http://game.lan", True),
        ("[::1]:8000", "http://[::1]:8000", True),
        ("game.lan", "https://game.lan", True),
        ("127.0.0.1:8000", "https://example.org", True),
        ("127.0.0.1:8000", "http://example.org", False),
        ("127.0.0.1:8000", "https://example.org:8443", False),
        ("127.0.0.1:8000", "https://example.org.evil.test", False),
        ("game.lan:8000", "http://game.lan:8001", False),
        ("game.lan:8000", "http://game.lan", False),
        ("game.lan:8000", "http://game.lan:port", False),
        ("game.lan:8000", "http://[", False),
        ("game.lan:8000", "null", False),
        ("game.lan:8000", "", False),
        ("null", "null", False),
    ],
)
def test_only_our_own_pages_and_scripts_may_post(api, visitor, host, origin, own):
    headers = {"Host": host} | ({} if origin is None else {"Origin": origin})

    by_json = api.post("/tables", json={"name": "Ada"}, headers=headers)
    by_form = visitor.post("/host", data={"name": "Ada"}, headers=headers, follow_redirects=False)

    assert (by_json.status_code, by_form.status_code) == ((201, 303) if own else (403, 403))
    assert ("Set-Cookie" in by_form.headers) == own


def test_the_plain_http_twin_of_an_https_site_is_another_site(api):
    headers = {"Host": "game.lan", "Origin": "http://game.lan", "X-Forwarded-Proto": "https"}

    assert "another website" in api.post("/tables", headers=headers).json()["detail"]


@pytest.mark.parametrize("path", ["/t/{}/ws", "/api/v1/tables/{}/ws"])
@pytest.mark.parametrize("origin", ["null", "http://127.0.0.1:1", "https://evil.test"])
def test_another_site_gets_no_socket(server, api, path, origin):
    with pytest.raises(InvalidStatus, match="403"):
        dial(server, path.format(api.lobby(1)[0].code), {"Origin": origin}).__enter__()


@pytest.mark.parametrize(("use", "status"), [("document", 303), ("image", 403), ("iframe", 403)])
def test_another_site_may_link_to_a_seat_but_not_open_it_unseen(api, visitor, use, status):
    [host] = api.lobby(1)
    visitor.headers.update({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use})
    visitor.follow_redirects = False

    assert visitor.take(host).status_code == status


@pytest.mark.parametrize("planted", ["1", "a" * 31, "a" * 33, "a" * 31 + "!"])
def test_a_cookie_that_is_not_ours_is_replaced(visitor, planted):
    cookie = visitor.get("/", headers={"Cookie": f"kaijus={planted}"}).headers["Set-Cookie"]

    assert re.match(r"kaijus=[\w-]{32};", cookie)
    assert f"={planted};" not in cookie


@pytest.mark.parametrize(
    ("headers", "secure"),
    [
        ({"X-Forwarded-Proto": "https"}, True),
        ({"Host": "example.org"}, True),
        ({"Origin": "https://example.org"}, True),
        ({"Host": "game.lan:8000"}, False),
    ],
)
def test_the_cookie_is_secure_when_it_can_be(visitor, headers, secure):
    flags = set(visitor.get("/", headers=headers).headers["Set-Cookie"].split("; "))

    assert flags >= {"HttpOnly", "SameSite=lax", "Path=/games"}
    assert ("Secure" in flags) == secure


def test_every_kind_of_answer_has_the_headers_and_no_secret(api, visitor, monkeypatch):
    host, guest = api.lobby()
    visitor.follow_redirects = False
    answers = [visitor.get("/games/"), visitor.take(host)]
    secrets = [host.token, guest.token, visitor.cookies["kaijus"]]
    visitor.headers.update({"Cookie": f"kaijus={secrets[-1]}", "Connection": "close"})
    stranger = Seat(api, api.lobby(1)[0].code, host.token)
    answers += [
        visitor.get("/healthz"),
        visitor.get("/rules/"),
        visitor.take(stranger),
        visitor.take(Seat(api, "NO", host.token)),
        visitor.put(f"/t/{host.code}/seat/{host.token}"),
        visitor.post("/host", headers={"Origin": "null"}),
        visitor.host("x" * 70_000),
        stranger.send("GET"),
        guest.send("POST", "/start"),
        host.send("POST", "/actions", {"action": [host.token]}),
        host.send("GET", "/nowhere"),
    ]
    monkeypatch.setattr(Tables, "open", Mock(side_effect=KeyError(*secrets)))
    answers += [visitor.take(host), host.send("GET")]

    statuses = {answer.status_code for answer in answers}
    assert statuses == {200, 303, 307, 401, 403, 404, 405, 413, 422, 500}
    assert 'href="/games/"' in answers[-2].text
    for answer in answers:
        assert answer.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert answer.headers["Referrer-Policy"] == "same-origin"
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
        assert answer.headers["X-Frame-Options"] == "SAMEORIGIN"
        assert answer.headers["Cache-Control"] == "no-store"
        assert not any(s in answer.text or digest(s) in answer.text for s in secrets)


def test_static_files_keep_their_own_caching(visitor):
    icon = visitor.get(re.search(r'rel="icon" href="([^"]+)"', visitor.get("/").text)[1])

    assert icon.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert icon.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    "head",
    [
        b"GET /?\xff HTTP/1.1\r\nHost: x",
        b"GET /rules/?\xff HTTP/1.1\r\nHost: x",
        b"GET /t/%ff%00/seat/%ed%a0%80 HTTP/1.1\r\nHost: x",
        b'GET / HTTP/1.1\r\nHost: [\xff\r\nCookie: kaijus=\xff"; =',
        b"GET / HTTP/1.0",
        b"OPTIONS * HTTP/1.1\r\nHost: x",
        b"POST /host HTTP/1.1\r\nHost: x\r\nContent-Type: multipart/form-data",
    ],
)
def test_an_odd_request_is_no_crash(server, head):
    with tcp(server) as client:
        client.sendall(head + b"\r\nConnection: close\r\n\r\n")

        assert re.match(rb"HTTP/1.1 [234]", read_to_end(client))
