"""No set that passes the checks crashes the engine or a bot. ODD_SETS=500 is the long version."""

import os
from random import Random

import pytest

from app.bots.team import POLICIES
from tests.games.kday.boxes import BOTH, id_of
from tests.games.kday.workshop.odd_sets import odd_game

SETS = int(os.environ.get("ODD_SETS", "3"))
MOST_MOVES = 2000


def play_out(game, state, bot, rng):
    for _ in range(MOST_MOVES):
        game.view(state, 0)
        if not (move := POLICIES[bot](game, state, (), rng)):
            break
        _, action = move
        if ":reroll:" not in action.id:  # Its odds are slow, and the same for any set.
            game.preview(state, 0, action.id)
        state, events = game.apply(state, 0, action.id)
        game.narrate(state, events)
    assert game.outcome(state)
    assert game.load(game.save(state)) == state


@pytest.mark.parametrize("title", BOTH, ids=id_of)
@pytest.mark.parametrize("seed", range(SETS))
def test_bots_finish_games_and_every_card_can_be_tried(title, seed):
    rng = Random(seed)
    game = odd_game(title, rng)

    for bot, options in [("random", {}), ("planner", {"daily": "2030-01-01"})]:
        play_out(game, game.setup(["Ann"], options, str(seed))[0], bot, rng)
    for kind, card in title.cards.members(game.catalog.cards):
        [way] = title.cards.face(card).tryouts
        state, _ = game.setup_for(["Ann"], {}, str(seed), (kind.id, card.id), way)
        is_telling = kind.field in ("events", "missions", "guardians", "hunters", "walls")
        play_out(game, state, "planner" if is_telling and SETS > 50 else "random", rng)
