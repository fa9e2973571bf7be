"""The audience's vote and stars, the kaijus chosen in a lobby, and the company's switches."""

import json

import pytest

from app.engine.space.deal import dealt
from app.engine.space.options import Options
from support.flagship import GAME, NAMES
from tests.games.space.scenario import Table

GOLIATH_HITS = 2


def voting():
    table = Table({"kaijus": [{}, {}, {}], "city": 9, "champion_deck": ["goliath-alpha"]})
    table.take({"hit": "city", "amount": 1})
    return table


def hear(table, tally):
    [poll] = GAME.polls(table.state)
    table.state = GAME.hear(table.state, {poll: tally})


def damage(table):
    return [kaiju.damage for kaiju in table.state.kaijus]


@pytest.mark.parametrize(
    ("votes", "tally", "elected"),
    [
        pytest.param([0, 1, 2], {1: 2, 2: 1}, 1, id="it breaks a tie"),
        pytest.param([2, 2, 2], {0: 200}, 2, id="however large, it is one vote"),
    ],
)
def test_the_audience_votes_with_one_voice(votes, tally, elected):
    table = voting()
    hear(table, tally)

    for seat, vote in enumerate(votes):
        table.take({"vote": vote, "seat": seat})

    assert damage(table) == [GOLIATH_HITS * (seat == elected) for seat in range(3)]


def test_a_split_audience_has_its_vote_drawn_among_its_favourites():
    elected = set()
    for draws in range(20):
        table = voting()
        table.state.chance.draws = draws
        hear(table, {0: 3, 1: 1, 2: 3})
        table.take({"do": "abstain", "seat": 0})
        table.take({"do": "close", "seat": 0})
        elected.add(damage(table).index(GOLIATH_HITS))

    assert elected == {0, 2}


def test_how_the_audience_leans_shows_in_no_view():
    table = voting()
    before = [GAME.view(table.state, seat) for seat in (None, 0, 1, 2)]

    hear(table, {1: 5})

    assert [GAME.view(table.state, seat) for seat in (None, 0, 1, 2)] == before


def test_the_stars_of_a_dare_are_its_last_average_and_win_an_award():
    table = Table({"kaijus": [{}, {"left": "brawling"}]})
    table.take({"play": "big-stomp", "seat": 1})

    for tally in ({0: 1}, {0: 1, 2: 3}, {}):  # One star, then one and three threes, then a restart.
        hear(table, tally)

    assert [given for _, given in table.state.kaijus[1].stars] == [2.5]
    assert [award.deed for award in GAME.recap(table.state, []).awards] == ["presence", "dares"]


@pytest.mark.parametrize(
    ("options", "dares", "questions"),
    [
        ({}, True, True),
        ({"dares": False}, False, True),
        ({"questions": False}, True, False),
        ({"quiet": True, "dares": True, "questions": True}, False, False),
    ],
)
def test_dares_and_questions_have_a_switch_each_and_quiet_is_both(options, dares, questions):
    state = dealt(GAME.catalog, NAMES[:2], Options(**options), "seed")

    assert (state.has_dares, state.has_questions) == (dares, questions)


@pytest.mark.parametrize("quiet", [False, True])
def test_a_save_with_the_one_old_switch_opens_with_both(quiet):
    saved = json.loads(GAME.save(GAME.setup(NAMES[:2], {}, "seed")[0]))
    del saved["has_dares"], saved["has_questions"]

    state = GAME.load(json.dumps(saved | {"format": 1, "quiet": quiet}).encode())

    assert state.has_dares == state.has_questions == (not quiet)


def test_a_chosen_kaiju_is_dealt_and_chance_deals_the_others_from_the_rest():
    first, *others = GAME.catalog.in_box(GAME.catalog.sheets, ())
    dealt_to = [set(), set(), set()]
    for seed in range(40):
        state, _ = GAME.setup(NAMES[:3], {}, str(seed), [None, first, "gone from the set"])
        assert len({kaiju.sheet for kaiju in state.kaijus}) == 3
        for sheets, kaiju in zip(dealt_to, state.kaijus, strict=True):
            sheets.add(kaiju.sheet)

    assert dealt_to == [set(others), {first}, set(others)]
