"""A screen is made of fragments, so that a move renders and sends only what it changed.

A fragment is a template with its arguments. The template gets those and its `id`, and nothing more.
It puts the id on its one root element, and may `place` other fragments inside. Equal arguments
therefore mean equal HTML, for any screen of any table.
"""

import re
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from weakref import WeakValueDictionary

from jinja2 import Environment, pass_environment
from markupsafe import Markup

ROOT = "screen"
RECENT_FRAGMENTS = 4096

# Autoescaping keeps "<" out of anything a player wrote, so only a template can produce this.
_PLACEHOLDER = re.compile(r"<!--fragment:([\w-]+)-->")


class Fragment:
    """Make one with `fragment`, unless it differs at every move and so isn't worth keeping."""

    __slots__ = ("__weakref__", "_args", "_html", "_template", "_templates", "id")

    def __init__(self, id_: str, template: str, args: Mapping[str, object]) -> None:
        self.id = id_
        self._template = template
        self._args = args
        self._templates: Environment | None = None
        self._html = ""

    def html(self, templates: Environment) -> str:
        if templates is not self._templates:
            template = templates.get_template(self._template)
            self._html = template.render(self._args, id=self.id).strip()
            self._templates = templates
        return self._html


_in_use: WeakValueDictionary[Hashable, Fragment] = WeakValueDictionary()


@lru_cache(RECENT_FRAGMENTS)
def fragment(id_: str, template: str, /, **args: Hashable) -> Fragment:
    """Return the same object for the same arguments, if it is recent or on some screen."""
    key = (id_, template, *args, *args.values())
    if (found := _in_use.get(key)) is None:
        found = _in_use[key] = Fragment(id_, template, args)
    return found


def frame(layout: str, /, **args: Hashable) -> Fragment:
    """The outermost fragment, whose `layout` places the others."""
    return fragment(ROOT, "live/screen.html", layout=layout, **args)


def place(id_: str) -> Markup:
    return Markup(f"<!--fragment:{id_}-->")


@pass_environment
def inlined(templates: Environment, fragments: Iterable[Fragment]) -> Markup:
    """A filter for pieces that are rendered once, but sent only as part of their holder."""
    return Markup("\n".join([each.html(templates) for each in fragments]))


def assembled(fragments: Iterable[Fragment], templates: Environment) -> Markup:
    """Return a whole screen's HTML. A live page's script does the same with its pushes."""
    by_id = {each.id: each for each in fragments}

    def filled(id_: str) -> str:
        return _PLACEHOLDER.sub(lambda found: filled(found[1]), by_id[id_].html(templates))

    return Markup(filled(ROOT))
