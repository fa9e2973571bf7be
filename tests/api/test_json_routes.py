import json
from random import Random

import httpx
import pytest

from support.json_client import Seat, forward, next_move


def refusal(response):
    detail = response.json()["detail"]
    assert isinstance(detail, str)
    assert detail
    return response.status_code


def test_the_server_is_healthy(shared_server):
    assert httpx.get(f"{shared_server.url}/healthz", trust_env=False).status_code == 200


def test_a_new_table_seats_its_host(api, shared_server):
    created = api.post("/tables", json={"name": "Ada", "options": {"difficulty": "easy"}})
    code, token = created.json()["code"], created.json()["token"]

    assert created.status_code == 201
    assert created.json()["seat"] == 0
    assert created.json()["url"] == f"{shared_server.url}/t/{code}/seat/{token}"
    snapshot = Seat(api, code.lower(), token).snapshot()
    assert (snapshot["game"], snapshot["status"], snapshot["actions"]) == ("space", "lobby", [])
    assert snapshot["seats"] == [{"name": "Ada", "bot": False, "connected": False}]
    assert snapshot["options"]["difficulty"] == "easy"


@pytest.mark.parametrize(
    "body",
    [
        "",
        "{",
        "[]",
        "{}",
        '{"name": 7}',
        '{"name": " "}',
        '{"name": "\\ud800"}',
        '{"name": "Ada", "game": "chess"}',
        '{"name": "Ada", "options": []}',
        '{"name": "Ada", "options": {"difficulty": "absurd"}}',
        '{"name": "Ada", "options": {"city": "atlantis"}}',
        '{"name": "Ada", "options": {"alert": 11}}',
        '{"name": "Ada", "options": {"mutations": ["sore-paws"]}}',
        '{"name": "Ada", "options": {"\\ud800": 1}}',
    ],
)
def test_a_bad_request_for_a_table_gets_a_reason(api, body):
    response = api.post("/tables", content=body, headers={"Content-Type": "application/json"})

    assert refusal(response) == 422


def test_a_huge_or_deeply_nested_body_is_refused(api):
    headers = {"Content-Type": "application/json"}

    assert api.post("/tables", json={"name": "x" * 70_000}).status_code == 413
    assert refusal(api.post("/tables", content="[" * 60_000, headers=headers)) == 400


def test_a_line_break_in_an_address_is_refused_in_json(api):
    assert refusal(api.get("/tables/a%0A")) == 404


def test_joining(api):
    [host] = api.lobby(1)

    def join(name):
        return host.spectator().send("POST", "/seats", {"name": name})

    assert refusal(join("ADA")) == 409
    assert refusal(join("\u200b")) == 422
    joined = [join(name) for name in ("Bo", "ゴジラ", "🦖", "محمد")]
    assert [(r.status_code, r.json()["seat"]) for r in joined] == [(201, n) for n in (1, 2, 3, 4)]
    assert refusal(join("Sixth")) == 409
    assert refusal(host.send("POST", "/bots")) == 409


def test_a_table_or_route_that_is_not_there(api):
    assert refusal(api.get("/tables/XXXXX")) == 404
    assert refusal(api.post("/tables/nope/seats", json={"name": "Bo"})) == 404
    assert refusal(api.get("/chairs")) == 404


@pytest.mark.parametrize(
    ("method", "path", "body", "success"),
    [("POST", "/bots", None, 201), ("PUT", "/options", {}, 200), ("POST", "/start", None, 200)],
)
def test_only_the_host_runs_the_lobby(api, method, path, body, success):
    host, guest = api.lobby()
    version = host.snapshot()["version"]

    assert refusal(host.spectator().send(method, path, body)) == 401
    assert refusal(guest.send(method, path, body)) == 403
    done = host.send(method, path, body)
    assert (done.status_code, done.json()["version"]) == (success, version + 1)


def test_a_game_starts_once_and_with_enough_players(api):
    [host] = api.lobby(1)

    assert refusal(host.send("POST", "/start")) == 409
    assert refusal(host.act("pass")) == 409
    assert host.send("POST", "/bots").json()["seats"][1]["bot"]
    assert host.send("POST", "/start").json()["status"] == "playing"
    assert refusal(host.send("POST", "/start")) == 409
    assert refusal(host.send("POST", "/seats", {"name": "Late"})) == 409


