"""An illegal move gets a plain reason."""

import re
from typing import get_args

import pytest

from app.engine.game import IllegalMoveError
from app.engine.kday.moves import Verb
from tests.games.kday.positions import PACIFIC_GAME, Position, facing, japan, pacific

UNKNOWN = "There is no such move now. Pick one of those on offer."
CHOOSING = Position(PACIFIC_GAME, PACIFIC_GAME.setup(["Ada"], {}, "seed")[0])
ROLLING = japan().do("attack:kobe", "112346")
LAST_ROLL = japan().do("attack:kobe", "222222").do("reroll:2", "2").do("reroll:2", "2")
AMBUSHED = japan("kobe", ("old-delver", "nagoya")).do("pass")

REFUSALS = [
    (japan(day=14).do("pass"), "pass", "The game is over."),
    (CHOOSING, "pass", "Choose one of the kaijus first."),
    (CHOOSING, "choose:gravelmaw", "Choose one of the kaijus first."),
    (pacific(), "choose:keelfin", "You have your kaiju already."),
    (japan(), "dance", UNKNOWN),
    (japan(points=310), "claim:now", UNKNOWN),
    (japan("west-plant", health=1), "regenerate:", UNKNOWN),
    (facing().turn(), "retreat:kobe", UNKNOWN),
    (japan(points=290), "claim", "You need 10 more points to win."),
    (japan(), "move:atlantis", "There is no such place on the map."),
    (japan(), "move:kobe", "You are there already."),
    (
        japan(action_points=1),
        "move:tokyo",
        "Tokyo is 2 spaces away, and you have 1 action point.",
    ),
    (
        japan("kobe", ("duskwing", "nagoya")),
        "move:tokyo",
        "A wall or an enemy blocks the way to Tokyo.",
    ),
    (
        pacific("coral-sea", action_points=1),
        "move:sydney",
        "A wall is in the way. Attack it first.",
    ),
    (japan(), "attack:philippine-sea", "Only a city or a wall can be attacked."),
    (japan(), "attack:tokyo", "You are not at Tokyo."),
    (pacific(), "attack:sydney-wall", "You are not at Sydney Wall."),
    (japan(buildings={"kobe": 0}), "attack:kobe", "Nothing is left of Kobe."),
    (japan(action_points=0), "attack:kobe", "You have no action point left today."),
    (japan(health=1), "regenerate", "You can't regenerate at Kobe."),
    (japan("west-plant"), "regenerate", "You are at full health."),
    (
        japan("west-plant", health=1, action_points=3),
        "regenerate",
        "Regenerating takes all 4 action points of a day.",
    ),
    (japan(), "reroll:2", "You have no dice on the table."),
    (ROLLING, "pass", "Finish with your dice first."),
    (ROLLING, "settle", "You have 1 wild to assign, as light, heavy or army."),
    (
        facing().do("engage", "66111"),
        "settle:heavy",
        "You have 2 wilds to assign, as attack or dodge.",
    ),
    (LAST_ROLL, "settle:heavy", "You have no wild to assign."),
    (ROLLING, "reroll:5", "Pick dice that you have rolled."),
    (ROLLING, "reroll:22", "Pick dice that you have rolled."),
    (ROLLING, "reroll:x", "Pick dice that you have rolled."),
    (ROLLING, "reroll:32", "Name the dice from lowest to highest."),
    (ROLLING, "reroll:116", "A locked die can be re-rolled only together with a wild of its own."),
    (LAST_ROLL, "reroll:2", "You have no re-roll left."),
    (japan(), "ray:buildings", "A special attack can only follow an attack's dice."),
    (japan(rays=0), "ray:buildings", "You have no ray left."),
    (japan(tail_sweeps=0), "tail_sweep:army", "You have no tail sweep left."),
    (japan(health=1), "tail_sweep:army", "A tail sweep would cost your last health."),
    (
        japan().attack("222222"),
        "ray:army",
        "It can hit only what is left of the target that you just attacked.",
    ),
    (japan(), "engage", "There is nobody here to battle."),
    (facing(), "move:nagoya", "Skyrazor is here and can't be passed. Battle it."),
    (
        facing(action_points=0),
        "engage",
        "Skyrazor is here and can't be passed. End the day, and it will attack.",
    ),
    (AMBUSHED, "pass", "You are in a battle with Old Delver."),
    (AMBUSHED, "retreat", "You must fight one turn before you can retreat."),
    (
        facing(day=14).turn(),
        "retreat",
        "On the final day, you can retreat only if you have the points to win.",
    ),
    (
        facing(day=14, points=300).turn().turn().turn(),
        "fight",
        "There is no day left to lose. Retreat, and you win.",
    ),
    (facing(day=14).turn().turn().turn(), "lose_day", "There is no day left to lose."),
    (facing().turn(), "lose_day", "You can still fight on today."),
    (facing(day=14).turn(), "give_in", "You can still fight on today."),
    (
        facing().turn().turn().turn(),
        "fight",
        "Today's battle turns are over. Lose a day to fight on, or retreat.",
    ),
]


@pytest.mark.parametrize(
    ("game", "move", "reason"), REFUSALS, ids=[move for _, move, _ in REFUSALS]
)
def test_a_refusal_says_why(game, move, reason):
    assert game.refusal(move) == reason
    with pytest.raises(IllegalMoveError) as refused:
        game.preview(move)
    assert str(refused.value) == reason


@pytest.mark.parametrize(
    ("action_id", "reason"),
    [("t0:pass", "The game has moved on since that was offered."), ("", UNKNOWN), ("t1", UNKNOWN)],
)
def test_a_stale_or_garbled_tap_does_nothing(action_id, reason):
    game = japan().do("pass")

    with pytest.raises(IllegalMoveError) as refused:
        game.game.apply(game.state, 0, action_id)

    assert str(refused.value) == reason


POSITIONS = [game for game, _, _ in REFUSALS]


@pytest.mark.parametrize("verb", get_args(Verb))
def test_no_well_formed_move_is_refused_without_a_reason_of_its_own(verb):
    values = {
        "choose": [":keelfin"],
        "move": [":tokyo", ":philippine-sea"],
        "attack": [":tokyo", ":kobe"],
        "reroll": [":1", ":2"],
        "settle": ["", ":dodge"],
        "ray": [":foe", ":buildings"],
        "tail_sweep": [":foe", ":army"],
    }
    moves = [verb + value for value in values.get(verb, [""])]

    reasons = {game.refusal(move) for game in POSITIONS for move in set(moves) - game.moves}

    assert reasons
    assert UNKNOWN not in reasons
    assert all(re.fullmatch(r"[A-Z][^_:{}]+\.", reason) for reason in reasons)
