import pytest

from app.engine.duel import events as e
from tests.games.duel.positions import ADA, BO, GAME, NAMES, Position, position


def test_the_countdown_starts_at_ten_and_drops_with_every_turn():
    turn = position()

    assert [turn.view.countdown, turn.end_turn().view.countdown] == [10, 9]


def test_a_fall_sets_it_back_and_a_tie_does_not():
    assert position(countdown=3).do("attack:B3R3:B3R4", "66 11").view.countdown == 10
    assert position(countdown=3).do("attack:B3R3:B3R4", "33 33").view.countdown == 3


def test_at_zero_the_edge_sinks_with_its_kaijus_and_its_artifacts_are_set_aside():
    stacks = {"B1R4": ("passive",), "B2R2": ("immediate",)}
    turn = position(countdown=1, stacks=stacks).end_turn("44")

    assert (turn.team(ADA), turn.team(BO)) == ({"B3R3*"}, {"B3R4*"})
    assert (set(turn.stacks), turn.view.aside, turn.view.countdown) == ({"B2R2", "B4R4"}, 1, 10)
    grounds = [space.ground for space in turn.view.spaces]
    assert [grounds.count(ground) for ground in ("gone", "edge", "solid")] == [20, 12, 4]


def test_nobody_can_enter_a_sunken_space():
    turn = position("B2R2", "B5R5", crumbled=1, hands=("pounce", ""))

    assert turn.aims("step:B2R2") == {"B2R3", "B3R2", "B3R3"}
    assert "B1R1" not in turn.aims("play:pounce:B2R2")
    assert turn.refusal("step:B2R2:B1R1") == "B1R1 has crumbled away."


@pytest.mark.parametrize(("dice", "space"), [("16", "B2R5"), ("63", "B5R3"), ("43", "B4R3")])
def test_an_artifact_lands_on_the_nearest_space_that_is_left(dice, space):
    assert [*position("B2R2", "B5R5", crumbled=1).end_turn(dice).stacks] == [space]


def test_the_back_row_and_the_edge_are_those_of_what_is_left():
    turn = position(
        "B2R2 B3R3",
        "B2R3 B3R4*",
        crumbled=1,
        hands=("hidden-egg", ""),
        equipped=("shore-lurkers", ""),
    )

    turn.do("attack:B3R3:B3R4", "1 66").do("no_card")
    assert turn.aims("play:hidden-egg") == {"B3R2", "B4R2", "B5R2"}

    assert turn.set(combats=1).do("attack:B2R2:B2R3", "3 1").totals == (5, 1)


def test_a_side_that_sinks_entirely_loses():
    turn = position("B1R1*", "B3R3", countdown=1).end_turn(dice="")

    assert (turn.view.ending, turn.view.winner) == ("last_standing", BO)


@pytest.mark.parametrize(
    ("ada", "bo", "ending", "winner"),
    [
        ("B3R3*", "B4R4", "stronger", ADA),
        ("B3R3*", "B4R4* B3R4", "stronger", BO),
        ("B3R3*", "B4R4 B3R4", "draw", None),
    ],
)
def test_if_the_last_kaijus_sink_together_the_side_with_more_dice_wins(ada, bo, ending, winner):
    turn = position(ada, bo, crumbled=2, countdown=1).end_turn(dice="")

    assert (turn.view.ending, turn.view.winner) == (ending, winner)


def test_two_players_who_never_fight_are_done_in_thirty_turns():
    def depth(action):
        """Towards the centre, where they last longest."""
        start, to = ([abs(int(pips) - 3.5) for pips in tap[7::2]] for tap in action.taps)
        return max(to) - max(start), -max(start)

    state, _ = GAME.setup(NAMES, {"teams": "half"}, "seed")
    crumblings = 0
    while not GAME.outcome(state):
        turn = Position(GAME, state)
        steps = [action for action in turn.actions if ":step:" in action.id]
        action = min(steps, key=depth) if steps else turn.actions[-1]
        state, events = GAME.apply(state, turn.asked, action.id)
        crumblings += any(isinstance(event, e.Crumbled) for event in events)

    assert (GAME.outcome(state).rounds, crumblings) == (30, 3)
