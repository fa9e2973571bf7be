from random import Random

import pytest

from app.bots.hints import hint
from app.bots.rivals import by_plan
from app.bots.team import at_random
from app.engine.game import MOMENT
from support.playouts import random_game
from tests.games.duel.positions import ADA, BO, GAME, NAMES, position

ATTACK = "attack:B3R3:B3R4"


def advice(turn):
    given = hint(GAME, turn.state, turn.asked, Random(0))
    return given.action.id.split(":", 1)[1], given.reason


def test_it_attacks_a_weaker_kaiju_and_gives_the_odds():
    assert advice(position("B3R3* B1R1", "B3R4 B6R6")) == (
        ATTACK,
        "Before any card, this attack wins 84% of the time, and loses 9%.",
    )


def test_it_leaves_a_stronger_kaiju_alone():
    assert advice(position("B3R3 B1R1", points=0))[0] == "end"


def test_it_takes_a_long_shot_when_the_last_of_the_arena_is_about_to_sink():
    assert advice(position("B3R3", "B3R4*", points=0, crumbled=2, countdown=1))[0] == ATTACK


def test_it_closes_in_on_prey_that_two_steps_can_reach():
    move, reason = advice(position("B1R1*", "B4R4 B6R6"))

    assert (move, reason[:12]) == ("step:B1R1:B2R2", "It closes in")


def test_it_picks_up_artifacts():
    turn = position("B2R2", "B6R6", stacks={"B2R3": ("passive", "immediate")})

    assert advice(turn) == ("step:B2R2:B2R3", "It picks up 2 artifacts.")


def test_it_gets_off_a_crumbling_edge():
    turn = position("B1R1* B3R3", "B5R5*", countdown=1, points=1)

    assert advice(turn) == ("step:B1R1:B2R2", "It gets off the edge, which crumbles in 1 turn.")


def test_it_shoves_a_big_rival_over_the_edge():
    turn = position("B3R5", "B3R6* B6R1", hands=("heave-ho", ""))

    assert advice(turn)[0] == "play:heave-ho:B3R5:B3R6"


@pytest.mark.parametrize(
    ("hand", "dice", "move"),
    [
        ("sucker-punch do-over", "33 44", "play:sucker-punch"),
        ("sucker-punch", "11 66", "no_card"),
        ("sucker-punch sucker-punch", "11 34", "play:sucker-punch"),
        ("sucker-punch shed-tail", "11 66", "play:shed-tail"),
    ],
)
def test_it_spends_a_combat_card_only_where_it_helps(hand, dice, move):
    assert advice(position(hands=(hand, "")).do(ATTACK, dice))[0] == move


def test_it_keeps_the_better_card():
    turn = position(stacks={"B1R2": ("immediate",)})

    turn.do("step:B1R1:B1R2", picks=["meteor-shower", "overcharge"])

    assert advice(turn)[0] == "keep:overcharge"


def test_no_rating_or_reason_depends_on_a_secret_or_on_luck():
    rng, analyst = Random(0), GAME.analyst
    for seed in range(3):
        for state, _ in random_game(GAME, NAMES, {"head_start": True}, seed):
            for seat in GAME.waiting_for(state):
                actions, guess = GAME.actions(state, seat), GAME.resample(state, seat, rng)
                action = rng.choice(actions)

                assert analyst.ratings(guess, seat, actions) == analyst.ratings(
                    state, seat, actions
                )
                assert analyst.reason(guess, action, (), ()) == analyst.reason(
                    state, action, (), ()
                )


def test_it_beats_the_random_bot_from_either_seat():
    wins = 0
    for seed in range(12):
        planner, rng = seed % 2, Random(seed)
        state, _ = GAME.setup(NAMES, {}, str(seed))
        while waiting := GAME.waiting_for(state):
            seat, action = (by_plan if planner in waiting else at_random)(GAME, state, (), rng)
            state, _ = GAME.apply(state, seat, action.id)
        wins += GAME.outcome(state).winner == planner

    assert wins >= 11


def test_marks_are_for_one_seat():
    turn = position(hands=("second-wind", "pounce"))
    assert [*GAME.analyst.dealt(turn.state, ADA)] == [
        (MOMENT, "going first"),
        ("immediate", "second-wind"),
    ]
    assert [*GAME.analyst.dealt(turn.state, BO)] == [("immediate", "pounce")]

    events = turn.do("play:second-wind").events

    assert [*GAME.analyst.marks(events, ADA)] == [("immediate", "second-wind")]
    assert [*GAME.analyst.marks(events, BO)] == []
