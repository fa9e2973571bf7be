"""The planner and the hints. Set positions use the small set, so that tuning changes none."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from app.bots.hints import hint
from app.bots.planner import plan
from app.bots.simulator import Series
from app.engine.clash import frames as f
from app.engine.clash.game import CLASH
from app.engine.game import GOING_FIRST
from tests.games.clash.odd_sets import odd_set
from tests.games.clash.positions import GAME, NAMES, SHIPPED, SMALL_GAME, monster, position

LAST_ROUND = 30


def advice(at):
    hinted = hint(at.game, at.state, at.asked, Random(0))
    return hinted.action.id.split(":", 1)[1], hinted.reason


def choice(at):
    return advice(at)[0]


def planned_game(game, players, options, seed):
    """Yield each decision of a game between planners."""
    rng, (state, _) = Random(seed), game.setup(NAMES[:players], options, seed)
    while waiting := game.waiting_for(state):
        seat = waiting[0]
        action = plan(game, state, seat, game.actions(state, seat), rng).action
        yield state, seat, action
        state, _ = game.apply(state, seat, action.id)


def test_it_attacks_a_rival_in_reach_and_says_what_for():
    at = position(monster("d2", "ray gain-3"), monster("d5"), king=1)

    assert advice(at) == (
        "play:ray:damage:seat1",
        "It attacks Bob with 2 damage for a trophy, and takes the crown if it gets through.",
    )


def test_it_powers_up_before_it_fires():
    at = position(monster("d2", "focus ray"), monster("d5"))

    assert advice(at) == (
        "play:focus",
        "It powers up your next ranged attack, and helps to set up Ray.",
    )


def test_it_fills_the_meter_before_a_barrage():
    at = position(monster("d2", "charge-2 volley", id="charger", charge=1), monster("d2"))

    assert choice(at) == "play:charge-2"
    at.do("play:charge-2", "pass")
    assert advice(at)[1].endswith("fires your barrage.")


def test_it_plays_momentum_first():
    at = position(monster("d2", "attack-2 feast"), monster("d2"))

    assert choice(at) == "play:feast:damage:seat1"


def test_it_closes_in_for_an_attack():
    at = position(monster("d2", "attack-4 move-2"), monster("d4"))

    assert advice(at) == ("play:move-2:move:d4", "It helps to set up Attack 4.")


def test_it_throws_a_train_at_a_tower_for_energy():
    at = position(
        monster("d2", "attack-2", energy=0),
        monster("g4"),
        buildings="d4:tower d1:small",
        vehicles="train:d2:0",
    )

    assert advice(at) == (
        "play:attack-2:throw:train-1:d4:tower",
        "It destroys the train and the tower, and leaves you with 7 more energy.",
    )


def test_it_throws_one_rival_at_another():
    at = position(monster("d2", "block-1"), monster("d2", ""), monster("d3", ""))

    assert choice(at) == "discard_action:1:block-1:throw:seat1:d3:seat2"


def test_it_goes_for_the_crown_in_the_last_round():
    rivals = monster("d4", ""), monster("d1", "")
    for king in (1, 2):
        at = position(monster("d2", "ray"), *rivals, king=king, marker=LAST_ROUND)

        assert choice(at) == f"play:ray:damage:seat{king}"


def test_it_steps_out_of_a_battleships_line_of_fire():
    at = position(
        monster("d2", "attack-1", trophies="bob-3"), monster("g4", ""), vehicles="battleship:d1:0"
    )

    move, reason = advice(at)

    assert move.startswith("discard_action:0:attack-1:move:")
    assert not at.do(move)[0].space.startswith("d")
    assert "away from the humans' fire" in reason


def test_it_passes_and_keeps_a_defence_when_nothing_is_worth_doing():
    at = position(monster("d1", "block-3"), monster("d7", "1 1 2 2"))

    assert advice(at) == (
        "pass",
        "Nothing is worth a card just now, and you keep a defence ready.",
    )


@pytest.mark.parametrize(
    ("attack", "hand", "answer"),
    [
        ("attack-2", "block-2 block-4", "defend:block-2"),
        ("attack-4", "block-2 block-4", "defend:block-4"),
        ("attack-4", "block-1", "take"),
    ],
)
def test_it_defends_with_the_card_that_is_worth_it(attack, hand, answer):
    at = position(monster("d2", f"{attack} 1 1 1 1"), monster("d2", hand))

    assert choice(at.do(f"play:{attack}:damage:seat1")) == answer


def test_it_keeps_a_good_card_and_discards_a_useless_one_at_the_refresh():
    at = position(monster("d1", "greedy wits", enhancements="wits"), monster("d7", ""))

    assert choice(at.do("pass")) == "discard:wits"


def test_it_picks_any_monster():
    state, _ = GAME.setup(NAMES[:2], {}, "seed")
    actions, rng = GAME.actions(state, 0), Random(0)

    picks = Counter(plan(GAME, state, 0, actions, rng).action.card for _ in range(200))

    assert picks.keys() == GAME.catalog.mats.keys()
    assert min(picks.values()) > 35


def test_secrets_never_change_a_rating_or_a_reason():
    rng, analyst = Random(0), GAME.analyst
    options = {"first_event": "battleship", "second_event": "saucer", "length": "short"}
    for state, seat, action in planned_game(GAME, 3, options, "secrets"):
        if state.phase != "choosing":
            guess, actions = GAME.resample(state, seat, rng), GAME.actions(state, seat)

            assert analyst.ratings(guess, seat, actions) == analyst.ratings(state, seat, actions)
            assert analyst.reason(guess, action, (), ()) == analyst.reason(state, action, (), ())


def test_renaming_the_cards_and_the_monsters_changes_no_move():
    renamed = deepcopy(SHIPPED)
    # Hands are sorted by id, so the new ids keep the order of the old.
    old = sorted(card["id"] for card in (*renamed["cards"], *renamed["monsters"]))
    ids = {card: f"thing-{number:03}" for number, card in enumerate(old)}
    for card in (*renamed["cards"], *renamed["monsters"]):
        card.update({key: ids[card[key]] for key in ("id", "monster") if key in card}, name="Thing")

    before, after = (
        [action.id.split(":") for *_, action in planned_game(game, 4, {"length": "short"}, "ids")]
        for game in (GAME, CLASH.with_cards(renamed))
    )

    assert [[ids.get(part, part) for part in move] for move in before] == after


QUESTIONS = [
    f.ChooseMove(0, 2, False),
    f.ChooseAttack(0, 2, 0, 0, 1),
    f.ChooseThrow(0, 2),
    f.ChoosePush(0, 2),
    f.ChooseBetween(0),
    f.ChooseWreck(0, "d3"),
    f.ChooseDefence(0, 1, 3, 1, "ranged"),
    f.ChooseFetch(0, "any"),
    f.ChooseStack(0, True),
    f.ChooseSifted(0),
    f.ChoosePeek(0),
    f.ChooseForage(0),
    f.ChooseRoute(0, "tank-1", ("d2", "d4")),
    f.ChooseLoss(0),
    f.ChooseDiscard(0),
]


def crowded(hand, **fields):
    piles = {"discards": "ray focus", "enhancements": "fists wits", "sifted": ("leap", "rush")}
    return position(
        monster("d2", hand, id="charger", charge=3, **piles),
        monster("d5"),
        monster("d2"),
        buildings="d3:small d4:tower d1:bunker",
        vehicles="tank:d3 tank:d2 generator:e2",
        **fields,
    )


def assert_all_are_rated_and_explained(at):
    analyst, actions = at.game.analyst, at.actions

    assert len(analyst.ratings(at.state, at.asked, actions)) == len(actions) > 0
    for action in actions:
        reason = analyst.reason(at.state, action, (), ())

        assert reason[0].isupper()
        assert reason.endswith(".")
        assert len(reason) < 120


def test_the_questions_here_are_all_that_there_are():
    assert set(map(type, QUESTIONS)) == set(f.Question.__subclasses__())


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: type(question).__name__)
def test_every_answer_has_a_rating_and_a_reason(question):
    at = crowded("block-1 block-3 ray", frames=(question, f.Finish(0)), target=1)

    assert_all_are_rated_and_explained(at)


def test_every_sort_of_card_has_a_rating_and_a_reason():
    for card in SMALL_GAME.catalog.decks["lender"]:
        assert_all_are_rated_and_explained(crowded(card))


@pytest.mark.parametrize("phase", ["choosing", "refresh"])
def test_what_all_decide_at_once_has_a_rating_and_a_reason(phase):
    assert_all_are_rated_and_explained(crowded("ray block-1", phase=phase, undecided=(0, 1)))


def test_the_planner_beats_the_random_bot_and_each_side_gets_its_marks():
    records = list(Series(GAME, 2, {}, "planner", 0, "random").records(8, 1))

    assert sum(record.won for record in records) >= 7
    for record in records:
        assert sum(GOING_FIRST in side.marks for side in record.sides) == 1
        for side in record.sides:
            groups = Counter(group for group, _ in side.marks)

            assert (groups["monster"], groups["event"]) == (1, 2)


@pytest.mark.parametrize("seed", range(3))
def test_it_plays_and_explains_odd_card_sets_to_the_end(seed):
    game = CLASH.with_cards(odd_set(seed))
    for state, _, action in planned_game(game, 2, {"length": "short"}, "odd"):
        assert game.analyst.reason(state, action, (), ())
