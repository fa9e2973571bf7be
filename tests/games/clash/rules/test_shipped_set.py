"""The facts that the rulebook gives about its cards and pieces, which tuning must not change."""

from collections import Counter

import pytest

from app.engine.clash.cards.terms import LARGE
from tests.games.clash.positions import GAME

CATALOG = GAME.catalog
CARDS = CATALOG.cards


def steps(card, op):
    return [step for step in CARDS[card].effects if step.op == op]


def deck_steps(monster):
    cards = map(CARDS.get, CATALOG.decks[monster])
    return [step for card in cards for step in (*card.effects, *card.barrage)]


def discard_actions(monster):
    actions = CATALOG.mats[monster].discard_actions
    return [[step.model_dump(exclude_defaults=True) for step in x.effects] for x in actions]


def test_the_box_has_four_decks_of_30_six_events_13_tiles_and_13_large_buildings():
    lots = Counter(lot for tile in CATALOG.tiles.values() for lot in tile.lots)

    assert [len(deck) for deck in CATALOG.decks.values()] == [30] * 4
    assert sorted(event.terms.vehicle for event in CATALOG.events.values()) == [
        "battleship", "generator", "jet", "saucer", "tank", "train"
    ]  # fmt: skip
    assert (len(CATALOG.tiles), sum(lots[large] for large in LARGE)) == (13, 13)
    assert set(lots) >= {*LARGE, "small", "water"}


def test_the_sheet_has_the_printed_numbers():
    sheet = CATALOG.sheet

    assert (sheet.hand_size, sheet.start_energy, sheet.crown_dominance) == (5, 2, 2)
    assert sheet.marker_step == 3


def test_buildings_and_vehicles_give_the_printed_energy():
    printed = {"tower": 4, "power_plant": 2, "bunker": 2, "radar": 2, "train": 3, "saucer": 3}
    printed |= {"tank": 1, "jet": 1, "battleship": 1}

    assert printed.items() <= CATALOG.rewards.items()


def test_each_number_of_players_has_a_city_and_a_first_square_of_its_own():
    layouts = CATALOG.layouts.values()

    assert len({frozenset(layout.spaces) for layout in layouts}) == 3
    assert len({layout.first_square for layout in layouts}) == 3


def test_tanks_move_1_and_take_1_energy_and_generators_deal_1():
    terms = {event.terms.vehicle: event.terms for event in CATALOG.events.values()}

    assert (terms["tank"].speed, terms["tank"].drain, terms["generator"].damage) == (1, 1, 1)


@pytest.mark.parametrize("monster", CATALOG.mats)
def test_every_deck_can_move_attack_and_defend_and_has_cards_that_are_no_trophy(monster):
    cards = [CARDS[card] for card in CATALOG.decks[monster]]

    assert {"move", "attack"} <= {step.op for step in deck_steps(monster)}
    assert any(card.defence for card in cards)
    assert any(card.dominance == 0 for card in cards)


def test_the_cards_of_the_worked_examples_have_their_printed_numbers():
    (tail,), (bite,) = steps("sweeping-tail", "attack"), steps("triple-bite", "attack")
    (burrow,), (ray,) = steps("burrow-strike", "attack"), steps("furnace-ray", "attack")
    hide = CARDS["stony-hide"]

    assert [(each.value, each.range) for each in (tail, bite, burrow)] == [(3, 0), (4, 0), (4, 0)]
    assert (burrow.leap > 0, ray.range) == (True, 3)
    assert (hide.defence, [(step.op, step.amount) for step in hide.reply]) == (2, [("absorb", 1)])
    assert steps("ember-ray", "destroy_between")


def test_gravlok_throws_further_and_powers_up_its_rays_with_a_card_that_two_others_retrieve():
    assert CATALOG.bonuses["gravlok"] == {"throw": 1}
    assert set(CATALOG.bonuses["stoke-the-core"]) == {"ranged_damage", "ranged_trophies"}
    for card in ("glowing-spines", "triumphant-roar"):
        assert steps(card, "fetch")[0].wanted in ("enhancement", "any")
    assert discard_actions("gravlok") == [
        [{"op": "move", "spaces": 1}],
        [{"op": "throw", "spaces": 1}],
    ]


def test_trivolt_charges_to_3_for_barrages_of_several_trophies_and_better_defence_and_sifting():
    barrages = [card.barrage for card in CARDS.values() if card.barrage]

    assert CATALOG.bonuses["trivolt"]["meter"] == 3
    assert "charge" in {step.op for step in deck_steps("trivolt")}
    assert barrages
    assert all(any(getattr(step, "trophies", 0) > 1 for step in each) for each in barrages)
    assert CARDS["crackling-scales"].per_charge
    assert steps("ride-the-storm", "sift")[0].per_charge


def test_augerax_recalls_a_discard_and_chains_small_attacks():
    assert "recall" in CATALOG.mats["augerax"].traits
    assert all(CARDS[x].momentum and CARDS[x].is_attack for x in ("spinning-slash", "auger-jab"))


def test_silkwing_is_the_humans_friend_has_only_ranged_attacks_and_can_move_rivals():
    own = deck_steps("silkwing")

    assert set(CATALOG.mats["silkwing"].traits) == {"friend", "forage"}
    assert all(step.range for step in own if step.op == "attack")
    assert {step.op for step in own} & {"gain", "push", "throw"} == {"gain", "push"}
    assert discard_actions("silkwing") == [
        [{"op": "move", "spaces": 2, "straight": True}],
        [{"op": "gain", "amount": 1}],
    ]


@pytest.mark.parametrize("monster", ["trivolt", "augerax"])
def test_the_other_monsters_move_just_1_space_for_a_discard(monster):
    assert [{"op": "move", "spaces": 1}] in discard_actions(monster)


def test_a_card_that_is_tried_has_something_to_act_on():
    def tried(card):
        state, _ = GAME.setup_for(["Ada", "Ben"], {}, "seed", ("card", card), "play")
        return state, *state.monsters

    _, tester, _ = tried("glowing-spines")
    assert tester.energy + 3 <= CATALOG.sheet.most_energy
    assert any(CARDS[card].enhancement for card in tester.discards)

    state, tester, rival = tried("ember-ray")
    between, _ = CATALOG.cities[state.layout].straight[tester.space][rival.space]
    assert between in state.buildings
