"""A forecast is what then happens, and it tells no secret."""

from collections import Counter
from itertools import takewhile
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from app.bots.hints import team_turn
from app.cardsets.cards import face_of
from app.engine.game import Kind
from app.engine.space import events as e
from app.engine.space.forecast.results import tally_of
from app.engine.space.game import SPACE
from support.any_card import any_card
from support.flagship import GAME, NAMES, game_with
from support.sampling import sample
from support.staging import Stage
from tests.games.space.playouts import playout, states, with_other_secrets
from tests.games.space.positions import ONLY, position
from tests.games.space.rules.party_set import CASES, all_in_one_set


def pencils_of(table, *plays):
    """Each play is a seat, a card and perhaps an answer."""
    forecaster, pencils = table.game.forecaster, []
    for seat, card, *answer in plays:
        [action] = [a for a in forecaster.intendable(table.state, seat) if a.card == card]
        pencil = forecaster.pencil(table.state, seat, action)
        pencils.append(replace(pencil, answer=answer[0] if answer else None))
    return pencils


def forecast_of(table, *plays):
    return table.game.forecaster.forecast(table.state, pencils_of(table, *plays))


def results(forecast):
    return [[(g.kind, g.target, g.least, g.most) for g in step.result] for step in forecast.steps]


def test_each_step_is_played_after_those_before_it_and_a_better_order_is_named():
    table = position({"left": "naptime"}, {"left": "hacking"}, {"left": "showbiz"}, city=2)
    plays = [(0, "face-plant"), (2, "power-ballad"), (1, "vulnerability-exploitation")]
    forecaster, pencils = table.game.forecaster, pencils_of(table, *plays)

    steps = forecaster.forecast(table.state, pencils).steps

    assert [astuple(step.after) for step in steps] == [(6, 0, 0), (8, 0, 0), (8, 0, 0)]
    # First, it adds 1 to both hits, and is one more kaiju for the ballad to count.
    assert astuple(forecaster.advice(table.state, pencils)) == (1, True, 3)
    best = [pencils[2], *pencils[:2]]
    assert forecaster.advice(table.state, best) is None
    combo = forecaster.combo(table.state, best)
    assert (combo.set_up.seat, combo.pay_off.seat, combo.gain) == (1, 2, 2)


def test_past_a_roll_or_an_open_choice_there_is_a_range():
    table = position({"left": "drama"}, {"left": "brawling"}, {"left": "naptime"})

    open_ = forecast_of(table, (0, "temper-tantrum"), (1, "big-stomp"), (2, "sleepwalk"))
    chosen = forecast_of(table, (0, "temper-tantrum", 1), (1, "big-stomp"))

    assert results(open_)[1] == [("damage", "defenders", 1, 2)]
    assert ("damage", "city", 0, 6) in results(open_)[2]
    assert results(chosen)[1] == [("damage", "defenders", 2, 2)]
    assert [step.after for step in (*open_.steps, *chosen.steps)] == [None] * 5
    assert [choice.value for choice in open_.steps[0].choices] == [1, 2]


def test_a_pencilled_answer_holds_while_its_question_is_open():
    table = position({"left": "drama"}, {"left": "brawling"}, {})
    pencils = pencils_of(table, (0, "temper-tantrum", 1), (1, "big-stomp"))
    table.take({"play": "temper-tantrum", "seat": 0})

    forecast = table.game.forecaster.forecast(table.state, pencils)

    assert results(forecast) == [[("damage", "defenders", 2, 2)]]


def test_a_token_is_foretold_but_not_its_champion():
    table = position(
        {"left": "naptime"}, {"left": "brawling"}, city=7, champion_deck=["megacolossus"]
    )

    first, second = forecast_of(table, (0, "face-plant"), (1, "big-stomp")).steps

    assert [(g.kind, g.most) for g in first.result] == [("damage", 4), ("token", 1)]
    assert (first.after, first.doubt, second.doubt) == (None, "champion", "champion")
    assert second.result[0].least == 1  # The Megacolossus would make that 0.


