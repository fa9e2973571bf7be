"""Opinions about the game, for bots, hints and the simulator. No rule depends on them."""
