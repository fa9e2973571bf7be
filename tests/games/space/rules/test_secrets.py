from random import Random

from support.flagship import GAME
from support.playouts import shown_to
from tests.games.space.playouts import states, with_other_secrets
from tests.games.space.scenario import Table

ALL_BACKS = set(GAME.catalog.backs.values())


def test_changing_the_secrets_by_hand_changes_nothing_that_a_seat_is_shown():
    rng = Random(1)
    for state in states(range(12)):
        seat = rng.choice(state.seats)
        guess = with_other_secrets(state, seat)

        assert shown_to(GAME, guess, seat) == shown_to(GAME, state, seat)
        assert shown_to(GAME, guess, None) == shown_to(GAME, state, None)


def test_a_resample_keeps_no_trace_of_the_true_secrets():
    for state in states(range(4)):
        other = with_other_secrets(state, 0)

        assert GAME.resample(other, 0, Random(0)) == GAME.resample(state, 0, Random(0))


def test_a_resample_redeals_every_deck_and_the_unseen_backs():
    state = next(states([0]))
    guess = GAME.resample(state, 0, Random(0))

    for deck in ("skill_deck", "plot_deck", "champion_deck"):
        assert getattr(guess, deck) != getattr(state, deck)
        assert sorted(getattr(guess, deck)) == sorted(getattr(state, deck))
    assert guess.backs != state.backs
    assert set(guess.backs.values()) == set(state.backs.values())


def test_a_resample_leaves_the_cards_that_everyone_saw_go_under_a_deck():
    me = {"left": "brawling", "dial": "OOOOOO"}
    table = Table({"kaijus": [me, {}], "plot_deck": ["budget"]})
    table.take({"play": "big-stomp", "seat": 0})
    table.take({"draw": "hole"})

    for seed in range(10):
        guess = table.game.resample(table.state, 1, Random(seed))

        assert (guess.skill_deck[-1], guess.plot_deck[-1]) == ("brawling", "budget")


def test_only_the_player_who_looks_sees_the_backs_until_one_is_flipped():
    table = Table({"kaijus": [{"left": "drama"}, {"left": "intimidation", "right": "brawling"}]})

    def backs_known_to(seat):
        shown = shown_to(table.game, table.state, seat) + repr(table.events)
        return {b for b in ALL_BACKS if b in shown or table.game.catalog.names[b] in shown}

    assert backs_known_to(1) == set()

    table.take({"play": "hard-to-please", "seat": 0})
    assert backs_known_to(1) == {"violence-escalation", "elbow-drop-from-orbit"}
    assert backs_known_to(0) == backs_known_to(None) == set()

    table.take({"answer": "left"})
    assert backs_known_to(0) == backs_known_to(None) == {"violence-escalation"}
