"""Relic Rumble, a duel between two teams of kaijus."""
