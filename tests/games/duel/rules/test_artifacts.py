from app.engine.duel import events as e
from tests.games.duel.positions import ADA, BO, position

PAIR = ["pounce", "tar-pit"]


def drawing(picks=PAIR, stack=("immediate",), **fields):
    return position(stacks={"B1R2": stack}, **fields).do("step:B1R1:B1R2", picks=picks)


def test_the_worked_example_blue_five_and_red_three():
    turn = position().end_turn("53", picks=["immediate"])

    (space,) = (space for space in turn.view.spaces if space.artifacts)
    assert (space.blue, space.red, space.artifacts) == (5, 3, ("immediate",))
    assert turn.view.pouch == 11


def test_artifacts_stack_with_the_newest_on_top():
    turn = position().end_turn("53", ["immediate"]).end_turn("53", ["passive"])

    assert turn.stacks == {"B5R3": ("passive", "immediate")}


def test_an_artifact_under_a_kaiju_waits_for_one_to_arrive():
    turn = position().end_turn("66")
    assert (turn.view.step, [*turn.stacks]) == ("act", ["B6R6"])

    assert turn.do("step:B6R6:B6R5").do("step:B6R5:B6R6").view.step == "keep"


def test_moving_onto_an_artifact_draws_two_cards_of_its_type_and_sets_it_aside():
    turn = drawing()

    assert turn.seen_by(ADA).drawn == ("pounce", "tar-pit")
    assert [deck.size for deck in turn.view.decks] == [18, 26]
    assert (turn.stacks, turn.view.aside) == ({}, 1)


def test_one_card_is_kept_and_the_other_goes_to_the_rival():
    turn = drawing()
    assert turn.moves == {"keep:pounce", "keep:tar-pit", "discard_both"}

    turn.do("keep:pounce")

    assert (turn.hand(ADA), turn.hand(BO)) == (["pounce"], ["tar-pit"])


def test_both_cards_may_be_discarded_face_up():
    turn = drawing().do("discard_both")

    assert turn.hand(ADA) == turn.hand(BO) == []
    assert turn.view.decks[1].discards == ("pounce", "tar-pit")


def test_of_two_equal_cards_each_player_gets_one():
    turn = drawing(["pounce", "pounce"]).do("keep:pounce")

    assert turn.hand(ADA) == turn.hand(BO) == ["pounce"]


def test_a_stack_is_drawn_from_the_top():
    turn = drawing([], ("passive", "immediate", "passive"))

    order = []
    while turn.view.step == "keep":
        order.append(turn.view.drawing)
        turn.do("discard_both")

    assert order == ["passive", "immediate", "passive"]
    assert turn.view.aside == 3


def test_a_fourth_card_means_discarding_down_to_three_before_the_next_draw():
    turn = drawing(PAIR, ("immediate", "passive"), hands=("do-over shed-tail last-bite", ""))

    turn.do("keep:pounce")
    assert turn.aims("discard") == {"do-over", "shed-tail", "last-bite", "pounce"}
    turn.do("discard:do-over")

    assert (len(turn.hand(ADA)), turn.view.drawing) == (3, "passive")


def test_a_gift_makes_a_full_hand_discard_too_after_the_active_player():
    turn = drawing(hands=("do-over shed-tail last-bite", "overcharge ink-cloud belly-flip"))

    assert turn.do("keep:pounce").asked == ADA
    assert (turn.do("discard:pounce").asked, turn.view.step) == (BO, "discard")
    assert (turn.do("discard:tar-pit").asked, turn.view.step) == (ADA, "act")


def test_the_pouch_is_refilled_as_soon_as_it_is_empty():
    turn = position(pouch=("passive",), aside=("immediate", "immediate")).end_turn()

    assert (turn.view.pouch, turn.view.aside) == (2, 0)
    assert turn.stacks == {"B6R6": ("passive",)}


def test_no_artifact_is_placed_while_all_are_on_the_board():
    turn = position(pouch=()).end_turn(dice="")

    assert (turn.stacks, turn.view.step) == ({}, "act")


def test_an_artifact_that_is_picked_up_refills_an_empty_pouch():
    assert drawing(pouch=()).view.pouch == 1


def test_a_kaiju_moved_by_the_rival_picks_up_for_its_own_player():
    turn = position(hands=("heave-ho", ""), stacks={"B3R5": ("passive",)})

    assert turn.do("play:heave-ho:B3R3:B3R4").asked == BO
    assert turn.do("discard_both").asked == ADA


def test_spaces_that_are_passed_over_give_nothing():
    turn = position(hands=("stampede", ""), stacks={"B1R2": ("passive",)})

    assert turn.do("play:stampede:B1R1:B1R4").stacks == {"B1R2": ("passive",)}


def test_an_empty_deck_is_remade_from_its_own_discards():
    decks = {"passive": (), "immediate": ("pounce",)}
    turn = drawing(decks=decks, discards=("thick-skull", "tar-pit", "do-over"))

    assert turn.seen_by(ADA).drawn == ("pounce", "tar-pit")
    assert [(deck.size, deck.discards) for deck in turn.view.decks] == [
        (0, ("thick-skull",)),
        (1, ()),
    ]


def test_a_last_card_is_kept_or_discarded():
    turn = drawing(["pounce"], decks={"passive": (), "immediate": ("pounce",)})

    assert [action.label for action in turn.actions] == ["Keep Pounce", "Discard it"]
    assert (turn.do("keep:pounce").hand(ADA), turn.hand(BO)) == (["pounce"], [])


def test_an_immediate_cannot_be_drawn_again_in_the_turn_that_it_was_played():
    turn = position(
        hands=("second-wind", ""),
        stacks={"B1R2": ("immediate",), "B6R5": ("immediate",)},
        decks={"passive": (), "immediate": ()},
    )

    turn.do("play:second-wind").do("step:B1R1:B1R2")
    assert turn.told(e.DeckEmpty)

    assert turn.end_turn().do("step:B6R6:B6R5").seen_by(BO).drawn == ("second-wind",)
