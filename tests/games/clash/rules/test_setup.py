from collections import Counter

import pytest

from app.engine.clash import events as e
from app.engine.clash.cards.terms import LARGE
from app.engine.clash.game import CLASH
from tests.games.clash.positions import GAME, NAMES, SMALL_GAME, Position
from tests.games.clash.small_set import PLAIN, SMALL_SET, tampered

each_count = pytest.mark.parametrize("players", [2, 3, 4])
VEHICLES = ("tank", "train", "jet", "battleship", "saucer", "generator")


def laid(players=2, seed=0, game=SMALL_GAME, **options):
    state, events = game.setup(NAMES[:players], options, str(seed))
    at = Position(game, state)
    at.events = events
    return at


def dealt(players=2, seed=0, **options):
    return laid(players, seed, **options).do(*(f"choose:{mat}" for mat in PLAIN[:players]))


@each_count
def test_each_monster_starts_with_2_energy_and_5_cards_and_the_king_gets_no_extra(players):
    at = dealt(players)

    assert [(m.energy, len(m.hand), len(m.deck)) for m in at.state.monsters] == [
        (2, 5, 19)
    ] * players
    assert [m.space for m in at.state.monsters] == ["d1", "d7", "a1", "g4"][:players]
    assert (at.view.round, at.view.track.marker, at.view.track.rubble) == (1, 0, 0)


@each_count
def test_any_seat_may_be_the_first_king_and_it_plays_first(players):
    games = [dealt(players, seed) for seed in range(16)]

    assert {at.view.king for at in games} == set(range(players))
    assert all(at.view.waiting_for == (at.view.king,) for at in games)


def test_decks_are_shuffled():
    assert len({dealt(seed=seed)[0].deck for seed in range(4)}) == 4


@pytest.mark.parametrize(("players", "tiles"), [(2, 8), (3, 9), (4, 12)])
def test_different_tiles_are_drawn_at_random_round_the_centre_tile(players, tiles):
    games = [laid(players, seed, GAME) for seed in range(4)]
    orders = {at.told(e.CityLaid)[0].tiles for at in games}

    assert len(orders) == 4
    assert all(len(set(order)) == 1 + tiles for order in orders)
    assert all(GAME.catalog.tiles[order[0]].is_centre for order in orders)
    assert all(len(at.view.spaces) == 1 + 3 * tiles for at in games)


def test_every_building_and_water_space_of_each_tile_is_laid():
    at = laid()

    assert Counter(at.state.buildings.values()) == {
        "radar": 1, "tower": 6, "bunker": 6, "small": 12
    }  # fmt: skip
    assert (at.state.buildings["d4"], len(at.state.water)) == ("radar", 6)


@each_count
def test_a_tile_is_turned_so_that_no_monster_starts_in_a_large_building(players):
    for seed in range(12):
        state = laid(players, seed).state

        assert not {state.buildings.get(each.space) for each in state.monsters} & LARGE


def test_a_tile_may_be_laid_any_way_round():
    lots = {laid(seed=seed).state.buildings.get("d5") for seed in range(12)}

    assert lots >= {"small", None}
    assert lots & LARGE


def test_monsters_are_chosen_in_any_order_and_the_first_to_ask_gets_one():
    at = laid(3).do("choose:cat", seat=2)

    assert at.view.waiting_for == (0, 1)
    assert at.refusal("choose:cat", seat=1) == "Someone else has just taken Cat."
    assert at.do("choose:ann", seat=1).view.waiting_for == (0,)


def test_the_last_monster_is_given_without_asking():
    at = laid(4, game=GAME).do(*(f"choose:{mat}" for mat in [*GAME.catalog.mats][:3]))

    assert (at.view.phase, at[3].id) == ("action", [*GAME.catalog.mats][3])


def test_a_first_game_has_tanks_and_then_trains():
    assert laid().view.events == ("tanks", "trains")


@pytest.mark.parametrize("first", [*VEHICLES, "random"])
def test_the_two_events_are_those_asked_for_but_never_the_same(first):
    for seed in range(4):
        one, two = laid(seed=seed, first_event=first, second_event="jet").view.events

        assert one == f"{first}s" or first == "random"
        assert (two == "jets") == (first != "jet")
        assert one != two


@pytest.mark.parametrize("kind", VEHICLES)
def test_vehicles_arrive_on_free_ground_of_their_own_sort(kind):
    for seed in range(5):
        state = laid(4, seed, first_event=kind).state
        own = [vehicle for vehicle in state.vehicles if vehicle.kind == kind]
        spaces = [each.space for each in (*state.vehicles, *state.monsters)]

        assert len(own) == 2
        assert len(set(spaces)) == len(spaces)
        assert not {state.buildings.get(space) for space in spaces} & LARGE
        assert {vehicle.space in state.water for vehicle in own} == {kind == "battleship"}


@pytest.mark.parametrize("kind", ["train", "jet", "battleship"])
def test_a_vehicle_with_a_facing_arrives_facing_its_longest_line(kind):
    at = laid(first_event=kind, second_event="jet")
    lines = SMALL_GAME.catalog.cities["for-2"].lines

    for vehicle in (each for each in at.state.vehicles if each.kind == kind):
        assert len(lines[vehicle.space][vehicle.facing]) == max(map(len, lines[vehicle.space]))


def test_no_battleship_arrives_in_a_city_without_water():
    dry = {
        tile["id"].replace("-", "_"): {"lots": ["street"] * 3} for tile in SMALL_SET["tiles"][1:]
    }
    at = laid(game=CLASH.with_cards(tampered("tiles", **dry)), first_event="battleship")

    assert set(at.vehicles) == {"train-1", "train-2"}


def test_a_short_game_starts_the_marker_some_rounds_on():
    assert dealt(length="short").view.track.marker == 2 * 3


def test_a_layout_with_too_few_starts_is_not_tried_at_a_larger_table():
    state, _ = SMALL_GAME.setup_for(NAMES, {}, "seed", ("layout", "for-2"), "play")

    assert (state.layout, len(state.monsters)) == ("for-4", 4)
