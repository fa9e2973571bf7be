"""One answer to a question."""

from msgspec import Struct

from app.engine.clash.frames import Frame
from app.engine.game import Kind


class Choice(Struct, frozen=True, gc=False):
    key: str
    """How its action's id ends."""
    label: str
    taps: tuple[str, ...]
    then: Frame | None
    card: str | None = None
    kind: Kind = Kind.ANSWER
