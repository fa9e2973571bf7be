"""A seat learns nothing that `resample` redeals.

Whether it redeals all that it should takes knowing the state, so that is for a game's own tests.
"""

from dataclasses import replace
from random import Random

from app.cardsets.files import shipped_cards
from support.playouts import NAMES, each_table, game_of, moves, shown_to


@each_table
def test_other_secrets_change_no_view_action_or_preview(title, players):
    game, rng = game_of(title), Random(0)
    for state, seat, action in moves(title, players, games=3):
        saved, anyone = game.save(state), rng.randrange(players)

        for viewer in (anyone, None):
            guess = game.resample(state, anyone, rng)
            assert shown_to(game, guess, viewer) == shown_to(game, state, viewer)
        guess = game.resample(state, seat, rng)
        assert game.preview(guess, seat, action.id) == game.preview(state, seat, action.id)
        assert game.save(state) == saved


@each_table
def test_a_move_that_depends_on_chance_or_a_secret_is_marked_in_its_events(title, players):
    """Or it could be undone, by a player who has seen how it turns out."""
    game, rng = game_of(title), Random(0)
    for state, seat, action in moves(title, players, games=9):
        after, events = game.apply(state, seat, action.id)
        if game.outcome(after) or any(event.by_chance for event in events):
            continue
        for _ in range(3):
            other, other_events = game.apply(game.resample(state, seat, rng), seat, action.id)

            assert other_events == events
            assert shown_to(game, other, seat) == shown_to(game, after, seat)


@each_table
def test_a_resample_keeps_no_trace_of_the_true_secrets(title, players):
    game = game_of(title)
    dealt, _ = game.setup(NAMES[:players], {}, "the true seed")
    assert b"the true seed" not in game.save(game.resample(dealt, 0, Random(0)))

    for state, seat, _ in moves(title, players, games=1):
        other = game.resample(state, seat, Random(1))

        assert other != state
        assert game.resample(other, seat, Random(0)) == game.resample(state, seat, Random(0))


@each_table
def test_a_games_preview_is_handed_a_resample_and_never_the_true_state(title, players):
    spied = replace(title, rules=replace(title.rules, preview=lambda dry: dry.before))
    game = spied.with_cards(shipped_cards(title))
    for state, seat, action in moves(title, players, games=1):
        handed = game.preview(state, seat, action.id)

        assert handed == game.resample(state, seat, Random(0)) != state
