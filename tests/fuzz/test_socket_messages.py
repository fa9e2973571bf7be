"""Whatever comes down a socket, it is answered and the table goes on."""

import json
from typing import get_args

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.api.pages.commands import Message, read_message
from app.engine.space.options import Options
from app.tables.errors import BadInputError
from support.json_client import Socket
from support.sampling import SCALARS, json_values, sample
from support.visitor import Visitor

ANY_JSON = json_values()
NOISE = st.one_of(
    st.text(),
    st.binary(),
    ANY_JSON.map(json.dumps),
    st.sampled_from(['{"x":' + "[" * 8_000, '{"x":' * 3_000, '{"seen":' + "9" * 9_000 + "}"]),
)
KNOWN_WORDS = [*Options.model_fields, "easy", "undo:3", "undo:x", "pass"]


def messages(shapes):
    """Mostly messages of the right shape, which get further than noise does."""
    well_formed = shapes.map(json.dumps)
    one = st.integers(0, 3).flatmap(lambda roll: well_formed if roll else NOISE)
    return st.lists(one.filter(lambda message: len(message) < 16_000), min_size=8, max_size=20)


def commands(words):
    """Every command of the union, each field with a likely value or with anything at all."""

    def values(kind):
        if kind is str:
            return st.sampled_from(words)
        return st.from_type(kind) | st.sampled_from([1, 30, 60])

    def shape(command, wild):
        tag = {"do": st.just(command.__struct_config__.tag)}
        fields = msgspec.structs.fields(command)
        return st.fixed_dictionaries(
            tag | {f.name: SCALARS if wild else values(f.type) for f in fields}
        )

    return st.one_of(
        shape(command, wild) for command in get_args(Message) for wild in (False, True)
    )


def action_ids(seats):
    """Padded to one length, because Hypothesis needs the same choices from every deal."""
    ids = [action["id"] for seat in seats for action in seat.snapshot()["actions"]] or ["none"]
    return (ids * 8)[:8]


def is_unreadable(message):
    try:
        read_message(message if isinstance(message, str) else message.decode(errors="replace"))
    except BadInputError:
        return True
    return False


@pytest.fixture
def visitor(fuzzed_server):
    with Visitor(fuzzed_server.url) as visitor:
        yield visitor


@sample(20)
@given(data=st.data(), started=st.booleans(), seat=st.integers(0, 1))
def test_a_page_s_socket_takes_any_messages(api, visitor, data, started, seat):
    seats = api.game() if started else api.lobby()
    pages = [visitor.take(each) for each in seats]
    players = [page.url.params["player"] for page in pages]
    sent = data.draw(messages(commands([*players * 4, *action_ids(seats), *KNOWN_WORDS])))
    sent.append("The end")

    with visitor.socket(pages[seat]) as socket:
        try:
            for message in sent:
                socket.connection.send(message)
            for _ in filter(is_unreadable, sent):
                socket.until("t read that", limit=100)
        except ConnectionClosed as closed:
            assert closed.rcvd.code == 4401  # noqa: PT017 (a player may remove themselves)

    assert seats[0].spectator().send("GET").status_code == 200


@sample(20)
@given(data=st.data(), started=st.booleans(), watching=st.booleans())
def test_the_json_socket_takes_any_messages(api, data, started, watching):
    seats = api.game() if started else api.lobby()
    action = st.sampled_from([*action_ids(seats[:1]), *KNOWN_WORDS]) | SCALARS
    sent = data.draw(
        messages(st.fixed_dictionaries({"action": action, "key": st.text() | SCALARS}))
    )

    with (seats[0].spectator() if watching else seats[0]).socket() as socket:
        for message in sent:
            socket.connection.send(message)
        socket.send({"key": "The end"})

        socket.until(lambda reply: reply.get("key") == "The end", limit=100)


@sample(40)
@given(hello=NOISE | st.fixed_dictionaries({"token": SCALARS}).map(json.dumps))
def test_any_hello_gets_a_snapshot_or_a_reason(api, hello):
    url = f"{api.base_url.copy_with(scheme='ws')}tables/{api.lobby(1)[0].code}/ws"
    with connect(url, proxy=None) as connection:
        connection.send(hello[:16_000])

        assert {"version", "detail"} & set(Socket(connection).receive())
