import json
import re
from random import Random

import pytest

from app.bots import planner
from app.bots.planner import plan
from app.bots.simulator import Series
from app.bots.team import by_plan
from app.engine.space.game import SPACE
from support import flagship
from support.flagship import GAME
from tests.games.space.playouts import states, with_other_secrets
from tests.games.space.positions import ONLY, SHUT, bots_play, position

SEEDS = pytest.mark.parametrize("seed", range(3))


def test_two_states_that_differ_only_in_secrets_get_the_same_choice():
    compared = 0
    for state in states(range(3)):
        for seat in GAME.waiting_for(state)[:1]:
            twin = with_other_secrets(state, seat)
            people = [other for other in state.seats if other != seat]
            actions = GAME.actions(state, seat)

            ours, theirs = (plan(GAME, s, seat, actions, Random(5), 30) for s in (state, twin))

            assert (ours.action, ours.value) == (theirs.action, theirs.value)
            assert by_plan(GAME, state, people, Random(5)) == by_plan(GAME, twin, people, Random(5))
            compared += 1
    assert compared > 60


def test_a_card_with_endless_questions_neither_stops_it_nor_clouds_its_other_moves():
    vote = {
        "op": "vote",
        "prompt": "Who?",
        "then": [{"op": "heal", "target": "chosen", "amount": 1}],
    }
    endless = {"effects": [{"op": "each", "target": "everyone", "then": [vote] * 8}] * 3}
    me = {"left": "brawling", "dial": "LLLAAL"}
    table = position(me, *[{"dial": SHUT}] * 4, cards={"big-stomp": endless})

    assert bots_play(table)[0] == (0, "friendly-headbutt")


def test_two_healers_do_not_nurse_each_other_for_ever():
    nurse = {"left": "hacking", "right": "brawling", "dial": "AAAAAA"}
    leech = {"left": "symbiosis", "right": "digestion", "dial": "AAAAAA"}
    acts = {position: ["all1", "all1"] for position in range(10)}
    table = position(nurse, leech, city_acts=acts)

    for seed in range(40):
        bots_play(table, seed=seed)

    assert table.state.status != "playing"


def test_it_passes_rather_than_play_a_card_that_does_nothing():
    table = position({"left": "intimidation", "dial": ONLY[1]}, {"dial": SHUT})

    assert bots_play(table) == [(0, "pass")]


def test_a_win_in_hand_beats_any_prospect():
    huge = {"big-stomp": {"effects": [{"op": "damage", "target": "city", "amount": 20}]}}
    table = position({"left": "brawling"}, {"left": "drama"}, tokens=3, city=9, cards=huge)

    assert len(bots_play(table)) <= 2
    assert table.state.status == "won"


def test_it_never_plays_a_move_on_the_true_state(monkeypatch):
    state, _ = GAME.setup(flagship.NAMES[:3], {}, "the secret")
    seeds, apply = set(), GAME.apply

    def spy(state, seat, action_id):
        seeds.add(state.chance.seed)
        return apply(state, seat, action_id)

    monkeypatch.setattr(GAME, "apply", spy)
    by_plan(GAME, state, (), Random(0))

    assert seeds
    assert "the secret" not in seeds


def test_its_budget_is_counted_in_steps():
    table = position({"left": "brawling", "dial": ONLY[1]}, {})
    dropkick = table.game.actions(table.state, 0)[:1]

    def trials(budget):
        return len(plan(table.game, table.state, 0, dropkick, Random(0), budget).lines)

    assert trials(0) == 1 < trials(10) < trials(1000) == planner.MAX_TRIALS


def test_it_plays_the_same_when_every_card_has_another_id():
    ids = {
        *GAME.catalog.skills,
        *GAME.catalog.stacks,
        *GAME.catalog.champions,
        *GAME.catalog.sheets,
    }
    text = re.sub(
        r'"id": "([\w-]+)"',
        lambda found: f'"id": "x-{found[1]}"' if found[1] in ids else found[0],
        json.dumps(flagship.DOCUMENT),
    )
    renamed = SPACE.with_cards(json.loads(text))

    ours, theirs = (Series(game, 2, {}, "planner", 0).play(0) for game in (GAME, renamed))

    assert (ours.outcome, ours.moves) == (theirs.outcome, theirs.moves)
    assert {f"x-{skill}": count for skill, count in ours.chosen.items()} == theirs.chosen


