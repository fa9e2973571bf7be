"""Driving the card editor in a browser."""

from pathlib import Path

PUBLISHING_MS = 60_000
BY_FORMS = Path(__file__).with_name("by_forms.js").read_text()