def test_the_options_reach_the_game(api):
    host, _ = api.lobby()

    assert refusal(host.send("PUT", "/options", {"tokens_needed": 0})) == 422
    assert refusal(host.send("PUT", "/options", {"alert": 11})) == 422
    assert refusal(unknown := host.send("PUT", "/options", {"city": "atlantis"})) == 422
    assert "voltenburg" in unknown.text
    host.send("PUT", "/options", {"tokens_needed": 9, "city": "voltenburg", "alert": 10})

    assert host.send("POST", "/start").json()["view"]["tokens_needed"] == 9


def test_a_token_opens_only_its_own_table(api):
    [here], [there] = api.lobby(1), api.lobby(1)

    assert refusal(Seat(api, here.code, there.token).send("GET")) == 401
    assert refusal(api.get(f"/tables/{here.code}", headers={"Authorization": "Basic x"})) == 401


def test_a_spectator_sees_the_game_and_has_no_moves(api):
    snapshot = api.game()[0].spectator().snapshot()

    assert (snapshot["seat"], snapshot["actions"]) == (None, [])
    view = snapshot["view"]
    assert {"round", "tokens", "tokens_needed", "city", "defenders", "champions"} <= set(view)
    kaiju = {"form", "position", "dial", "slots", "stunned", "left", "right", "flipped"}
    assert [kaiju <= set(shown) for shown in view["kaijus"]] == [True, True]


def test_a_refused_move_changes_nothing(api):
    seat, action = next_move(api.game(), Random(0))
    before = seat.snapshot()

    assert refusal(seat.act("win-at-once")) == 409
    assert refusal(seat.spectator().act(action["id"])) == 401
    for body in ({}, {"action": action["id"]}, {"action": 1, "key": "k"}, [action["id"]]):
        assert refusal(seat.send("POST", "/actions", body)) == 422
    assert seat.snapshot() == before


def test_a_repeat_answers_200_and_a_stale_tap_409(api):
    seats, rng = api.game(), Random(0)
    while True:
        seat, action = next_move(seats, rng)
        after = seat.act(action["id"], key := f"any string ✨ {rng.random()}").json()
        if action["id"] not in [offered["id"] for offered in after["actions"]]:
            break

    repeat = seat.act(action["id"], key)

    assert (repeat.status_code, repeat.json()) == (200, after)
    assert refusal(seat.act(action["id"])) == 409


@pytest.mark.parametrize("people", [2, 5])
def test_a_whole_game(api, people):
    seats, rng = api.game(people), Random(people)
    last = seats[0].snapshot()

    while move := next_move(seats, rng):
        seat, action = move
        assert set(action) >= {"id", "kind", "label"}
        after = seat.act(action["id"]).raise_for_status().json()
        assert after["version"] == last["version"] + 1
        last = after

    assert last["status"] in ("won", "lost")
    assert (last["status"] == "won") == (last["view"]["tokens"] >= last["view"]["tokens_needed"])
    assert last["log"][-1]["version"] == last["version"]
    assert refusal(seats[0].act("pass")) == 409


def test_one_person_finishes_a_game_with_bots(api):
    [host], rng = api.lobby(1), Random(0)
    for path in ("/bots", "/bots", "/start"):
        host.send("POST", path).raise_for_status()

    with host.socket() as socket:
        while (push := socket.until(lambda p: forward(p) or p["status"] != "playing", limit=200))[
            "status"
        ] == "playing":
            assert host.act(rng.choice(forward(push))["id"]).status_code in (200, 409)

    assert push["status"] in ("won", "lost")


def test_the_schema_is_published(api):
    assert "/tables/{code}/actions" in json.loads(api.get("/openapi.json").text)["paths"]


def test_a_hint_is_one_of_the_seats_own_actions(api):
    seat, _ = api.game()
    before = seat.snapshot()

    hint = seat.send("GET", "/hint").json()

    assert hint["version"] == before["version"] == seat.snapshot()["version"]
    assert hint["action"] in [action["id"] for action in before["actions"]]
    assert hint["reason"].endswith(".")
    assert seat.spectator().send("GET", "/hint").status_code == 401
