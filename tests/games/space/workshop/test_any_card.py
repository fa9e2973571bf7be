"""Whatever card the workshop lets through has a text, and can't crash or hang a game.

`FUZZ=50` makes the sample a long one.
"""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.cardsets.cards import face_of
from app.engine.space import events as e
from app.engine.space.cards.rules import Change
from app.engine.space.game import SPACE
from app.engine.space.modifiers import possible_amounts
from support.any_card import any_card, one_of
from support.flagship import game_with
from support.sampling import sample
from tests.games.space.trying import try_out

RULES = SPACE.cards


@sample(25)
@given(any_card(), st.sampled_from(SPACE.seats), st.booleans(), st.integers(0, 999))
def test_any_card_has_a_text_and_can_be_played(drawn, players, quiet, seed):
    game, card = game_with(*drawn)
    face = face_of(RULES, card)

    assert face.name
    assert face.tryouts
    assert all(text for _, text in face.lines)
    for tryout in face.tryouts:
        history = try_out(game, card, tryout, players, {"quiet": quiet}, seed)
        if card.kind in ("skill", "back"):
            assert e.Played(0, card.id, tryout == "overdrive") in history


def nested(step, inner, depth=7):
    for _ in range(depth):
        inner = [step | {"then": inner}] * (2 if depth < 6 else 1)
    return inner


def lasting(*rules):
    return {"op": "lasting", "duration": "through_next_turn", "rules": rules}


EACH = {"op": "each", "target": "everyone"}
VOTE = {"op": "vote", "prompt": "Again?"}
ASK = {"op": "ask_number", "prompt": "How many?", "most": 9}
SCRATCH = [
    {"op": "damage", "target": "everyone", "amount": 1},
    {"op": "heal", "target": "everyone", "amount": 20},
]
MODIFIERS = [{"rule": "takes", "target": "city", "change": c} for c in ("double", "+3", "-1", "-2")]
ECHO = {"rule": "when", "target": "everyone", "event": "takes_damage", "then": SCRATCH[::-1]}
BEASTS = {
    "repeats": nested(EACH, SCRATCH),
    "votes": nested(EACH, [VOTE | {"then": SCRATCH}], 6),
    "branches": [
        EACH | {"then": nested(ASK, [{"op": "roll", "then": nested(EACH, SCRATCH, 3)}], 2)}
    ],
    "choices": nested({"op": "pick", "among": "everyone"}, nested(EACH, SCRATCH, 3), 4),
    "echoes": [*nested(EACH, [lasting(*[ECHO] * 4)], 1), *SCRATCH],
    "modifiers": [
        *nested(EACH, [lasting(*MODIFIERS)], 2),
        *nested(EACH, [{"op": "damage", "target": "city", "amount": 1}], 2),
    ],
    "stalls": [
        {"op": "stun", "target": "everyone"},
        *nested(EACH, [{"op": "heal", "target": "everyone", "amount": 20}], 4),
    ],
}


def beast(name, where):
    if where == "back":
        return game_with("back", {"id": name, "name": name, "effects": BEASTS[name]})
    passive = [
        {"rule": "at", "event": event, "then": BEASTS[name]}
        for event in ("kaiju_turn_begins", "human_turn_ends")
    ]
    fields = {"id": name, "name": name, "tagline": "Grr", "art": "none"}
    return game_with("champion", fields | {"entry": BEASTS[name], "passive": passive * 2})


@pytest.mark.parametrize("where", ["back", "champion"])
@pytest.mark.parametrize("name", BEASTS)
def test_a_card_that_is_built_to_explode_is_cut_short(name, where):
    game, card = beast(name, where)
    thoughts = int(name != "modifiers")  # The planner would use all its tries, as for "choices".

    assert try_out(
        game, card, "play", 5, {"tokens_needed": 30}, seed=1, rounds=1, thoughts=thoughts
    )


@sample(50)
@given(st.integers(1, 30), st.lists(one_of(Change) | st.just("double"), max_size=6))
def test_a_hit_can_come_to_what_each_order_of_its_modifiers_gives(amount, changes):
    def result(order):
        total = amount
        for change in order:
            total = 2 * total if change == "double" else total + int(change)
        return min(max(total, 0), 99)

    found = possible_amounts(amount, tuple(("card", change) for change in changes))

    assert list(found) == sorted(set(map(result, permutations(changes))), reverse=True)
