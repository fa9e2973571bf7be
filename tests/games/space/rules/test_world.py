"""What the options deal: the boxes, a city, alert levels and the daily city."""

import re

import pytest
from msgspec.structs import replace

from app.engine.space.kaijus import swap_sheet
from app.engine.space.run import Run
from support.flagship import CARDS, GAME, NAMES

CATALOG = GAME.catalog
NEWER = {*CATALOG.second_box, *CATALOG.cities, *CATALOG.bosses, *CATALOG.traits}


def dealt(players=3, seed="a", picks=(), **options):
    return GAME.setup(NAMES[:players], options, seed, picks)[0]


def newer_cards_in(state):
    """Decks and all."""
    strings = set(re.findall(r'"([\w-]+)["/]', GAME.save(state).decode()))
    return NEWER & strings


def sheets_by_swapping(state):
    run, seen = Run(CATALOG, state), set()
    for _ in range(100):
        swap_sheet(run, 0, "")
        seen.add(state.kaijus[0].sheet)
    return seen | {kaiju.sheet for kaiju in state.kaijus}


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_the_printed_game_has_nothing_newer_even_by_a_pick_or_a_swap(difficulty):
    state = dealt(5, picks=["crabitha"], difficulty=difficulty)

    assert newer_cards_in(state) == set()
    assert sheets_by_swapping(state) == CATALOG.sheets.keys() - NEWER


def test_the_big_box_has_the_whole_second_box_and_nothing_of_a_tour():
    state = dealt(box="big")

    assert newer_cards_in(state) == CATALOG.second_box
    assert sheets_by_swapping(state) == CATALOG.sheets.keys()


def test_a_crew_gets_only_the_cards_that_it_has_won():
    won = {"disco", "blobert", "paper-jam", "dog"}
    state = dealt(extra_cards=sorted(won))

    assert newer_cards_in(state) == won
    assert sheets_by_swapping(state) & NEWER == {"blobert"}


def test_a_city_brings_its_own_dials_and_tokens_and_no_second_box():
    city = CARDS.cities[1]
    state = dealt(city=city.id)
    events = []
    while state.round == 1:
        seat = state.waiting[0]
        state, told = GAME.apply(state, seat, GAME.actions(state, seat)[-1].id)
        events += told

    assert newer_cards_in(state) == {city.id}
    assert state.tokens_needed == 6 + city.extra_tokens[1]
    assert next(e.symbols for e in events if hasattr(e, "symbols")) == city.city_dial[0]


def test_an_alert_level_has_all_those_before_it():
    assert dealt(alert=3).traits == tuple(card.id for card in CARDS.alerts[:3])


def test_only_hard_for_three_gives_a_head_start():
    starts = {
        (difficulty, players): (state.city, state.defenders)
        for difficulty in ("easy", "normal", "hard")
        for players in range(2, 6)
        if (state := dealt(players, difficulty=difficulty)).city or state.defenders
    }

    assert starts == {("hard", 3): (3, 3)}
    assert dealt(difficulty="hard", tokens_needed=8).city == 0


def test_a_date_gives_every_table_one_start_and_twist_but_its_own_luck():
    def start(state):
        hands = [(kaiju.sheet, kaiju.dial, kaiju.left, kaiju.right) for kaiju in state.kaijus]
        return state.location, state.traits, state.tokens_needed, hands

    ours = dealt(daily="2030-01-02")
    theirs = dealt(seed="b", picks=["wrecks"], daily="2030-01-02", difficulty="easy", alert=4)

    assert start(ours) == start(theirs) != start(dealt(daily="2030-01-03"))
    assert ours.location in CATALOG.cities
    assert [type(CATALOG.trait_cards[t]).__name__ for t in ours.traits] == ["Mutation", "Scar"]
    for secret in ("skill_deck", "plot_deck", "champion_deck", "chance"):
        assert getattr(ours, secret) != getattr(theirs, secret)


def test_only_the_daily_city_has_a_score_and_any_win_beats_any_loss():
    def score(state, status, damage=0, **facts):
        kaijus = [replace(kaiju, damage=damage) for kaiju in state.kaijus]
        return GAME.outcome(
            replace(state, status=status, kaijus=kaijus, tokens_needed=5, **facts)
        ).score

    daily = dealt(daily="2030-01-02")

    assert score(daily, "lost", tokens=2, city=5, defenders=1) == 50
    assert score(daily, "lost", tokens=4, city=9, defenders=9) == 98
    assert score(daily, "won", round=20, damage=17) == 101
    assert score(daily, "won", round=10, damage=6) == 100 + 50 + 12
    assert score(dealt(), "won") is None
