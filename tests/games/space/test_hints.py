from random import Random

from app.bots.hints import hint
from support.flagship import GAME
from tests.games.space.playouts import states, with_other_secrets
from tests.games.space.positions import ONLY, SHUT, position


def hint_for(table, seat=0):
    return hint(table.game, table.state, seat, Random(0))


def test_a_reason_gives_the_numbers_after_modifiers():
    tantrum = [{"play": "temper-tantrum", "seat": 1}, {"answer": 0}]
    me = {"left": "brawling", "dial": ONLY[2]}
    table = position(me, {"left": "drama"}, {}, defenders=8, steps=tantrum)

    found = hint_for(table)

    assert found.action.label == "Big Stomp"
    assert found.reason == "It earns a token and deals 2 to the defenders."


def test_a_hint_says_whom_to_pick():
    table = position({"left": "hacking", "dial": ONLY[3]}, {"dial": SHUT}, {"damage": 17})

    found = hint_for(table)

    assert (found.action.label, found.then) == ("Emergency Reboot", ("Slurp",))
    assert found.reason == "It heals Slurp by 3."


def test_a_reason_owns_up_to_the_cost():
    me = {"left": "brawling", "flipped": ["left"], "dial": SHUT}

    found = hint_for(position(me, {}, defenders=1))

    assert found.reason == (
        "It earns a token and deals 9 to the defenders, "
        "but costs Gnash 2 damage and trades in Brawling."
    )


def test_an_answer_gets_no_credit_for_the_rest_of_the_card():
    toss = [{"play": "teammate-toss", "seat": 1}]
    sulk = {"sheet": "the-inkredible-sulk", "damage": 5, "left": "brawling", "flipped": ["right"]}

    found = hint_for(position(sulk, {"left": "sports"}, steps=toss))

    assert found.reason.startswith("It readies Elbow Drop from Orbit (“Deal 9 damage")
    assert "deals 3" not in found.reason


def test_what_hangs_on_a_roll_is_not_promised():
    found = hint_for(position({"left": "brawling", "dial": ONLY[1]}, {}))

    assert found.reason == "It deals 3 to the defenders (with luck)."
    assert found.then == ()


def test_a_reason_leaves_out_the_humans_turn_and_unseen_cards():
    me = {"left": "brawling", "dial": ONLY[2]}
    given = {"city_acts": {0: ["all1"]}, "champion_deck": ["dreadnought-rex"], "defenders": 9}

    found = hint_for(position(me, {"dial": SHUT}, **given))

    assert found.reason == "It earns a token and deals 1 to the defenders."


def test_there_is_no_hint_about_real_life_or_out_of_turn():
    table = position({"left": "digestion"}, {}, steps=[{"play": "balanced-diet", "seat": 0}])

    assert hint_for(table, 0) is None
    assert hint_for(table, 1) is None


def test_a_hint_is_legal_and_tells_no_secret():
    for number, state in enumerate(states(range(3))):
        if number % 3 or not (waiting := GAME.waiting_for(state)):
            continue
        seat = waiting[0]
        twin = with_other_secrets(state, seat)

        found = hint(GAME, state, seat, Random(0))

        assert found == hint(GAME, twin, seat, Random(0))
        if found:
            unseen = GAME.catalog.backs.keys() - state.kaijus[seat].seen_backs
            words = f"{found.then} {found.reason}"
            assert found.action in GAME.actions(state, seat)
            assert not any(
                GAME.catalog.names[GAME.catalog.backs[stack]] in words for stack in unseen
            )
