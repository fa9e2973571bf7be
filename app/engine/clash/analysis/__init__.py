"""Opinions on City Clash, for bots and hints. No rule depends on them."""
