import json
import sqlite3
from contextlib import closing
from random import Random

import httpx

from support.json_client import Api, next_move
from support.live_server import LiveServer

DECKS = ("skill_deck", "plot_deck", "champion_deck")


def database(server):
    return closing(sqlite3.connect(server.data_dir / "kaijus.db", isolation_level=None))


def saved_state(server, code):
    query = "SELECT state FROM versions WHERE code = ? ORDER BY version DESC LIMIT 1"
    with database(server) as db:
        return json.loads(db.execute(query, [code]).fetchone()[0])


def everything_sent(server, seats):
    tv = httpx.get(f"{server.url}/t/{seats[0].code}/tv", trust_env=False).raise_for_status()
    return [tv.text, *(seat.send("GET").text for seat in [*seats, seats[0].spectator()])]


def test_another_seed_and_deck_order_change_no_byte_that_is_sent(tmp_path):
    rng = Random(0)
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        tables = [api.game(3) for _ in range(4)]
        for number, seats in enumerate(tables):
            for _ in range(number * 7):
                if move := next_move(seats, rng):
                    move[0].act(move[1]["id"])
        before = [everything_sent(server, seats) for seats in tables]

        server.stop()
        for seats in tables:
            state = saved_state(server, seats[0].code)
            state |= {deck: state[deck][::-1] for deck in DECKS}
            state["chance"]["seed"] = "another seed"
            with database(server) as db:
                db.execute(
                    "UPDATE versions SET state = ? WHERE code = ?",
                    [json.dumps(state).encode(), seats[0].code],
                )
        server.start()

        assert [everything_sent(server, seats) for seats in tables] == before


def test_tokens_and_cookies_are_neither_stored_nor_logged(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        host, _ = api.game()
        opened = httpx.get(f"{server.url}/t/{host.code}/seat/{host.token}", trust_env=False)
        [cookie] = opened.cookies.values()
        with host.socket() as socket:
            socket.receive()

    kept = server.output + (server.data_dir / "kaijus.db").read_bytes().decode("latin-1")
    assert host.code in kept
    assert host.token not in kept
    assert cookie not in kept
