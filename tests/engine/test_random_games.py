"""Whole random games. `RANDOM_GAMES=10000` makes the sample a long one."""

import os
from itertools import islice, pairwise

from app.engine.space import events as e
from app.engine.space.frames import ReturnPlot, ReturnStack
from tests.engine.playouts import playout, states
from tests.engine.shipped import GAME

GAMES = int(os.environ.get("RANDOM_GAMES", "400"))
MOST_MOVES = 3000
BOX = GAME.box


def check_invariants(state):
    kaijus = state.kaijus
    unstable = all(kaiju.damage >= 12 for kaiju in kaijus)
    assert (state.status == "lost") == unstable
    assert (state.status == "won") == (state.tokens == state.tokens_needed)
    assert {state.city, state.defenders} <= set(range(10))
    for kaiju in kaijus:
        assert 0 <= kaiju.damage <= 17
        assert kaiju.dial in BOX.dials[("base", "charged", "unstable")[kaiju.damage // 6]]
        assert kaiju.plays >= 0
        assert kaiju.played <= 5
    assert len({(kaiju.damage // 6, kaiju.dial) for kaiju in kaijus}) == len(kaijus)
    assert len({kaiju.sheet for kaiju in kaijus}) == len(kaijus)
    assert state.extra_turns_taken + state.extra_turns_owed <= 2

    entered = (*state.champions, *state.destroyed)
    assert sorted((*entered, *state.champion_deck)) == sorted(BOX.champions)
    assert len(entered) == min(state.tokens - (state.status == "won"), len(BOX.champions))
    passives = {r.card for records in state.in_force.values() for r in records if r.is_passive}
    assert passives <= {*state.champions, *(kaiju.sheet for kaiju in kaijus)}

    if state.status != "playing":
        assert not any(GAME.actions(state, seat) for seat in state.seats)
        return
    held = [stack for kaiju in kaijus for stack in (kaiju.left, kaiju.right)]
    aside = [frame.stack for frame in state.agenda if isinstance(frame, ReturnStack)]
    assert sorted((*held, *aside, *state.skill_deck)) == sorted(BOX.backs)
    resolving = [frame.card for frame in state.agenda if isinstance(frame, ReturnPlot)]
    assert sorted((*resolving, *state.plot_deck)) == sorted(BOX.plots)

    assert state.question or not (state.agenda or state.in_human_turn)
    assert not state.question or len(state.question.answers) > 1
    assert GAME.waiting_for(state)
    for seat in state.seats:
        actions = GAME.actions(state, seat)
        assert len({action.id for action in actions}) == len(actions)
        forward = any(action.kind not in ("resume", "close") for action in actions)
        assert forward == (seat in GAME.waiting_for(state))


def cards_in(events):
    for event in events:
        match event:
            case e.Played():
                yield event.skill, event.overdrive
            case e.PlotDrawn():
                yield event.plot, event.side
            case e.ChampionEntered():
                yield event.champion


def test_random_games_finish_keep_the_invariants_and_play_every_card():
    seen = set()
    for seed in range(GAMES):
        before = None
        for state, events in islice(playout(seed), MOST_MOVES):
            check_invariants(state)
            saved = GAME.save(state)
            assert GAME.load(saved) == state
            assert not before or GAME.save(before[0]) == before[1], "a move changed the old state"
            assert all(entry.text for entry in GAME.narrate(state, events))
            assert not any(isinstance(event, e.CutShort) for event in events)
            seen.update(cards_in(events), (kaiju.sheet for kaiju in state.kaijus))
            before = state, saved
        assert GAME.outcome(state), f"game {seed} did not finish"

    catalog = GAME.catalog
    every_card = {
        *((skill, False) for skill in catalog.skills),
        *((skill, True) for skill, face in catalog.skills.items() if face.overdrive),
        *((plot, side) for plot in catalog.plots for side in ("device", "hole")),
        *catalog.champions,
        *catalog.sheets,
    }
    assert every_card - seen == set()


def test_a_seed_decides_the_whole_game():
    assert list(playout(7)) == list(playout(7))
    assert next(playout(7))[0].plot_deck != next(playout(11))[0].plot_deck


def test_a_loaded_game_goes_on_exactly_as_the_live_one():
    for state in states(range(8)):
        loaded = GAME.load(GAME.save(state))
        for seat in GAME.waiting_for(state):
            action = GAME.actions(state, seat)[0]
            assert GAME.apply(loaded, seat, action.id) == GAME.apply(state, seat, action.id)


def test_every_use_of_chance_is_marked_in_the_events():
    for seed in range(40):
        for (before, _), (after, events) in pairwise(playout(seed)):
            drew = before.chance != after.chance or before.champion_deck != after.champion_deck
            assert not drew or any(event.by_chance for event in events)
