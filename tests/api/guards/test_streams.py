"""A page's stream is held to what its socket is."""

import json

import pytest

from app.api import streams
from app.api.guards import limits


def events_of(answer):
    return [line.removeprefix("data: ") for line in answer.text.split("\n\n")[:-1]]


@pytest.fixture(autouse=True)
def brief_streams(monkeypatch):
    monkeypatch.setattr(streams, "STREAM_SECONDS", 0.3)
    monkeypatch.setattr(streams, "OVERLAP_SECONDS", 0.05)


def test_it_ends_by_itself_so_that_a_dead_phone_is_noticed(api, visitor):
    ada, _ = api.lobby()
    query = visitor.take(ada).url.query.decode()

    first, *_, last = events_of(visitor.post(f"/t/{ada.code}/stream?{query}"))

    assert "screen" in json.loads(first)
    assert last == "1000"
    assert not ada.snapshot()["seats"][0]["connected"]


def test_another_seats_stream_and_commands_are_refused(api, visitor):
    ada, _ = api.lobby()
    query = visitor.take(ada).url.query.decode()
    visitor.cookies.clear()

    assert events_of(visitor.post(f"/t/{ada.code}/stream?{query}")) == ["4401"]
    assert visitor.post(f"/t/{ada.code}/command?{query}", json={"do": "start"}).status_code == 401
    assert ada.snapshot()["status"] == "lobby"


def test_it_counts_as_a_socket(api, visitor, lower):
    ada, _ = api.lobby()
    lower(limits.ADDRESS_SOCKETS, 0)

    assert visitor.post(f"/t/{ada.code}/stream").status_code == 429


@pytest.mark.parametrize(
    ("host", "allowed"),
    [("game.lan:80", "connect-src 'self' ws://game.lan:80 wss://game.lan:80"), ("a; b", None)],
)
def test_the_policy_names_the_socket_for_an_older_safari(visitor, host, allowed):
    policy = visitor.get("/", headers={"Host": host}).headers["Content-Security-Policy"]

    assert policy.split("; ")[4:] == ([allowed] if allowed else [])
