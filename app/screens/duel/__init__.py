"""The screens of Relic Rumble."""
