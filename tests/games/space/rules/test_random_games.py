"""Whole random games. `RANDOM_GAMES=10000` makes the sample a long one."""

import os
from itertools import pairwise

from app.engine.space import events as e
from support.flagship import GAME
from tests.games.space.invariants import check_invariants
from tests.games.space.playouts import playout

GAMES = int(os.environ.get("RANDOM_GAMES", "400"))


def cards_in(events):
    for event in events:
        match event:
            case e.Played():
                yield event.skill, event.overdrive
            case e.PlotDrawn():
                yield event.plot, event.side
            case e.ChampionEntered():
                yield event.champion
            case e.BossArrived():
                yield event.boss


def test_random_games_keep_the_invariants_and_play_nearly_every_card():
    seen = set()
    for seed in range(GAMES):
        for state, events in playout(seed):
            check_invariants(state)
            assert GAME.load(GAME.save(state)) == state  # The shared sample may miss a card.
            assert not any(isinstance(event, e.CutShort | e.StalemateNeared) for event in events)
            seen.update(cards_in(events), (kaiju.sheet for kaiju in state.kaijus), state.traits)

    catalog = GAME.catalog
    every_card = {
        *((skill, False) for skill in catalog.skills),
        *((skill, True) for skill, face in catalog.skills.items() if face.overdrive),
        *((plot, side) for plot in catalog.plots for side in ("device", "hole")),
        *catalog.champions,
        *catalog.sheets,
        *catalog.bosses,
        *catalog.traits,
    }
    # A sample may miss a rare back or plot hole. The scenarios miss none.
    assert len(every_card - seen) <= (len(every_card) // 25 if GAMES < 5000 else 0)


def test_even_a_draw_that_shows_nothing_is_marked_as_chance():
    for seed in range(40):
        for (before, _), (after, events) in pairwise(playout(seed)):
            drew = before.chance != after.chance or before.champion_deck != after.champion_deck
            assert not drew or any(event.by_chance for event in events)
