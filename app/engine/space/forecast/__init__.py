"""What a pencilled turn would come to. Start with `forecaster.py`."""
