"""Whole random games. `RANDOM_GAMES=10000` makes the sample a long one."""

import os
from itertools import pairwise

from app.engine.space import events as e
from app.engine.space.frames import ReturnPlot, ReturnStack
from support.flagship import GAME
from tests.games.space.playouts import playout

GAMES = int(os.environ.get("RANDOM_GAMES", "400"))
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
        return
    held = [stack for kaiju in kaijus for stack in (kaiju.left, kaiju.right)]
    aside = [frame.stack for frame in state.agenda if isinstance(frame, ReturnStack)]
    assert sorted((*held, *aside, *state.skill_deck)) == sorted(BOX.backs)
    resolving = [frame.card for frame in state.agenda if isinstance(frame, ReturnPlot)]
    assert sorted((*resolving, *state.plot_deck)) == sorted(BOX.plots)

    assert state.question or not (state.agenda or state.in_human_turn)
    assert not state.question or len(state.question.answers) > 1


def cards_in(events):
    for event in events:
        match event:
            case e.Played():
                yield event.skill, event.overdrive
            case e.PlotDrawn():
                yield event.plot, event.side
            case e.ChampionEntered():
                yield event.champion


def test_random_games_keep_the_invariants_and_play_every_card():
    seen = set()
    for seed in range(GAMES):
        for state, events in playout(seed):
            check_invariants(state)
            assert GAME.load(GAME.save(state)) == state  # The shared sample may miss a card.
            assert not any(isinstance(event, e.CutShort | e.StalemateNeared) for event in events)
            seen.update(cards_in(events), (kaiju.sheet for kaiju in state.kaijus))

    catalog = GAME.catalog
    every_card = {
        *((skill, False) for skill in catalog.skills),
        *((skill, True) for skill, face in catalog.skills.items() if face.overdrive),
        *((plot, side) for plot in catalog.plots for side in ("device", "hole")),
        *catalog.champions,
        *catalog.sheets,
    }
    assert every_card - seen == set()


def test_even_a_draw_that_shows_nothing_is_marked_as_chance():
    for seed in range(40):
        for (before, _), (after, events) in pairwise(playout(seed)):
            drew = before.chance != after.chance or before.champion_deck != after.champion_deck
            assert not drew or any(event.by_chance for event in events)
