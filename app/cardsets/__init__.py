"""Card sets as files."""
