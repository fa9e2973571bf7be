"""A screen is a frame around fragments, so that a push can carry only what changed.

A screen's template places a fragment with ``fragment(id, template, **args)``. The fragment's
template gets its `id` and those arguments and nothing more, and must put the id on its one root
element. Equal arguments therefore mean equal HTML, and it need not be rendered again.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

# Autoescaping keeps "<" out of anything a player wrote, so only a template can produce this.
PLACEHOLDER = re.compile(r"<!--fragment:([\w-]+)-->")


@dataclass(frozen=True, slots=True)
class Fragment:
    template: str
    args: Mapping[str, Any]
    html: str


@dataclass(frozen=True, slots=True)
class Screen:
    """What one browser shows at one moment."""

    frame: str
    fragments: Mapping[str, Fragment]

    def html(self) -> Markup:
        return Markup(PLACEHOLDER.sub(lambda found: self.fragments[found[1]].html, self.frame))

    def changes_since(self, shown: "Screen | None") -> str:
        """Return the htmx message that turns `shown` into this screen; empty if they are alike."""
        if shown is None or shown.frame != self.frame:
            return swap("screen", self.html())
        return "".join(
            swap(id_, fragment.html)
            for id_, fragment in self.fragments.items()
            if fragment.html != shown.fragments[id_].html
        )


class ScreenRenderer:
    """Renders the screens of one table. What they have in common is rendered once."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._latest: dict[tuple[str, str], Fragment] = {}

    def render(
        self, template: str, context: Mapping[str, Any], shown: Screen | None = None
    ) -> Screen:
        """Render a screen, reusing what `shown` or another screen of the table already has."""
        own = shown.fragments if shown else {}
        fragments: dict[str, Fragment] = {}

        def place(id_: str, template: str, /, **args: Any) -> Markup:
            fragments[id_] = self._fragment(id_, template, args, own.get(id_))
            return Markup(f"<!--fragment:{id_}-->")

        frame = self._templates.get_template(template).render(context, fragment=place)
        return Screen(frame, fragments)

    def _fragment(
        self, id_: str, template: str, args: Mapping[str, Any], own: Fragment | None
    ) -> Fragment:
        for known in (own, self._latest.get((id_, template))):
            if known and known.template == template and known.args == args:
                return known
        html = self._templates.get_template(template).render(args, id=id_).strip()
        fragment = self._latest[id_, template] = Fragment(template, args, html)
        return fragment


def swap(id_: str, html: str, style: str = "outerMorph") -> str:
    """Address `html` to an element. Morphing keeps focus, typed text and open dialogs."""
    return f'<hx-partial hx-target="#{id_}" hx-swap="{style}">{html}</hx-partial>'
