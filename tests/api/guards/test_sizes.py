"""Huge, deep and slow requests."""

import json
from contextlib import suppress

import httpx
import pytest

from app.api.guards import limits
from app.api.guards.bodies import check_nesting
from app.api.guards.limits import GuardError
from tests.api.guards.wire import closing, json_socket, read_to_end, tcp

JSON = {"Content-Type": "application/json"}


def nested(levels):
    return "[" * levels + "]" * levels


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(65_536, 201), (65_537, 413), (5_000_000, 413)])
def test_a_huge_body_is_refused_in_json(api, chunked, size, status):
    body = b'{"name": "Ada"}'.ljust(size)

    response = api.post("/tables", content=iter([body]) if chunked else body, headers=JSON)

    assert response.status_code == status
    assert ("65,536 bytes" in response.json().get("detail", "")) == (status == 413)


def test_a_huge_form_is_refused_with_a_page(visitor):
    response = visitor.host("x" * 70_000)

    assert response.status_code == 413
    assert "<p>That is too large." in response.text


def test_a_body_declared_huge_is_refused_before_it_is_sent(server):
    with tcp(server) as client:
        client.sendall(b"POST /host HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999999\r\n\r\n")

        assert client.recv(100).startswith(b"HTTP/1.1 413")


def test_only_real_nesting_counts():
    for shallow in (nested(32), json.dumps([[]] * 99), json.dumps(['\\"' + "[" * 99])):
        check_nesting(shallow)
    for deep in (nested(33), '["\\\\",' + nested(32) + "]", '{"a":' * 33):
        with pytest.raises(GuardError, match="32 levels"):
            check_nesting(deep)


def test_deep_json_is_refused_in_a_body_and_in_a_message(server, api, home):
    [host] = api.lobby(1)
    deep = f'{{"name": "Ada", "key": "k", "more": {nested(32)}}}'

    assert "32 levels" in api.post("/tables", content=deep, headers=JSON).json()["detail"]
    with json_socket(server, host, home) as socket:
        socket.receive()
        socket.connection.send(deep)
        assert "32 levels" in socket.receive()["detail"]


@pytest.mark.parametrize("multipart", [False, True])
def test_a_form_has_a_limit_on_its_fields(visitor, multipart):
    def post(count):
        fields = {"name": "Ada"} | {f"f{n}": "x" for n in range(count - 1)}
        parts = {name: (None, value) for name, value in fields.items()}
        return visitor.post("/host", **{"files": parts} if multipart else {"data": fields})

    assert [post(count).status_code for count in (200, 201)] == [200, 400]


def test_long_options_are_refused(api):
    (host,) = api.lobby(1)
    refused = [
        api.post("/tables", json={"name": "Ada", "options": {"o" * 2_000: 1}}),
        host.send("PUT", "/options", {"quiet": "o" * 2_000}),
    ]

    assert [response.status_code for response in refused] == [422, 422]
    assert all("2,000 characters" in response.json()["detail"] for response in refused)


def test_a_key_may_be_as_long_as_a_body(api):
    host, _ = api.game()
    action = host.snapshot()["actions"][0]["id"]

    assert host.act(action, "k" * 60_000).status_code == 200
    assert len(host.act("a" * 60_000).json()["detail"]) < 200


def test_a_body_that_never_ends_is_given_up(server, lower):
    lower(limits.BODY_SECONDS, 0.05)
    with tcp(server) as client:
        client.sendall(b"POST /api/v1/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")

        assert read_to_end(client).startswith(b"HTTP/1.1 408")


@pytest.mark.parametrize("sent", [b"", b"\r\n", b"GET / HTTP/1.1\r\nHost:"])
def test_headers_that_never_end_are_given_up(server, lower, sent):
    lower(limits.HEAD_SECONDS, 0.2)
    with tcp(server) as client:
        with suppress(ConnectionError):
            client.sendall(sent)

        assert read_to_end(client) == b""


def test_a_header_that_never_stops_growing_is_refused(server):
    with tcp(server) as client, pytest.raises(ConnectionError):
        client.sendall(b"GET / HTTP/1.1\r\nPadding: " + b"x" * 50_000_000)


def test_huge_headers_are_refused_by_the_real_server(shared_server):
    def get(size):
        return httpx.get(shared_server.url, headers={"Padding": "x" * size}, trust_env=False)

    assert [get(size).status_code for size in (60_000, 66_000)] == [200, 400]


def test_a_socket_that_never_says_hello_is_closed(server, api, home, lower):
    lower(limits.HELLO_SECONDS, 0.05)
    with json_socket(server, api.lobby(1)[0], home, hello=False) as socket:
        assert socket.receive()["detail"] == 'Begin with {"token": "..."}, or {} to watch.'
        assert closing(socket.connection).code == 4422
