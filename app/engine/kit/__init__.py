"""What every game is built from. Start with `rules.py`."""
