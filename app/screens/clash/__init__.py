"""The screens of City Clash."""
