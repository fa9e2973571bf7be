"""What holds at every move of seeded random games, with the shipped set and with odd ones."""

import os
from collections import Counter
from random import Random

import pytest

from app.engine.clash.cards.terms import HAND_LIMIT, LARGE
from app.engine.clash.game import CLASH
from app.engine.clash.moves import find
from tests.games.clash.odd_sets import odd_set
from tests.games.clash.positions import GAME, NAMES

ODD_SETS = int(os.environ.get("RANDOM_GAMES", "24"))
ANY_EVENTS = {"first_event": "random", "second_event": "random"}
MOST_MOVES = 3000


def play_and_check(game, players, seed):
    rng = Random(seed)
    state, _ = game.setup(NAMES[:players], ANY_EVENTS, str(seed))
    small_buildings = Counter(state.buildings.values())["small"]
    for _ in range(MOST_MOVES):
        if not (waiting := game.waiting_for(state)):
            assert game.outcome(state).winner in range(players)
            return
        seat = rng.choice(waiting)
        action = pick(rng, game.actions(state, seat))
        after, events = game.apply(state, seat, action.id)

        check_preview(game, game.preview(state, seat, action.id), after, events)
        assert after.rubble + Counter(after.buildings.values())["small"] == small_buildings
        assert game.load(game.save(after)) == after
        if after.phase != "choosing":
            check_pieces(game, after)
            check_cards(game, after)
            check_cards(game, game.resample(after, seat, rng))
        state = after
    raise AssertionError("The game did not end.")


def pick(rng, actions):
    """Pick a sort of action first, or discard actions would crowd out the attacks."""
    assert len({action.id for action in actions}) == len(actions)
    sorts = {}
    for action in actions:
        sorts.setdefault((action.card, ":damage:" in action.id, action.kind), []).append(action)
    return rng.choice(rng.choice([*sorts.values()]))


def check_preview(game, preview, after, events):
    """A preview is how the move begins, at least up to chance, but for what the decks turn up."""
    certain = next((at for at, event in enumerate(events) if event.by_chance), len(events))
    told = [x for x in game.narrate(after, events) if x.kind not in ("shuffled", "trophies_taken")]
    assert len(preview.entries) >= certain
    assert list(preview.entries) == told[: len(preview.entries)]
    if certain == len(events):
        question = game.view(after, None).question
        assert preview.then == (question.text if question else "")


def check_pieces(game, state):
    spaces = game.catalog.cities[state.layout].spaces
    assert all(piece.space in spaces for piece in (*state.monsters, *state.vehicles))
    assert len({vehicle.id for vehicle in state.vehicles}) == len(state.vehicles)
    for monster in state.monsters:
        assert 0 <= monster.energy <= game.catalog.sheet.most_energy
        assert monster.actions <= game.catalog.sheet.most_actions
        assert state.question or state.buildings.get(monster.space) not in LARGE


def check_cards(game, state):
    cards, found = game.catalog.cards, Counter([state.playing] if state.playing else [])
    for each in state.monsters:
        waiting = each.sifted + each.defences
        own = each.hand + each.deck + each.discards + each.enhancements + waiting
        assert all(cards[card].monster == each.id for card in own)
        assert all(cards[x].monster != each.id and cards[x].dominance for x in each.trophies)
        assert len(each.hand) <= HAND_LIMIT
        assert state.question or not waiting
        found.update(own + each.trophies)
    assert found == Counter(card for each in state.monsters for card in game.catalog.decks[each.id])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_shipped_game_ends_and_loses_nothing_and_its_previews_are_true(players, seed):
    play_and_check(GAME, players, seed)


@pytest.mark.parametrize("seed", range(ODD_SETS))
def test_an_odd_set_that_is_accepted_ends_and_loses_nothing_and_its_previews_are_true(seed):
    play_and_check(CLASH.with_cards(odd_set(seed)), 2 + seed % 3, seed)


@pytest.mark.parametrize("players", [2, 4])
def test_find_finds_exactly_what_actions_lists(players):
    rng, seen = Random(players), {}
    state, _ = GAME.setup(NAMES[:players], ANY_EVENTS, "seed")
    while waiting := GAME.waiting_for(state):
        listed = [{action.id for action in GAME.actions(state, seat)} for seat in range(players)]
        seen |= dict.fromkeys(sorted(each.partition(":")[2] for each in set().union(*listed)))
        earlier = {f"{state.stamp}:{key}" for key in rng.choices([*seen], k=30)}
        for seat, legal in enumerate(listed):
            tried = earlier.union(*listed)
            assert {each for each in tried if find(GAME.catalog, state, seat, each)} == legal
        seat = rng.choice(waiting)
        state, _ = GAME.apply(state, seat, pick(rng, GAME.actions(state, seat)).id)
