"""Playing a card as the sandbox does, with all that a table shows and thinks on the way."""

from random import Random

import pytest

from app.bots.hints import hint
from app.bots.team import at_random, by_plan
from app.engine.game import Preview
from support.flagship import NAMES
from support.staging import TEMPLATES

MOST_MOVES = 2500
MOST_EVENTS = 10_000


def show(game, state, events):
    """Do all that a table does with a new state."""
    assert len(events) < MOST_EVENTS
    assert game.load(game.save(state)) == state
    log = game.narrate(state, events)
    assert all(entry.text for entry in log)
    for seat in (None, 0):
        game.view(state, seat)
    assert bool(game.waiting_for(state)) != bool(game.outcome(state))
    for seat in game.waiting_for(state):
        ids = [action.id for action in game.actions(state, seat)]
        assert 0 < len(ids) == len(set(ids))
    return log


def look_ahead(game, state, seat, action):
    """Forecast the move, which must not fail, and draw every glyph."""
    game.forecaster.forecast(state, [game.forecaster.pencil(state, seat, action)])
    glance, draw = game.glance(state), TEMPLATES.get_template("space/glyphs.html").module.glyphs
    for glyphs in (*glance.skills[seat], *glance.passives, *glance.wards.values()):
        assert "None" not in draw(glyphs)


def try_out(game, card, tryout, players, options, seed, rounds=2, thoughts=2):
    """Play the card, then some rounds at random. Bots and hints think over the first moves."""
    rng = Random(seed)
    state, events = game.setup_for(NAMES[:players], options, str(seed), card.key, tryout)
    log, history = show(game, state, events), list(events)
    for move in range(MOST_MOVES):
        if game.outcome(state) or state.round > rounds:
            game.recap(state if game.outcome(state) else game.call_off(state)[0], log)
            return history
        seat = rng.choice(game.waiting_for(state)) if move else game.waiting_for(state)[0]
        actions = game.actions(state, seat)
        action = rng.choice([each for each in actions if each.card == card.id] or actions)
        assert isinstance(game.preview(state, seat, action.id), Preview)
        assert at_random(game, state, (), rng)
        if move < thoughts:
            look_ahead(game, state, seat, action)
            assert by_plan(game, state, (), rng)
        if move == seed % 8:
            hint(game, state, seat, rng)
        state, events = game.apply(state, seat, action.id)
        log += show(game, state, events)
        history += events
    pytest.fail(f"Round {state.round} does not end.")