def test_the_last_token_wins():
    table = position({"left": "naptime"}, {}, city=7, tokens=3, champion_deck=["megacolossus"])

    forecast = forecast_of(table, (0, "face-plant"))

    assert (forecast.ending, forecast.attack, forecast.steps[0].after.tokens) == ("wins", None, 4)


def test_the_humans_attack_from_where_their_dials_end_up():
    table = position(
        {"left": "brawling", "damage": 9},
        {"damage": 15},
        {},
        city_acts={0: ["all1"]},
        defenders_acts={0: ["all1"], 1: ["roll2"]},
    )

    attack = forecast_of(table, (0, "big-stomp")).attack

    assert (attack.city, attack.defenders, attack.may_lose) == (("all1",), ("roll2",), False)
    assert [astuple(risk)[1:] for risk in attack.risks] == [
        (1, 3, "unstable"),
        (1, 3, "meltdown"),
        (1, 3, ""),
    ]


def test_a_step_that_an_earlier_one_would_lock_says_so_and_then_drops_out():
    table = position({"left": "sports"}, {"left": "brawling", "dial": ONLY[2]})
    pencils = pencils_of(table, (0, "teammate-toss"), (1, "big-stomp"))
    forecaster = table.game.forecaster

    doomed = forecaster.forecast(table.state, pencils).steps[1]
    table.take({"play": "teammate-toss", "seat": 0})
    later = forecaster.forecast(table.state, pencils)

    assert (doomed.snag, doomed.is_snag_sure, doomed.after) == ("locked", True, None)
    assert later.steps == ()
    assert [(lost.pencil.seat, lost.reason) for lost in later.dropped] == [(1, "locked")]


def test_a_pencil_follows_its_skill_into_overdrive():
    table = position({"left": "hacking"}, {"left": "brawling"})

    step = forecast_of(table, (0, "unethical-hacking"), (1, "big-stomp")).steps[1]

    assert [(g.target, g.most) for g in step.result] == [("defenders", 3)]


def test_the_hint_for_a_whole_turn_finds_the_set_up_and_names_it():
    hitter, hacker = {"left": "naptime", "dial": ONLY[3]}, {"left": "hacking", "dial": ONLY[2]}
    table = position(hitter, hacker)

    turn = team_turn(table.game, table.state, 0, Random(0))

    cards = ["vulnerability-exploitation", "face-plant"]
    assert [pencil.action.card for pencil in turn.pencils] == cards
    assert [turn.combo.set_up.action.card, turn.combo.pay_off.action.card] == cards


def random_pencils(game, state, rng):
    pencils = []
    for seat in rng.sample(state.seats, len(state.seats)):
        if actions := game.forecaster.intendable(state, seat):
            pencils.append(game.forecaster.pencil(state, seat, rng.choice(actions)))
    return pencils


def finish_the_card(game, state, clock, rng):
    """Answer at random, but turn down what a forecast takes to be turned down."""
    told = []
    while (question := state.question) and state.clock == clock:
        seat = state.waiting[0]
        actions = game.actions(state, seat)
        action = actions[-1] if question.topic in ("unleash", "dial") else rng.choice(actions)
        state, events = game.apply(state, seat, action.id)
        told += events
    return state, told


TRADES = e.StackReplaced | e.StacksSwapped


def ends_the_turn(event, closing):
    """The `closing` cards fire as the turn ends, which is no part of any step."""
    is_closing = isinstance(event, e.Triggered) and event.card in closing
    return is_closing or isinstance(event, e.HumanTurnBegan | e.TurnBegan)


