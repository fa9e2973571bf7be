"""Bots play a draft, in another process so that live tables never wait for them."""
