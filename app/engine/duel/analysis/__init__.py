"""Opinions for bots and hints. No rule depends on them."""
