from collections import Counter
from random import Random

from support.playouts import NAMES, random_game
from tests.games.duel.positions import ADA, BO, GAME, Position, position


def drawing(picks, hand=""):
    turn = position(hands=(hand, "do-over"), stacks={"B1R2": ("immediate",)})
    return turn.do("step:B1R1:B1R2", picks=picks)


def guesses(turn, seat):
    return [Position(GAME, GAME.resample(turn.state, seat, Random(seed))) for seed in range(20)]


def test_games_that_differ_only_in_secrets_look_the_same_and_resample_the_same():
    one = drawing(["pounce", "tar-pit"], "thick-skull overcharge")
    other = drawing(["last-bite", "ink-cloud"], "deep-roots shed-tail")

    assert (one.log, one.view, one.seen_by(BO)) == (other.log, other.view, other.seen_by(BO))
    assert [g.state for g in guesses(one, BO)] == [g.state for g in guesses(other, BO)]


def test_a_resample_redeals_the_rivals_hand_and_draw_and_the_dice():
    redealt = guesses(drawing(["pounce", "tar-pit"], "thick-skull overcharge"), BO)

    assert len({tuple(guess.hand(ADA)) for guess in redealt}) > 15
    assert len({guess.seen_by(ADA).drawn for guess in redealt}) > 15
    assert len({guess.state.chance.roll() for guess in redealt}) > 3


def test_keeping_a_card_names_neither():
    one, other = (drawing(["pounce", "tar-pit"]).do(f"keep:{c}") for c in ("pounce", "tar-pit"))

    assert (one.log, one.view) == (other.log, other.view)


def test_the_giver_remembers_a_gift_and_the_receiver_learns_nothing():
    turn = drawing(["pounce", "tar-pit"]).do("keep:pounce")

    assert (turn.seen_by(ADA).rival_holds, turn.seen_by(BO).rival_holds) == (("tar-pit",), ())
    assert all("tar-pit" in guess.hand(BO) for guess in guesses(turn, ADA))


def test_playing_one_of_two_copies_does_not_give_the_other_away():
    turn = position(hands=("", "second-wind"), stacks={"B1R2": ("immediate",)})
    turn.do("step:B1R1:B1R2", picks=["pounce", "second-wind"]).do("keep:pounce").end_turn()

    assert turn.do("play:second-wind").seen_by(ADA).rival_holds == ()


def test_a_resample_keeps_every_card_and_changes_no_refusal():
    def cards(state):
        held = (card for side in state.sides for card in side.hand)
        drawn = state.draw.cards if state.draw else ()
        return Counter((*held, *drawn, *state.decks["passive"], *state.decks["immediate"]))

    rng = Random(0)
    for state, _ in random_game(GAME, NAMES[:2], {"head_start": True}, 1):
        seat = rng.choice((ADA, BO))
        true, guess = Position(GAME, state), Position(GAME, GAME.resample(state, seat, rng))

        assert cards(guess.state) == cards(state)
        for card in state.sides[1 - seat].hand:
            for move in (f"play:{card}:B0R0", f"equip:{card}:B0R0"):
                assert guess.refusal(move, seat) == true.refusal(move, seat)


def test_playing_a_card_can_be_undone_and_a_roll_or_a_draw_cannot():
    def is_final(turn):
        return any(event.by_chance for event in turn.events)

    assert not is_final(position(hands=("pounce", "")).do("play:pounce:B1R1:B1R3"))
    assert is_final(position().do("attack:B3R3:B3R4", "33 33"))
    assert is_final(drawing([]))
