"""Tables played through the JSON routes, for tests of the pages around a game."""

from random import Random

from support.json_client import Seat, next_move


def play_out(seats: list[Seat]) -> int:
    """Start the game, play it to its end at random, and return the number of moves."""
    seats[0].send("POST", "/start").raise_for_status()
    moves = 0
    while move := next_move(seats, Random()):
        move[0].act(move[1]["id"]).raise_for_status()
        moves += 1
    return moves
