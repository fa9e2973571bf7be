"""Cards as hosts invent them. The scenarios have their results, and here is all else."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from app.bots.hints import hint
from app.cardsets.cards import face_of, flaws_of
from app.engine.space import events as e
from app.engine.space.game import SPACE
from support import flagship
from support.playouts import shown_to
from support.staging import Stage
from tests.games.space.playouts import with_other_secrets
from tests.games.space.positions import bots_play, position
from tests.games.space.rules.party_set import CASES, PARTY, all_in_one_set, read
from tests.games.space.rules.tiles import shown
from tests.games.space.trying import try_out

PLAY = {"play": "big-stomp", "seat": 0}


def table_with(name, *kaijus, **given):
    kaijus = kaijus or ({"left": "brawling"}, {}, {})
    return position(*kaijus, cards=CASES[name]["given"]["cards"], **given)


def test_each_invented_card_is_automated_or_has_a_reason():
    invented = read("party_cards")
    left_out = invented.pop("not automated")
    automated = {case["name"].partition(":")[0] for case in PARTY}

    assert sorted((*automated, *left_out)) == sorted(n for kind in invented.values() for n in kind)
    assert (len(automated), len(left_out)) == (28, 2)
    assert "by_hand" not in json.dumps(PARTY)


@pytest.mark.parametrize("name", CASES)
def test_each_can_be_published_and_tried_with_bots_hints_previews_and_forecasts(name):
    game, cards = all_in_one_set()
    card = cards[name]

    assert flaws_of(SPACE.cards, [card]) == []
    for tryout in set(face_of(SPACE.cards, card).tryouts) - {"overdrive"}:
        history = try_out(game, card, tryout, 3, {}, seed=0, rounds=1)
        assert card.kind != "skill" or e.Played(0, card.id, False) in history


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("an amount per champion", "Deal 2 damage to the defenders for each champion in play."),
        ("It Gets Funnier", "Deal damage to the city equal to the round number, at most 6."),
        (
            "if you are unstable",
            "If you are unstable, deal 5 damage to the city. "
            "If any other kaiju is unstable, deal 2 damage to the defenders.",
        ),
        (
            "Spin the Bottle",
            "Chance picks a player: they gain 1 extra play this turn, then they take 1 damage.",
        ),
    ],
)
def test_a_card_says_what_it_does(name, text):
    game, cards = all_in_one_set()

    assert game.catalog.skills[cards[name].id].text == text


@pytest.mark.parametrize(
    ("name", "given", "expected"),
    [
        ("an amount per champion", {"champions": ["goliath-alpha"]}, ["damage defenders 2"]),
        ("Last Orders", {"tokens": 5}, ["damage city 5"]),
        ("Fashionably Late", {}, ["damage city 1"]),
        ("Spin the Bottle", {}, ["extra_play random 1", "damage random nobody 1"]),
        ("an odd roll", {}, ["roll 1-6", "if odd", "damage city 1-6", "or", "stun you"]),
        (
            "a count after the card's own hit",
            {},
            ["damage you 3", "if unstable", "damage defenders 8", "damage city"],
        ),
    ],
)
def test_a_tile_shows_what_it_would_do_now(name, given, expected):
    assert shown(table_with(name, **given), "big-stomp") == expected


def forecast_of(table, answer=None):
    forecaster, state = table.game.forecaster, table.state
    play = next(a for a in table.game.actions(state, 0) if a.card == "big-stomp")
    pencil = forecaster.pencil(state, 0, play)
    return forecaster.forecast(state, [replace(pencil, answer=answer)])


@pytest.mark.parametrize(("name", "city"), [("Double or Nothing", (0, 8)), ("an odd roll", (0, 5))])
def test_a_forecast_tries_every_face_that_matters(name, city):
    forecast = forecast_of(table_with(name))

    assert (forecast.is_known, forecast.least.city, forecast.most.city) == (True, *city)


@pytest.mark.parametrize(
    ("name", "answer", "risks"),
    [
        ("Noise Complaint", None, [3, 3, 3]),
        ("a skip beats a second attack", None, [1, 1, 1]),
        ("taking a friend's hits, on top of your own, until it ends", 2, [4, 2, 0]),
    ],
)
def test_a_forecast_knows_who_attacks_and_who_is_hit(name, answer, risks):
    acts = {"city_acts": {0: ["all1"], 4: ["all1"]}, "defenders_acts": {0: ["all1"]}}

    attack = forecast_of(table_with(name, **acts), answer).attack

    assert [(risk.least, risk.most) for risk in attack.risks] == [(n, n) for n in risks]


def test_a_forecast_names_no_attack_that_a_trigger_may_yet_change():
    table = table_with("a hit as the turn ends moves the dial before the humans read it")

    assert forecast_of(table).attack is None


def test_a_forecast_tries_every_lot():
    armour = {"passive": [{"rule": "takes", "target": "you", "change": "-1"}]}
    cards = CASES["Spin the Bottle"]["given"]["cards"] | {"wrecks": armour}

    forecast = forecast_of(position({"left": "brawling"}, {"sheet": "wrecks"}, cards=cards))

    assert (forecast.least.hurt, forecast.most.hurt) == (0, 1)


PEEK = "reordering the top of the plot deck"
TOP = ["secret-weapon", "jamming", "reinforcements"]


def all_shown_to(table, state, seat):
    game, rng = table.game, Random(0)
    plan = [game.forecaster.pencil(state, 1, game.forecaster.intendable(state, 1)[0])]
    told = [shown_to(game, state, seat), game.glance(state), game.forecaster.forecast(state, plan)]
    if seat is not None:
        told += [game.preview(state, seat, action.id) for action in game.actions(state, seat)]
        told += [hint(game, state, seat, rng), game.resample(state, seat, rng)]
    return told


def test_only_the_player_who_looks_learns_the_top_of_the_plot_deck():
    table = table_with(PEEK, plot_deck=TOP)
    other = table_with(PEEK, plot_deck=["budget", "twist-1", "adverts"])
    for step in (PLAY, {"answer": 1}, {"answer": 2}):
        table.take(step)
        other.take(step)

        assert table.events == other.events
        assert table.game.actions(table.state, 0) == other.game.actions(other.state, 0)
        for seat in (None, 1, 2):
            assert all_shown_to(table, table.state, seat) == all_shown_to(other, other.state, seat)
        twin = with_other_secrets(table.state, 0)
        assert all_shown_to(table, table.state, 0) == all_shown_to(table, twin, 0)
    seen = ("jamming", "reinforcements", "secret-weapon")
    assert table.game.view(table.state, 0).plots_seen == seen
    assert table.game.resample(table.state, 0, Random(0)).plot_deck[:3] == seen


def test_what_was_seen_goes_with_each_draw_and_with_a_friend_s_look():
    table = table_with(PEEK, {"left": "brawling"}, {}, {}, plot_deck=TOP)
    for step in (PLAY, {"answer": 0}, {"answer": 1}, {"draw": "hole"}):
        table.take(step)
    assert table.game.view(table.state, 0).plots_seen == ("jamming", "reinforcements")

    me, friend = table.state.kaijus[:2]
    me.left, friend.left = friend.left, me.left
    table.take(PLAY | {"seat": 1})

    assert table.game.view(table.state, 0).plots_seen == ()


def test_a_preview_gives_the_odds_of_one_who_has_looked():
    peek_and_draw = {"wrecks": {"passive": [], "activated": [{"op": "draw", "side": "hole"}]}}
    cards = CASES[PEEK]["given"]["cards"] | peek_and_draw
    table = position(
        {"left": "brawling", "sheet": "wrecks"}, {}, cards=cards, plot_deck=["twist-1"]
    )
    for step in (PLAY, {"answer": 0}, {"answer": 1}):
        table.take(step)
    draw = next(action for action in table.game.actions(table.state, 0) if action.card == "wrecks")

    assert "1 in 1 that it is a twist" in table.game.preview(table.state, 0, draw.id).then


def test_cards_that_everyone_saw_go_under_are_secret_again_once_reordered():
    table = table_with(PEEK, plot_deck=TOP)
    table.state.plots_unseen = 0
    table.take(PLAY)

    tops = {table.game.resample(table.state, 1, Random(seed)).plot_deck[0] for seed in range(20)}

    assert tops == set(TOP)


def test_the_names_of_the_cards_are_on_the_phone_that_looks_and_on_no_other_screen():
    game, cards = all_in_one_set()
    state, _ = game.setup_for(flagship.NAMES[:3], {}, "seed", cards[PEEK].key, "play")
    play = next(action for action in game.actions(state, 0) if action.card == cards[PEEK].id)
    state, _ = game.apply(replace(state, plot_deck=tuple(TOP)), 0, play.id)
    names = [game.catalog.plots[card]["device"].name for card in TOP]

    for seat in (0, 1, None):
        html = Stage(SPACE, game, state, state.names, seat).html()
        assert [name in html for name in names] == [seat == 0] * 3


def test_a_bot_puts_the_worst_plot_card_last():
    table = table_with(PEEK, plot_deck=["secret-weapon", "reinforcements", "twist-1"])
    table.take(PLAY)

    bots_play(table, people=(1, 2))

    assert table.state.plot_deck[:3] == ("twist-1", "reinforcements", "secret-weapon")
