from random import Random

from tests.json_client import Api, next_move
from tests.live_server import LiveServer

QUESTIONS = ("answer", "team", "ask", "vote")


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


def test_a_killed_server_resumes_at_the_same_question(tmp_path):
    rng = Random(0)
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        seats, (mover, action_id, key) = reach_a_question(api, rng)
        before = [seat.snapshot() for seat in seats]

        server.restart()

        assert mover.act(action_id, key).status_code == 200, "its answer may have been lost"
        assert [seat.snapshot() for seat in seats] == before
        while move := next_move(seats, rng):
            move[0].act(move[1]["id"]).raise_for_status()
        assert seats[0].snapshot()["status"] in ("won", "lost")


def test_it_stops_cleanly_with_screens_connected(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.url) as api, api.game()[0].socket() as socket:
        socket.receive()

        server.stop()

    assert "Traceback" not in server.output
    # SQLite folds its journal into the main file only when it is closed properly.
    assert [path.name for path in server.data_dir.iterdir()] == ["kaijus.db"]
