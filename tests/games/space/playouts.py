"""Seeded random games, step by step."""

from random import Random

from app.engine.chance import Chance
from support.flagship import GAME, NAMES
from support.playouts import random_game


def playout(seed, game=GAME):
    options = {"quiet": seed % 5 == 0, "difficulty": ("normal", "easy", "hard")[seed % 3]}
    if seed % 7 in (1, 3, 5, 6):
        options |= _on_tour(game.catalog.cards, Random(seed))
    return random_game(game, NAMES[: 2 + seed % 4], options, seed)


def _on_tour(cards, rng):
    return {
        "box": "big",
        "city": rng.choice(cards.cities).id,
        "alert": rng.choice((0, 0, rng.randint(1, len(cards.alerts)))),
        "mutations": [card.id for card in rng.sample(cards.mutations, rng.randint(0, 4))],
        "scars": [card.id for card in rng.sample(cards.scars, rng.randint(0, 2))],
    }


def states(seeds):
    return (state for seed in seeds for state, _ in playout(seed))


def with_other_secrets(state, seat):
    """Change all that `seat` can't know, by hand, so that `resample` is not its own judge."""

    def reordered(deck, unseen):
        return deck[:unseen][::-1] + deck[unseen:]

    twin = state.copy()
    twin.chance = Chance("another seed", 99)
    twin.skill_deck = reordered(state.skill_deck, state.skills_unseen)
    seen, plots = state.kaijus[seat].plots_seen, state.plot_deck
    twin.plot_deck = plots[:seen] + reordered(plots[seen:], max(state.plots_unseen - seen, 0))
    twin.champion_deck = state.champion_deck[::-1]
    unseen = [stack for stack in state.backs if stack not in state.kaijus[seat].seen_backs]
    twin.backs = state.backs | dict(zip(unseen, map(state.backs.get, unseen[::-1]), strict=True))
    return twin
