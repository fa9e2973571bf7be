"""Writes what every socket is sent in seeded games: ``python -m scripts.record_pushes FOLDER``.

Run it before and after a refactoring, and compare the folders with ``diff -r``. It uses only the
server's routes and sockets, so it needs no change when the code behind them does.
"""

import json
import random
import re
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.testclient import TestClient

from app.api.factory import create_app
from app.settings import Settings

TABLES = [("space", 2), ("space", 5), ("kday", 1), ("kday-pacific", 1), ("duel", 2), ("clash", 3)]
NAMES = ("Ada", "Bo", "Cyd", "Dee", "Eli")
MOST_MOVES = 150
UNREADABLE = "couldn't read that|can't be read|You are watching|couldn&#39;t read that"
INCIDENTAL = r"(?<=/static/)[\w/-]+/|\d{4}-\d\d-\d\dT[\d:+]+"
"""Where a static file lies, and the time of day."""


def seed_secrets(seed: str) -> None:
    """Every code, token and deal comes from here. Reseeding spares one step another's draws."""
    random._urandom = random.Random(seed).randbytes


class Recording:
    def __init__(self, client: TestClient, sockets: ExitStack) -> None:
        self.client, self.lines = client, []
        self._stack, self._sockets = sockets, {}

    def connect(self, name: str, path: str, hello: dict | None = None):
        socket = self._sockets[name] = self._stack.enter_context(
            self.client.websocket_connect(f"ws://game.lan{path}")
        )
        if hello is not None:
            socket.send_json(hello)
        self.drain(first=name)
        return socket

    def drain(self, first: str | None = None) -> None:
        """The refusal of a bad message follows all that a socket was owed."""
        for name in sorted(self._sockets, key=lambda name: name != first):
            socket = self._sockets[name]
            socket.send_text("?")
            while not re.search(UNREADABLE, message := socket.receive_text()):
                if message != "{}":
                    self.note(name, message)

    def note(self, name: str, text: str) -> None:
        self.lines.append(f"{name}: {re.sub(INCIDENTAL, '', text)}")


def record(client: TestClient, game: str, seats: int) -> list[str]:
    with ExitStack() as sockets:
        recording, tickets, phones = Recording(client, sockets), [], []
        for seat, name in enumerate(NAMES[:seats]):
            seed_secrets(f"{game} {seats} {name}")
            path = f"/tables/{tickets[0]['code']}/seats" if seat else "/tables"
            body = {"name": name} if seat else {"name": name, "game": game}
            tickets.append(ticket := client.post(f"/api/v1{path}", json=body).json())
            table, api = f"/t/{ticket['code']}", f"/api/v1/tables/{ticket['code']}"
            player = client.get(ticket["url"]).url.params["player"]
            recording.drain()
            phones.append(recording.connect(f"phone {seat}", f"{table}/ws?player={player}"))
            recording.connect(f"json {seat}", f"{api}/ws", {"token": ticket["token"]})
        recording.connect("tv", f"{table}/ws")
        recording.connect("json tv", f"{api}/ws", {})
        bearers = [{"Authorization": f"Bearer {ticket['token']}"} for ticket in tickets]
        seed_secrets(f"{game} {seats}")
        client.post(f"{api}/start", headers=bearers[0]).raise_for_status()
        rng = random.Random(0)
        for move in range(MOST_MOVES):
            recording.drain()
            snapshots = [client.get(api, headers=bearer).json() for bearer in bearers]
            if snapshots[0]["status"] != "playing":
                recording.note("recap", json.dumps(client.get(f"{table}/recap").text))
                break
            open_to = [(seat, a) for seat, seen in enumerate(snapshots) for a in seen["actions"]]
            weights = [0.1 if a["kind"] in ("pass", "undo", "resume") else 1 for _, a in open_to]
            [(seat, action)] = rng.choices(open_to, weights)
            phones[seat].send_json({"do": "preview", "action": action["id"]})
            recording.drain()
            played = {"action": action["id"], "key": str(move)}
            client.post(f"{api}/actions", json=played, headers=bearers[seat]).raise_for_status()
        return recording.lines


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as data:
        app = create_app(Settings(data_dir=Path(data), rate_limits=False))
        with TestClient(app, base_url="http://game.lan") as client:
            for game, seats in TABLES:
                lines = record(client, game, seats)
                (folder / f"{game}-{seats}.txt").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
