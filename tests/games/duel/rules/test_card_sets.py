import os
from collections import Counter
from random import Random

import pytest

from app.bots.hints import hint
from app.cardsets.cards import cards_of
from app.engine.duel.game import DUEL
from app.engine.game import BadCardsError
from support.playouts import random_game
from tests.games.duel.odd_sets import odd_set
from tests.games.duel.positions import NAMES, SHIPPED, position, tampered

ODD_SETS = int(os.environ.get("RANDOM_GAMES", "30"))


def faults(cards):
    with pytest.raises(BadCardsError) as caught:
        DUEL.with_cards(cards)
    return [(fault.part, fault.card, fault.field) for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        (SHIPPED | {"kaijus": []}, ("kaijus", "", "")),
        (SHIPPED | {"sheets": []}, ("sheets", "", "")),
        (SHIPPED | {"sheets": SHIPPED["sheets"] * 2}, ("sheets", "sheet", "id")),
        (SHIPPED | {"passives": []}, ("sheets", "sheet", "passive_artifacts")),
        (SHIPPED | {"immediates": []}, ("sheets", "sheet", "immediate_artifacts")),
        (tampered("immediates", pounce={"id": "gravelmaw"}), ("kaijus", "gravelmaw", "id")),
        (
            tampered("kaijus", skitterling={"starts": ["B3R1"]}),
            ("kaijus", "skitterling", "starts.0"),
        ),
        (tampered("kaijus", gravelmaw={"starts": ["B3R4"]}), ("kaijus", "gravelmaw", "starts.0")),
        (tampered("kaijus", gravelmaw={"dice": 0}), ("kaijus", "gravelmaw", "dice")),
        (tampered("sheets", sheet={"crumble_turns": 0}), ("sheets", "sheet", "crumble_turns")),
        (
            tampered("immediates", pounce={"effect": {"op": "win_ties"}}),
            ("immediates", "pounce", "effect"),
        ),
    ],
)
def test_a_set_that_could_not_be_played_is_refused_with_the_place_of_its_fault(cards, fault):
    assert faults(cards) == [fault]


def test_a_cost_is_refused_only_if_nobody_could_ever_pay_it():
    cards = tampered("immediates", pounce={"effect": {"op": "leap", "reach": 2, "cost": 3}})
    assert DUEL.with_cards(cards)

    cards |= {"passives": cards["passives"][:1], "immediates": cards["immediates"][:1]}

    assert faults(cards) == [("immediates", "pounce", "effect.cost")]


def test_the_sheet_sets_the_points_and_the_hand_limit():
    game = DUEL.with_cards(tampered("sheets", sheet={"movement_points": 4, "hand_limit": 1}))

    assert position(game=game).end_turn().view.points == 4
    assert position(game=game, hands=("pounce tar-pit", "")).view.step == "discard"


def check_that_nothing_is_lost(game, state, start):
    def counts(state):
        cards = [card for side in state.sides for card in (*side.hand, *side.equipped)]
        cards += [*state.discards, *state.spent, *(state.draw.cards if state.draw else ())]
        piles = (cards, *state.decks.values(), state.pouch, state.aside, *state.stacks.values())
        pieces = [piece.id for piece in (*state.pieces, *state.fallen)]
        return Counter(each for pile in (*piles, pieces) for each in pile)

    assert counts(state) == counts(start)
    assert len(state.grid()) == len(state.pieces)
    assert {*state.grid(), *state.stacks} <= {*state.arena.spaces}
    assert game.load(game.save(state)) == state


def test_any_accepted_set_plays_to_an_end_with_words_previews_and_hints():
    played, rng = 0, Random(0)
    for seed in range(ODD_SETS):
        try:
            game = DUEL.with_cards(odd_set(seed))
        except BadCardsError:
            continue
        played += 1
        for card in cards_of(DUEL.cards, odd_set(seed)):
            assert game.waiting_for(game.setup_for(NAMES, {}, "seed", card.key, "play")[0])
        steps = list(random_game(game, NAMES, {"head_start": seed % 2 == 0}, seed))
        for state, events in steps:
            assert all(entry.text for entry in game.narrate(state, events))
        for state, _ in rng.sample(steps, min(len(steps), 12)):
            check_that_nothing_is_lost(game, state, steps[0][0])
            for seat in game.waiting_for(state):
                assert hash(game.view(state, seat))
                assert game.preview(state, seat, rng.choice(game.actions(state, seat)).id)
                assert hint(game, state, seat, rng).reason

    assert played > ODD_SETS / 3
