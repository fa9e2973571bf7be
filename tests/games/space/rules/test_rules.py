"""Rules that a scenario can't state: set-up, chance, and positions no card leads to."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine.chance import Chance
from app.engine.space.game import SPACE
from app.engine.space.modifiers import possible_amounts
from support import flagship
from support.flagship import GAME, NAMES
from tests.games.space.scenario import Table


def test_a_table_seats_two_to_five():
    assert list(SPACE.seats) == [2, 3, 4, 5]


@pytest.mark.parametrize("players", SPACE.seats)
def test_a_game_opens_with_a_kaiju_turn_and_needs_two_tokens_each(players):
    state, _ = GAME.setup(NAMES[:players], {}, "seed")
    view = GAME.view(state, None)

    assert (view.round, view.phase, view.city, view.defenders) == (1, "kaijus", 0, 0)
    assert (view.tokens, view.tokens_needed) == (0, 2 * players)
    assert [(k.form, k.position, k.plays) for k in view.kaijus] == [("base", 0, 1)] * players
    assert len(state.skill_deck) == 12 - 2 * players


@pytest.mark.parametrize("players", SPACE.seats)
def test_difficulty_is_a_preset_of_the_other_options(players):
    def dealt(**options):
        return GAME.setup(NAMES[:players], options, "seed")[0]

    easy, normal, hard = (dealt(difficulty=level) for level in ("easy", "normal", "hard"))
    custom = dealt(difficulty="easy", tokens_needed=20, entry_damage=True)

    assert easy.tokens_needed <= normal.tokens_needed < hard.tokens_needed
    assert (easy.entry_damage, normal.entry_damage, hard.entry_damage) == (False, True, True)
    assert (custom.tokens_needed, custom.entry_damage) == (20, True)


def test_the_die_is_fair():
    chance = Chance("seed")
    faces = Counter(chance.roll() for _ in range(6000))

    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(880 < count < 1120 for count in faces.values())  # Four standard deviations.


def test_every_order_of_a_shuffle_comes_up():
    chance = Chance("seed")

    assert {chance.shuffled("abc") for _ in range(100)} == set(permutations("abc"))


def test_the_rulebooks_three_damage_becomes_eight_or_seven():
    assert possible_amounts(3, (("a", "+1"), ("b", "double"))) == (8, 7)


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(1, 6), st.lists(st.sampled_from(["+1", "+3", "-1", "-2", "double"]), max_size=5))
def test_the_amounts_on_offer_are_those_of_every_order(amount, changes):
    def in_order(order):
        total = amount
        for change in order:
            total = total * 2 if change == "double" else total + int(change)
        return min(max(total, 0), 99)

    offered = possible_amounts(amount, tuple(("card", change) for change in changes))

    assert set(offered) == {in_order(order) for order in permutations(changes)}


def test_a_tied_vote_is_drawn_among_the_leaders():
    elected = set()
    for seed in range(20):
        table = Table({"kaijus": [{}, {}, {}], "city": 9, "champion_deck": ["goliath-alpha"]})
        table.state.chance = Chance(str(seed))
        table.take({"hit": "city", "amount": 1})
        table.take({"vote": 1, "seat": 0})
        table.take({"vote": 2, "seat": 1})
        table.take({"do": "close", "seat": 0})
        elected.add(tuple(kaiju.damage for kaiju in table.state.kaijus))

    assert elected == {(0, 2, 0), (0, 0, 2)}


def test_a_quiet_table_hides_dares():
    def after_a_stomp(quiet):
        table = Table({"kaijus": [{"left": "brawling"}, {}], "quiet": quiet})
        table.take({"play": "big-stomp", "seat": 0})
        dares = table.game.view(table.state, None).dares
        return "".join(dare.text for dare in dares), table.events[0].why

    dare = GAME.catalog.skills["big-stomp"].dare

    assert after_a_stomp(quiet=False) == (dare, f"Dare: {dare}")
    assert after_a_stomp(quiet=True) == ("", "")


def test_with_the_skill_deck_empty_the_stack_stays_front_side_up():
    table = Table({"kaijus": [{"left": "brawling", "flipped": ["left"]}, {}]})
    table.state.skill_deck = ()

    table.take({"play": "elbow-drop-from-orbit", "seat": 0})

    table.check({"defenders": 9, "kaijus": [{"left": "brawling", "flipped": []}]})
    assert table.state.skill_deck == ()


def test_a_plot_deck_of_twists_alone_draws_nothing():
    table = Table({"kaijus": [{}, {}]})
    table.state.plot_deck = ("twist-1", "twist-2")

    table.take({"draw": "device"})

    table.check({"logged": "fizzled", "plot_bottom": ["twist-1", "twist-2"]})


def test_a_save_from_a_newer_release_is_refused():
    saved = GAME.save(GAME.setup(NAMES[:2], {}, "seed")[0])

    with pytest.raises(ValueError, match="format 99"):
        GAME.load(saved.replace(b'"format":2', b'"format":99,"status":7'))


def test_cards_that_are_dealt_first_are_in_every_game_at_any_seat():
    document = flagship.document()
    mine = [document[part][3] for part in ("skills", "sheets", "champions")]
    for card in mine:
        card["dealt_first"] = True
    game, (stack, sheet, champion) = SPACE.with_cards(document), (card["id"] for card in mine)

    states = [game.setup(["A", "B"], {}, str(seed))[0] for seed in range(12)]

    holders = [[stack in (k.left, k.right) for k in state.kaijus].index(True) for state in states]
    assert set(holders) == {0, 1}
    assert all(sheet in (kaiju.sheet for kaiju in state.kaijus) for state in states)
    assert {state.champion_deck[0] for state in states} == {champion}