def check_plan(game, state, rng, seen):
    """Play a random plan for real, and hold each step to what was said of it."""
    pencils, clock = random_pencils(game, state, rng), state.clock
    forecast = game.forecaster.forecast(state, pencils)
    state, told = finish_the_card(game, state, clock, rng)
    rules = game.catalog.rules
    closing = {
        p.split("/")[0] for p in rules if getattr(rules[p], "event", "") == "kaiju_turn_ends"
    }
    for step in forecast.steps:
        action = game.forecaster.standing(state, step.pencil)
        is_traded = action is None and any(isinstance(event, TRADES) for event in told)
        if not step.is_known or step.doubt or state.clock != clock or is_traded:
            assert step.after is None
            return
        assert step.snag if action is None else not step.is_snag_sure
        if action is None:
            continue
        state, events = game.apply(state, step.seat, action.id)
        if step.after:
            assert astuple(step.after) == (state.city, state.defenders, state.tokens)
        state, more = finish_the_card(game, state, clock, rng)
        told += events + more
        turn_ends = (at for at, event in enumerate(told) if ends_the_turn(event, closing))
        tally = tally_of(told[len(told) - len(events + more) : next(turn_ends, None)])
        said = {(g.kind, g.target): (g.least, g.most) for g in step.result}
        for key, amount in {("token", ""): tally.tokens, ("damage", "team"): tally.hurt}.items():
            least, most = said.get(key, (0, 0))
            assert least <= amount <= most
        for side in ("city", "defenders"):
            healed = said.get(("heal", side), (0, 0))
            least, most = said.get(("damage", side), (-healed[1], -healed[0]))
            assert least <= getattr(tally, side) <= most
        seen["certain" if step.after else "in a range"] += 1
    acted = [event for event in told if isinstance(event, e.HumansActed)]
    if acted and forecast.attack and forecast.attack.city is not None:
        first_turn = takewhile(
            lambda event: not isinstance(event, e.TurnBegan), told[told.index(acted[0]) :]
        )
        times = sum(
            isinstance(event, e.HumansActed) and event.side == "city" for event in first_turn
        )
        assert acted[0].symbols * times == forecast.attack.city
        seen["attacks"] += 1


def test_in_random_games_what_happens_is_what_was_forecast():
    rng, seen = Random(0), Counter()
    for state in states(range(40)):
        if state.status == "playing" and not state.in_human_turn:
            check_plan(GAME, state, rng, seen)

    assert min(seen["certain"], seen["in a range"], seen["attacks"]) > 200


def test_changing_only_the_secrets_changes_no_forecast():
    rng, forecaster = Random(0), GAME.forecaster
    for seed in range(8):
        for state, _ in playout(seed):
            pencils, twin = random_pencils(GAME, state, rng), with_other_secrets(state, 0)
            if state.question and state.question.kind is Kind.VOTE:
                votes = dict.fromkeys(state.question.votes, 0)
                twin.question = replace(state.question, votes=votes)
            assert forecaster.forecast(twin, pencils) == forecaster.forecast(state, pencils)


@sample(25)
@given(any_card("skill", "back", "sheet", "champion"), st.integers(0, 999))
def test_any_card_has_glyphs_and_a_forecast_that_holds(drawn, seed):
    (game, card), rng = game_with(*drawn), Random(seed)
    for tryout in face_of(SPACE.cards, card).tryouts:
        state, _ = game.setup_for(NAMES[:3], {}, str(seed), card.key, tryout)
        assert game.glance(state) == game.glance(with_other_secrets(state, 0))
        for seat in (0, None):
            assert 'class="glyph' in Stage(SPACE, game, state, NAMES[:3], seat).html()
        if state.status == "playing" and not state.in_human_turn:
            check_plan(game, state, rng, Counter())


@pytest.mark.parametrize("name", CASES)
def test_what_a_party_card_does_is_what_was_forecast(name):
    game, cards = all_in_one_set()
    tryout = next(iter(face_of(SPACE.cards, cards[name]).tryouts))
    state, _ = game.setup_for(NAMES[:3], {}, name, cards[name].key, tryout)

    for seed in range(4):
        check_plan(game, state, Random(seed), Counter())
