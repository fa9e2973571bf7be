from collections import Counter

import pytest
from pydantic import ValidationError

from app.engine.duel.game import DUEL
from tests.games.duel.positions import ADA, BO, GAME, NAMES, SHIPPED, Position, tampered


def dealt(seed="seed", game=GAME, **options):
    return Position(game, game.setup(NAMES, options, seed)[0])


def test_the_teams_face_each_other_across_a_board_of_six_by_six():
    start = dealt()

    assert {(s.blue, s.red) for s in start.view.spaces} == {
        (blue, red) for blue in range(1, 7) for red in range(1, 7)
    }
    assert start.team(ADA) == {"B1R1", "B2R1", "B3R1*", "B4R1*", "B5R1", "B6R1"}
    assert start.team(BO) == {"B1R6", "B2R6", "B3R6*", "B4R6*", "B5R6", "B6R6"}
    assert len({piece.id for piece in start.view.pieces}) == 12


def test_hands_start_empty_and_the_first_artifact_is_placed_at_once():
    start = dealt()

    assert start.hand(ADA) == start.hand(BO) == []
    assert [deck.size for deck in start.view.decks] == [18, 28]
    assert (len(start.stacks), start.view.pouch) == (1, 11)
    assert (start.view.step, start.view.points, start.view.combats) == ("act", 2, 1)


def test_a_toss_decides_who_goes_first():
    views = [dealt(str(seed)).view for seed in range(100)]

    assert all(view.active == view.first for view in views)
    assert 35 < Counter(view.first for view in views)[ADA] < 65


def test_practice_has_half_teams_and_a_card_of_each_deck_in_hand():
    start = dealt(**DUEL.practice)

    assert start.team(ADA) == {"B2R1", "B3R1*", "B5R1"}
    assert start.team(BO) == {"B5R6", "B4R6*", "B2R6"}
    assert [side.backs for side in start.view.sides] == [("passive", "immediate")] * 2


def test_a_head_start_keeps_within_the_hand_limit():
    game = DUEL.with_cards(tampered("sheets", sheet={"hand_limit": 1}))

    assert [len(side.backs) for side in dealt(game=game, head_start=True).view.sides] == [1, 1]


def test_an_unknown_option_is_refused():
    with pytest.raises(ValidationError):
        dealt(teams="double")


def test_without_cards_no_kaiju_deals_over_twelve():
    assert {kaiju["dice"] for kaiju in SHIPPED["kaijus"]} == {1, 2}


@pytest.mark.parametrize("part", ["passives", "immediates"])
def test_each_deck_has_at_least_twelve_different_cards_of_our_own(part):
    texts = {GAME.catalog.faces[card["id"]].lines for card in SHIPPED[part]}

    assert len(texts) == len(SHIPPED[part]) >= 12
    assert {card["origin"] for card in SHIPPED[part]} == {"original"}


@pytest.mark.parametrize("card", GAME.catalog.cards.values(), ids=GAME.catalog.cards)
def test_a_tryout_starts_face_to_face_with_the_card_in_hand(card):
    state, _ = GAME.setup_for(NAMES, {}, "seed", (card.deck, card.id), "play")
    start = Position(GAME, state)

    assert start.hand(ADA) == [card.id]
    if card.deck == "passive":
        start.do(f"equip:{card.id}", "11")
    assert start.aims("attack")
