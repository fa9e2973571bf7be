"""What a live page is sent: how the HTML of each fragment differs from what the page has.

A push is a JSON object by fragment id. Each value lists the lines of the new HTML, as text, or by
their numbers in the old HTML. static/js/patches.js applies it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count

import msgspec
from jinja2 import Environment

from app.screens.fragments import Fragment

_encode = msgspec.json.Encoder().encode


class Shown:
    """The fragments that one page holds. It keeps the last of each id, even if off its screen."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._fragments: dict[str, Fragment] = {}

    def change_to(self, fragments: Sequence[Fragment]) -> str | None:
        """Return the push that makes the page show these, unless it does already."""
        templates, held, push = self._templates, self._fragments, {}
        for new in fragments:
            if (old := held.get(new.id)) is new:
                continue
            held[new.id] = new
            if old is None:
                push[new.id] = msgspec.Raw(_encode([new.html(templates)]))
            elif patch := _patch(old.html(templates), new.html(templates)):
                push[new.id] = patch
        return _encode(push).decode() if push else None


# A table's screens mostly need the same patches.
@lru_cache(maxsize=512)
def _patch(old: str, new: str) -> msgspec.Raw | None:
    if old == new:
        return None
    numbers, lines = dict(zip(old.split("\n"), count())), new.split("\n")
    return msgspec.Raw(_encode(list(map(numbers.get, lines, lines))))


def swap(id_: str, html: str) -> str:
    """Return a reply that htmx puts inside an element, with no patching."""
    return f'<hx-partial hx-target="#{id_}" hx-swap="innerHTML">{html}</hx-partial>'
