"""Keeps a live page up to date: it is sent how each widget's HTML differs from what it has.

A push is a JSON object by widget id. Each value lists the lines of the new HTML, as text, or by
their numbers in the old HTML. A reply is an array. static/js/patches.js applies both.
"""

import re
from functools import lru_cache
from itertools import count

import msgspec
from jinja2 import Environment
from markupsafe import Markup

from app.screens.protocol import AnyViewer
from app.screens.widgets import PLACEHOLDER, Fragment, cached_render, widget

ROOT = "screen"
_PLACED = re.compile(PLACEHOLDER.format(r"([\w-]+)"))
_encode = msgspec.json.Encoder().encode


class Page:
    """What one browser holds. It keeps the last fragment of each id, even if off its screen."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._held: dict[str, Fragment] = {}

    def push(self, viewer: AnyViewer) -> str | None:
        """Return the push that makes the page show this viewer's screen, unless it does already."""
        push = {
            id_: _patch(old, new) if old else [new]
            for id_, old, new in self._update(viewer)
            if old != new
        }
        return _encode(push).decode() if push else None

    def html(self, viewer: AnyViewer) -> Markup:
        """Return the whole screen, put together as the page's script does it."""

        def filled(id_: str) -> str:
            return _PLACED.sub(lambda found: filled(found[1]), self._held[id_].html)

        self._update(viewer)
        return Markup(filled(ROOT))

    def _update(self, viewer: AnyViewer) -> list[tuple[str, str, str]]:
        """Walk the screen, and return the id, old HTML and new HTML of what may have changed."""
        scene, held, changes = viewer.scene, self._held, []
        view, catalog, public = scene.view, scene.catalog, scene.fragments
        frame = {"layout": viewer.layout, "device": viewer.device}
        waiting = [widget(self._templates, ROOT, "live/screen.html", **frame)]
        while waiting:
            part = waiting.pop()
            old, new = held.get(part.id), public.get(part)
            if new is None:
                values = part.read(scene, view, catalog, viewer)
                is_same = old and old.widget is part and old.values == values
                new = old if old and is_same else cached_render(part, values)
                if part.is_public:
                    public[part] = new
            if new is not old:
                held[part.id] = new
                changes.append((part.id, old.html if old else "", new.html))
            if new.placed:
                waiting += new.placed
        return changes


# A table's screens mostly need the same patches.
@lru_cache(maxsize=512)
def _patch(old: str, new: str) -> msgspec.Raw:
    numbers, lines = dict(zip(old.split("\n"), count())), new.split("\n")
    return msgspec.Raw(_encode(list(map(numbers.get, lines, lines))))


def reply(selector: str, html: str) -> str:
    """Return a message that puts HTML inside whatever the selector finds, with no patching."""
    return _encode([selector, html]).decode()
