"""Guessing, flooding and crowding."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from app.api.guards import limits
from support.json_client import Api, Seat, next_move
from support.waiting import eventually
from tests.api.guards.wire import closing, deaf_socket, dial, json_socket

ELSEWHERE = {"X-Forwarded-For": "192.0.2.1"}


def test_five_friends_with_four_tabs_each_meet_no_limit(server, api, home):
    seats, rng = api.game(5), Random(0)
    with ExitStack() as stack:
        screens = [*seats * 4, *[seats[0].spectator()] * 5]
        sockets = [stack.enter_context(json_socket(server, seat, home)) for seat in screens]
        for _ in range(10):
            seat, action = next_move(seats, rng)
            version = seat.act(action["id"]).raise_for_status().json()["version"]

        for socket in sockets:
            socket.until(lambda push: push["version"] == version, limit=30)


def test_requests_are_limited_by_address(api, visitor, lower):
    lower(limits.REQUESTS, 2)

    assert [visitor.get("/healthz").status_code for _ in range(3)] == [200, 200, 429]
    assert "too many requests" in api.get("/tables/XXXXX").json()["detail"]
    assert visitor.get("/").headers["Retry-After"] == "60"
    assert visitor.get("/healthz", headers=ELSEWHERE).status_code == 200


def test_costly_requests_run_out_without_stopping_play(api, visitor, lower):
    host, _ = api.game()
    lower(limits.COSTLY_REQUESTS, 2)

    for method, path in [("GET", "/hint"), ("POST", "/bots"), ("POST", "/seats")]:
        assert host.send(method, path, {"name": "Cy"}).status_code == 429
    for path in ("replay", "replay/0", "recap"):
        assert visitor.get(f"/t/{host.code}/{path}").status_code == 429
    assert host.act(host.snapshot()["actions"][0]["id"]).status_code == 200


def test_only_the_call_that_makes_a_rematch_counts_as_a_new_table(api, visitor, lower):
    lower(limits.NEW_TABLES, 2)
    seats, rng = api.game(tokens_needed=1), Random(0)
    assert seats[0].send("POST", "/rematch").status_code == 409
    while move := next_move(seats, rng):
        move[0].act(move[1]["id"])

    assert [seat.send("POST", "/rematch").status_code for seat in seats] == [200, 200]
    assert visitor.host().status_code == 429


def test_wrong_tokens_count_as_guesses(server, api, visitor, home, lower):
    lower(limits.WRONG_GUESSES, 3)
    guesser = Seat(api, api.lobby(1)[0].code, "guess")

    assert [guesser.send("GET").status_code, visitor.take(guesser).status_code] == [401, 401]
    with json_socket(server, guesser, home) as socket:
        assert closing(socket.connection).code == 4401
    assert guesser.send("GET").status_code == 429


def test_guesses_sent_at_once_get_no_more_answers(api, lower):
    lower(limits.WRONG_GUESSES, 3)
    with ThreadPoolExecutor(10) as pool:
        answers = pool.map(lambda _: api.get("/tables/DHJKM").status_code, range(10))

        assert sorted(answers) == [404] * 3 + [429] * 7


def test_a_guesser_learns_nothing_and_its_neighbours_keep_their_seats(
    server, api, visitor, home, lower
):
    lower(limits.WRONG_GUESSES, 1)
    (host, guest), [other] = api.lobby(), api.lobby(1)
    page = visitor.take(guest)
    api.get("/tables/DHJKM")

    for token in (None, host.token):
        answers = [Seat(api, code, token).send("GET") for code in (other.code, "DHJKM")]
        assert [answer.status_code for answer in answers] == [429, 429]
        assert answers[0].text == answers[1].text
    assert visitor.get(f"/t/{other.code}").status_code == 429

    assert visitor.get(page.url).status_code == host.send("GET").status_code == 200
    with json_socket(server, host, home) as socket:
        assert socket.receive()["seat"] == 0


@pytest.mark.parametrize("path", ["/t/{}/ws", "/api/v1/tables/{}/ws"])
def test_a_flood_closes_its_own_socket_only(server, api, home, path):
    [host] = api.lobby(1)
    with (
        json_socket(server, host, home) as calm,
        dial(server, path.format(host.code), home) as wild,
    ):
        with suppress(ConnectionClosed):
            for _ in range(1_500):
                wild.send("{}")
        closed = closing(wild)

        assert closed.code == 1013
        assert "1,200 messages" in closed.reason
        host.send("POST", "/bots")
        calm.until(lambda push: len(push.get("seats", [])) == 2)


def test_new_sockets_do_not_renew_an_address_s_messages(server, api, home, lower):
    [host] = api.lobby(1)
    lower(limits.REQUESTS, 3)
    with json_socket(server, host, home) as socket:
        socket.send({})
        socket.send({})

        assert "too many requests" in closing(socket.connection).reason


@pytest.mark.parametrize(
    "limit", [limits.ADDRESS_SOCKETS, limits.SERVER_SOCKETS], ids=["address", "server"]
)
def test_silent_sockets_count_and_give_their_places_back(server, api, home, lower, limit):
    eventually(lambda: not server.server_state.tasks)
    lower(limit, 1)
    [host] = api.lobby(1)

    def first_message(address):
        with json_socket(server, host, address) as socket:
            return socket.receive()

    with json_socket(server, host, home, hello=False):
        assert first_message(home) == {"key": None, "detail": limit.reason}
        assert ("version" in first_message(ELSEWHERE)) == (limit is limits.ADDRESS_SOCKETS)
        with dial(server, f"/t/{host.code}/ws", home) as page:
            assert closing(page).code == 1013
    eventually(lambda: "version" in first_message(home))


def test_a_full_gallery_keeps_no_player_out(server, api, home, lower):
    lower(limits.SPECTATORS, 1)
    [host] = api.lobby(1)
    with json_socket(server, host.spectator(), home) as tv:
        tv.receive()

        with dial(server, f"/t/{host.code}/ws", home) as late:
            assert "spectators" in closing(late).reason
        with json_socket(server, host, home) as phone:
            assert phone.receive()["seat"] == 0


def test_a_seat_s_dead_socket_gives_way_to_its_new_one(server, api, home, lower):
    lower(limits.SEAT_SOCKETS, 1)
    [host] = api.lobby(1)
    with deaf_socket(server, host) as dead:
        eventually(lambda: host.snapshot()["seats"][0]["connected"])

        with json_socket(server, host, home) as phone:
            assert phone.receive()["seat"] == 0
            unread = bytearray()
            eventually(lambda: unread.extend(dead.recv(4096)) or b"newer screens" in unread)


def test_the_flag_lifts_the_counts_but_not_the_sizes(shared_server):
    with Api(shared_server.url) as api, ExitStack() as stack:
        [host] = api.lobby(1)
        tabs = [stack.enter_context(host.socket()) for _ in range(21)]
        for tab in tabs:
            tab.receive()
        for key in range(1_201):
            tabs[0].connection.send(json.dumps({"key": str(key)}))

        tabs[0].until(lambda refusal: refusal.get("key") == "1200", limit=1_300)
        assert api.post("/tables", json={"name": "x" * 70_000}).status_code == 413
