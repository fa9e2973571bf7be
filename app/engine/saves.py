"""What every saved state and draft has in common: the number of its format."""

from msgspec import Struct, json


class NewerFormatError(ValueError):
    """A later release saved it. Any other failure to read it is damage."""


class _Envelope(Struct):
    format: int


def format_of(saved: bytes) -> int:
    """The number is read alone, since another format need not decode as the known one."""
    return json.decode(saved, type=_Envelope).format


def require_format(saved: bytes, known: int) -> None:
    if (found := format_of(saved)) != known:
        refusal = NewerFormatError if found > known else ValueError
        raise refusal(f"It is saved in format {found}; this release reads {known}.")
