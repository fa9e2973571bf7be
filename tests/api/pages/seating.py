"""Tables set up and played through the JSON routes, for tests of the pages around a game."""

from collections.abc import Sequence
from random import Random

from tests.json_client import Api, Seat, next_move


def seated(api: Api, names: Sequence[str], game: str = "space", **options: object) -> list[Seat]:
    host = api.post("/tables", json={"name": names[0], "game": game, "options": options}).json()
    guests = [api.post(f"/tables/{host['code']}/seats", json={"name": n}).json() for n in names[1:]]
    return [Seat(api, host["code"], taken["token"]) for taken in [host, *guests]]


def play_out(seats: list[Seat]) -> int:
    """Start the game, play it to its end at random, and return the number of moves."""
    seats[0].send("POST", "/start").raise_for_status()
    moves = 0
    while move := next_move(seats, Random()):
        move[0].act(move[1]["id"]).raise_for_status()
        moves += 1
    return moves