def test_it_prefers_a_custom_card_for_what_it_does():
    strong = {"big-stomp": {"effects": [{"op": "damage", "target": "city", "amount": 7}]}}
    me = {"left": "brawling", "dial": "LLLAAA"}

    assert (0, "big-stomp") not in bots_play(position(me, {}))
    assert (0, "big-stomp") in bots_play(position(me, {}, cards=strong))


def test_it_wins_far_more_than_the_random_bot():
    def wins(bot):
        return sum(record.won for record in Series(GAME, 2, {}, bot, 0).records(20, workers=1))

    assert wins("planner") >= wins("random") + 6


@SEEDS
def test_it_takes_a_win(seed):
    table = position({"left": "brawling", "right": "intimidation"}, {}, tokens=3, defenders=9)

    bots_play(table, seed=seed)

    assert (table.state.status, table.state.round) == ("won", 1)


@SEEDS
@pytest.mark.parametrize("friends", [(17, 3), (11, 14)], ids=["meltdown", "last stable"])
def test_it_heals_a_friend_near_the_edge(friends, seed):
    edge, other = ({"damage": damage, "dial": SHUT} for damage in friends)
    healer = {"left": "hacking", "right": "brawling", "damage": 6 if friends[0] == 17 else 12}
    table = position(healer | {"dial": "LAAALL"}, edge, other)

    assert bots_play(table, seed=seed)[:2] == [(0, "emergency-reboot"), (0, 1)]


@SEEDS
def test_it_attacks_when_nobody_needs_healing(seed):
    table = position({"left": "hacking", "right": "brawling", "dial": "LAAALL"}, {"dial": SHUT})

    assert bots_play(table, seed=seed)[0] == (0, "friendly-headbutt")


@SEEDS
def test_it_takes_damage_to_reach_an_overdrive(seed):
    # One step on, the overdrive sector faces the stack's second skill. The city is out of reach,
    # so turning the dial is all that the passive achieves.
    bonk = {"sheet": "lord-bonk", "damage": 6, "dial": "LLLOLL", "left": "bureaucracy"}
    table = position(bonk, {"dial": SHUT}, tokens=1, champions=["goliath-alpha"])

    assert bots_play(table, seed=seed) == [(0, "lord-bonk"), (0, "creative-accounting")]


@SEEDS
@pytest.mark.parametrize("worst", ["goliath-alpha", "the-equaliser", "megacolossus"])
def test_it_destroys_the_champion_that_hurts_most(worst, seed):
    me = {"left": "intimidation", "dial": ONLY[1]}
    table = position(me, {}, {}, tokens=2, champions=["jinx-o-matic", worst])

    bots_play(table, seed=seed)

    assert table.state.destroyed[0] == worst


@SEEDS
def test_the_bot_with_a_boost_goes_first_and_gives_it_to_the_hitter(seed):
    hitter = {"left": "bureaucracy", "dial": "LLLLOL"}
    table = position(hitter, {"dial": SHUT}, {"left": "drama", "dial": "LLLLOL"})

    assert bots_play(table, seed=seed)[:3] == [
        (2, "temper-tantrum"),
        (2, 0),
        (0, "creative-accounting"),
    ]


@SEEDS
def test_it_sets_up_the_friend_who_gains_most_from_the_next_skill(seed):
    stomper, pirate = {"left": "brawling", "dial": ONLY[2]}, {"left": "pirates", "dial": ONLY[1]}
    table = position(stomper, pirate, {"left": "circus", "dial": ONLY[1]})

    assert bots_play(table, seed=seed) == [
        (2, "kaiju-cannonball"),
        (1, "broadside"),
        (0, "big-stomp"),
    ]


@pytest.mark.parametrize(("boss_health", "skill"), [(1, "big-stomp"), (0, "trash-talk")])
def test_it_goes_for_a_boss_s_weakness(boss_health, skill):
    me = {"left": "wrestling", "right": "brawling", "dial": "LALALL"}
    given = {"location": "snoozeby-on-sea", "tokens": 3, "city": 2, "quiet": True}
    table = position(me, {"dial": SHUT}, boss_health=boss_health, **given)

    assert bots_play(table)[0] == (0, skill)
