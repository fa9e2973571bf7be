"""The cards of both maps: their schema, their checks and their text."""
