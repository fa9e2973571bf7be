from contextlib import ExitStack
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from support.json_client import Seat, forward, next_move
from support.visitor import Visitor


def is_refusal(message):
    return "detail" in message


def test_the_first_answer_is_the_snapshot(api):
    host, _ = api.game()

    with host.socket() as socket:
        assert socket.receive() == host.snapshot()


def test_only_a_pages_socket_is_compressed(api, shared_server):
    [host] = api.lobby(1)
    url = f"ws://127.0.0.1:{shared_server.port}/t/{host.code}/ws"

    with host.socket() as script, connect(url, proxy=None) as page:
        assert script.connection.protocol.extensions == []
        assert [each.name for each in page.protocol.extensions] == ["permessage-deflate"]


def test_an_iphones_socket_is_not_compressed(api, shared_server):
    [host] = api.lobby(1)
    url = f"ws://127.0.0.1:{shared_server.port}/t/{host.code}/ws"
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5) AppleWebKit/605.1.15 CriOS/140 Safari/604.1"

    with connect(url, proxy=None, user_agent_header=agent) as page:
        assert page.protocol.extensions == []


def test_a_push_has_the_essentials_and_only_what_changed(api):
    [host] = api.lobby(1)
    with host.spectator().socket() as tv:
        version = tv.receive()["version"]
        host.send("POST", "/bots")

        push = tv.until(lambda push: push["version"] > version)

    assert set(push) == {"version", "status", "actions", "seats"}


def test_presence_is_pushed_without_a_new_version(api):
    host, guest = api.lobby()
    with host.spectator().socket() as tv:
        version = tv.receive()["version"]
        with guest.socket():
            arrived = tv.until(lambda push: "seats" in push)
        left = tv.until(lambda push: "seats" in push)

    assert [push["seats"][1]["connected"] for push in (arrived, left)] == [True, False]
    assert left["version"] == version


@pytest.mark.parametrize(("code", "token", "closed"), [(None, "guess", 4401), ("NO", None, 4404)])
def test_a_wrong_token_or_code_gets_a_reason_and_is_closed(api, code, token, closed):
    [host] = api.lobby(1)

    with Seat(api, code or host.code, token).socket() as socket:
        assert is_refusal(socket.receive())
        with pytest.raises(ConnectionClosed) as closing:
            socket.receive()

    assert closing.value.rcvd.code == closed


def test_a_player_who_loses_their_seat_gets_a_reason_and_is_closed(api, shared_server):
    host, troll = api.game()
    with Visitor(shared_server.url) as visitor, troll.socket() as socket:
        socket.receive()
        with visitor.socket(visitor.take(host)) as page:
            page.send(do="remove", player=visitor.take(troll).url.params["player"])

            assert "no longer have a seat" in socket.until(is_refusal)["detail"]
        with pytest.raises(ConnectionClosed) as closing:
            socket.receive()

    assert closing.value.rcvd.code == 4401


def test_refusals_carry_their_key_and_leave_the_socket_open(api):
    seat, action = next_move(api.game(), Random(0))
    with seat.socket() as socket:
        version = socket.receive()["version"]
        for message, key in [
            ('{"action": "win-at-once", "key": "a"}', "a"),
            ('{"action": 7, "key": "b"}', "b"),
            ('{"action": "pass"}', None),
            ("[]", None),
            ("{", None),
            ("", None),
            (b"\xff", None),
            ('{"deep": ' + "[" * 9000, None),
        ]:
            socket.connection.send(message)
            assert socket.until(is_refusal)["key"] == key

        socket.send({"action": action["id"], "key": "c"})
        assert socket.until(lambda push: push["version"] > version)["version"] == version + 1


def test_a_spectator_cannot_move(api):
    seat, action = next_move(api.game(), Random(0))
    with seat.spectator().socket() as tv:
        tv.send({"action": action["id"], "key": "k"})

        assert "watching" in tv.until(is_refusal)["detail"]


def test_a_move_sent_twice_counts_once(api):
    seat, action = next_move(api.game(), Random(0))
    with seat.socket() as socket:
        version = socket.receive()["version"]
        for key in ("k", "k"):
            socket.send({"action": action["id"], "key": key})
        socket.send({"action": "win-at-once", "key": "last"})

        assert socket.until(is_refusal)["key"] == "last"
    assert seat.snapshot()["version"] == version + 1


def test_an_oversized_message_closes_the_socket(api):
    [host] = api.lobby(1)
    with host.socket() as socket:
        socket.receive()
        socket.send({"action": "x" * 20_000, "key": "k"})

        with pytest.raises(ConnectionClosed):
            socket.until(is_refusal)


def test_over_a_whole_game_the_pushes_add_up_to_the_snapshot(api):
    host, guest = api.game()
    seats, rng = [host, host, guest, host.spectator()], Random(0)  # The host has two tabs open.
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket()) for seat in seats]
        screens = [socket.receive() for socket in sockets]

        while movers := [n for n, screen in enumerate(screens) if forward(screen)]:
            mover = rng.choice(movers)
            version = screens[mover]["version"]
            action = rng.choice(forward(screens[mover]))
            sockets[mover].send({"action": action["id"], "key": str(version)})
            for socket, screen in zip(sockets, screens, strict=True):
                while screen["version"] == version:
                    push = socket.receive()
                    assert not is_refusal(push)
                    screen |= push | {"log": screen["log"] + push.get("log", [])}

        for seat, screen in zip(seats, screens, strict=True):
            snapshot = seat.snapshot()
            assert snapshot["status"] in ("won", "lost")
            assert screen | {"log": screen["log"][-len(snapshot["log"]) :]} == snapshot
