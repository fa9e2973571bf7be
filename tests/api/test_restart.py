import gzip
import json
from random import Random

from support.json_client import Api, Seat, next_move
from support.live_server import ROOT, LiveServer

QUESTIONS = ("answer", "team", "ask", "vote")
FIXTURE = ROOT / "tests" / "formats" / "2"


def reach_a_question(api, rng):
    """Return the seats of a game that is waiting in the middle of a card, and its last move."""
    for _ in range(20):
        seats, last = api.game(3), None
        while move := next_move(seats, rng):
            seat, action = move
            if last and action["kind"] in QUESTIONS:
                return seats, last
            last = (seat, action["id"], str(rng.random()))
            seat.act(*last[1:]).raise_for_status()
    raise AssertionError("No card asked anything in 20 games")


def cast_one_vote(api):
    """Return the same for the fixture's game, since few random games come to a vote."""
    table = json.loads((FIXTURE / "tables.json").read_text())["mid-card"]
    seats = [Seat(api, table["code"], token) for token in table["tokens"]]
    vote = seats[0].snapshot()["actions"][0]["id"]
    assert seats[0].act(vote, "k").json()["view"]["question"]["kind"] == "vote"
    return seats, (seats[0], vote, "k")


def test_a_killed_server_resumes_a_card_and_a_vote_at_the_same_question(tmp_path):
    rng, server = Random(0), LiveServer(tmp_path, "--no-rate-limits")
    server.data_dir.mkdir()
    saved = gzip.decompress((FIXTURE / "kaijus.db.gz").read_bytes())
    (server.data_dir / "kaijus.db").write_bytes(saved)
    with server, Api(server.url) as api:
        games = [reach_a_question(api, rng), cast_one_vote(api)]
        before = [[seat.snapshot() for seat in seats] for seats, _ in games]

        server.restart()

        for (seats, (mover, action_id, key)), snapshots in zip(games, before, strict=True):
            assert mover.act(action_id, key).status_code == 200, "its answer may have been lost"
            assert [seat.snapshot() for seat in seats] == snapshots
            while move := next_move(seats, rng):
                move[0].act(move[1]["id"]).raise_for_status()
            assert seats[0].snapshot()["status"] in ("won", "lost")


def test_it_stops_cleanly_with_screens_connected(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.url) as api, api.game()[0].socket() as socket:
        socket.receive()

        server.stop()

    assert "Traceback" not in server.output
    # SQLite folds its journal into the main file only when it is closed properly.
    assert not (server.data_dir / "kaijus.db-wal").exists()
