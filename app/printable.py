"""Makes a line that quotes other people's text safe to show in a terminal."""


def printable(line: str) -> str:
    """Spell out line breaks, a terminal's escapes and changes of direction."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
