"""What every game's saved states have in common."""

from msgspec import Struct, json


class _Envelope(Struct):
    format: int


def require_format(saved: bytes, known: int) -> None:
    """The number is read alone, since another format need not decode as the known one."""
    found = json.decode(saved, type=_Envelope).format
    if found != known:
        raise ValueError(f"The game is saved in format {found}; this release reads {known}.")
