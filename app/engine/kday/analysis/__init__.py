"""Opinions about positions and dice, for bots and hints. No rule depends on them."""
