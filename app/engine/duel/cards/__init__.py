"""The cards as data: their schema, their text and what makes a set playable."""
