from random import Random

import pytest

from app.bots.team import POLICIES, at_random, by_plan
from tests.games.space.positions import ONLY, SHUT, bots_play, position

EITHER_BOT = pytest.mark.parametrize("policy", POLICIES.values(), ids=POLICIES)
CHAMPION_ENTERS = {"city": 9, "champion_deck": ["goliath-alpha"]}
HIT = {"hit": "city", "amount": 1}


def moves(policy, table, people):
    found = (policy(table.game, table.state, people, Random(seed)) for seed in range(30))
    return {move and (move[1].kind, move[1].value) for move in found}


@EITHER_BOT
def test_a_bot_abstains_while_a_person_can_vote_and_never_closes_the_vote(policy):
    table = position({}, {}, steps=[HIT], **CHAMPION_ENTERS)
    assert moves(policy, table, people=[0]) == {("abstain", None)}

    table.take({"do": "abstain", "seat": 1})
    assert moves(policy, table, people=[0]) == {None}


@EITHER_BOT
def test_bots_on_their_own_vote_at_random(policy):
    table = position({"damage": 17}, {}, steps=[HIT], **CHAMPION_ENTERS)

    assert moves(policy, table, people=[]) == {("vote", 0), ("vote", 1)}


@EITHER_BOT
def test_a_bot_leaves_the_teams_question_to_a_person(policy):
    table = position({}, {}, plot_deck=["hero"], steps=[{"draw": "device"}])

    assert moves(policy, table, people=[0]) == {None}
    assert {kind for kind, _ in moves(policy, table, people=[])} == {"team"}


@EITHER_BOT
def test_a_bots_ask_is_drawn_at_random(policy):
    diet = {"play": "balanced-diet", "seat": 1}
    table = position({}, {"left": "digestion", "damage": 5}, steps=[diet])

    assert moves(policy, table, people=[0]) == {("ask", 0), ("ask", 1), ("ask", 2)}


def test_the_random_bot_passes_only_when_it_must_and_never_resumes():
    table = position({}, {}, steps=[{"do": "pass", "seat": 0}])

    assert {kind for kind, _ in moves(at_random, table, people=[])} == {"play"}


def test_a_planner_waits_for_a_person_and_then_plays():
    table = position({"left": "hacking"}, {"left": "brawling", "dial": ONLY[2]})
    assert moves(by_plan, table, people=[0]) == {None}

    table.take({"do": "pass", "seat": 0})
    assert bots_play(table, people=[0]) == [(1, "big-stomp")]


def test_a_planner_goes_ahead_only_to_set_a_person_up():
    person = {"left": "bureaucracy", "dial": ONLY[2]}
    helper, hitter = (
        {"left": "intimidation", "dial": ONLY[2]},
        {"left": "brawling", "dial": ONLY[2]},
    )
    table = position(person, helper, hitter, {"dial": SHUT})

    assert bots_play(table, people=[0]) == [(1, "browbeat"), (1, 0)]
