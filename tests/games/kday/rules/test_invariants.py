"""What must hold after every move of seeded random games with the shipped cards."""

from collections import defaultdict
from random import Random

import pytest

from app.engine.kday import events as e
from app.engine.kday.moves import verb_of
from tests.games.kday.positions import SHIPPED_GAMES

GAMES = 30


def random_action(actions, rng):
    """Pick a verb first, or the many re-rolls and routes would crowd out all else."""
    by_verb = defaultdict(list)
    for action in actions:
        by_verb[verb_of(action)].append(action)
    return rng.choice(rng.choice(list(by_verb.values())))


def check_the_position(catalog, state):
    assert 1 <= state.day <= 14
    assert 0 <= state.action_points <= 4
    assert 0 <= state.health <= 6
    assert (state.health == 0) == (state.ending == "slain")
    assert state.ending != "won" or state.points >= state.goal
    assert min(state.points, state.rays, state.tail_sweeps) >= 0
    assert min(*state.buildings.values(), *state.army.values()) >= 0

    alive = [foe for foe, condition in state.foes.items() if not condition.is_eliminated]
    assert len(state.posts) == min(len(alive), 3 if catalog.is_pacific else 1)
    assert len({post.foe for post in state.posts}) == len(state.posts)
    assert len({post.track for post in state.posts}) == len(state.posts)
    for post in state.posts:
        assert state.foes[post.foe].health > 0
        if post.track:
            assert post.spaces == catalog.tracks[post.track].stops[post.stop].spaces
        else:
            assert 2 <= catalog.cities[post.spaces[0]].number <= 12
    if state.battle:
        assert state.space in state.post_of(state.battle.foe).spaces
        assert state.battle.turns <= 3


def check_the_move(catalog, before, after, events):
    def total(kinds, field):
        return sum(getattr(event, field) for event in events if isinstance(event, kinds))

    scored = total((e.Destroyed, e.FoeDefeated, e.ObjectiveMet), "points")
    assert after.points == before.points + scored - total(e.ObjectiveFailed, "points")
    assert after.health == before.health + total(e.Regenerated, "amount") - total(e.Hurt, "amount")
    assert after.day - before.day in (0, 1)
    assert all(after.buildings[target] <= left for target, left in before.buildings.items())
    assert all(after.army[city] <= left for city, left in before.army.items())
    # Undo relies on this: a move that drew from the seed says so.
    assert (after.chance != before.chance) == any(event.by_chance for event in events)
    for moved in (event for event in events if isinstance(event, e.Moved)):
        for here, there in zip((moved.start, *moved.path), moved.path, strict=False):
            assert there in catalog.neighbours[here]
            assert not before.buildings.get(catalog.wall_between.get((here, there)))
            assert not before.post_at(here)


def check_the_preview(preview, entries, after):
    assert list(preview.entries) == entries[: len(preview.entries)]
    assert all(entry in entries for branch in preview.branches for entry in branch.preview.entries)
    if "This loses the game." in preview.warnings:
        assert after.ending not in (None, "won")
    elif after.ending not in (None, "won"):
        assert any(warning.startswith("This may lose the game") for warning in preview.warnings)


@pytest.mark.parametrize(
    ("title", "options"), [("kday", {"event": True}), ("kday-pacific", {"mission": True})]
)
def test_random_games_keep_the_invariants(title, options):
    game = SHIPPED_GAMES[title]
    for seed in range(GAMES):
        rng, log = Random(seed), []
        state, _ = game.setup(["Ada"], options, str(seed))
        while not game.outcome(state):
            action = random_action(game.actions(state, 0), rng)
            after, events = game.apply(state, 0, action.id)
            check_the_position(game.catalog, after)
            check_the_move(game.catalog, state, after, events)
            entries = game.narrate(after, events)
            if state.kaiju and verb_of(action) != "reroll":
                check_the_preview(game.preview(state, 0, action.id), entries, after)
            state, log = after, log + entries
        assert sum(feat.points for feat in game.recap(state, log).feats) == state.points
        assert not game.actions(state, 0)
