"""A small client of the JSON interface, for tests and benchmarks."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from uuid import uuid4

import httpx
from websockets.sync.client import ClientConnection, connect

from support.live_server import PATIENCE_SECONDS, PLAIN_HTTP

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")


class Api(httpx.Client):
    def __init__(self, server_url: str) -> None:
        super().__init__(base_url=f"{server_url}/api/v1", **PLAIN_HTTP)

    def seated(self, names: Sequence[str], game: str = "space", **options: object) -> list["Seat"]:
        """Open a table, and return its seats."""
        wanted = {"name": names[0], "game": game, "options": options}
        host = self.post("/tables", json=wanted).raise_for_status()
        code = host.json()["code"]
        guests = [self.post(f"/tables/{code}/seats", json={"name": n}) for n in names[1:]]
        return [Seat(self, code, r.raise_for_status().json()["token"]) for r in [host, *guests]]

    def lobby(self, people: int = 2, game: str = "space", **options: object) -> list["Seat"]:
        return self.seated(NAMES[:people], game, **options)

    def game(self, people: int = 2, game: str = "space", **options: object) -> list["Seat"]:
        seats = self.lobby(people, game, **options)
        seats[0].send("POST", "/start").raise_for_status()
        return seats


@dataclass(frozen=True)
class Seat:
    """Without a token, it is a spectator."""

    api: Api
    code: str
    token: str | None = None

    def spectator(self) -> "Seat":
        return Seat(self.api, self.code)

    def send(self, method: str, path: str = "", body: object = None) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.api.request(method, f"/tables/{self.code}{path}", json=body, headers=headers)

    def snapshot(self) -> dict:
        return self.send("GET").raise_for_status().json()

    def act(self, action_id: str, key: str | None = None) -> httpx.Response:
        return self.send("POST", "/actions", {"action": action_id, "key": key or uuid4().hex})

    @contextmanager
    def socket(self) -> Iterator["Socket"]:
        """Connect and say hello. The snapshot is left to be received."""
        url = f"{self.api.base_url.copy_with(scheme='ws')}tables/{self.code}/ws"
        with connect(url, proxy=None, max_queue=None) as connection:
            socket = Socket(connection)
            socket.send({"token": self.token} if self.token else {})
            yield socket


@dataclass(frozen=True)
class Socket:
    connection: ClientConnection

    def send(self, message: object) -> None:
        self.connection.send(json.dumps(message))

    def receive(self) -> dict:
        return json.loads(self.connection.recv(PATIENCE_SECONDS))

    def until(self, wanted: Callable[[dict], object], limit: int = 8) -> dict:
        """Skip messages that are not wanted. Heartbeats never end, so there is a limit."""
        for _ in range(limit):
            if wanted(message := self.receive()):
                return message
        raise AssertionError(f"Still waiting after {message}")


def forward(snapshot: dict) -> list[dict]:
    """Return the actions that move the game on."""
    return [action for action in snapshot["actions"] if action["kind"] not in ("undo", "resume")]


def next_move(seats: list[Seat], rng: Random) -> tuple[Seat, dict] | None:
    """Return a random seat that can move the game on, and one of its actions."""
    for seat in rng.sample(seats, len(seats)):
        if actions := forward(seat.snapshot()):
            return seat, rng.choice([a for a in actions if a["kind"] != "pass"] or actions)
    return None


def play_out(seats: list[Seat]) -> int:
    """Start the game, play it to its end at random, and return the number of moves."""
    seats[0].send("POST", "/start").raise_for_status()
    moves = 0
    while move := next_move(seats, Random()):
        move[0].act(move[1]["id"]).raise_for_status()
        moves += 1
    return moves
