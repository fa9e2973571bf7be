"""A screen is a tree of widgets, so that a move renders and sends only what it changed.

A widget is declared by its template alone. That puts ``id`` on its one root element, reads what it
likes from `ROOTS`, and may ``place(id, template, **constants)`` other widgets inside.

The template is compiled into a function of the values that it reads, such as ``view.tokens`` or
``scene.is_awaited(2)``. Equal values mean equal HTML, for any screen of any table, so nothing is
rendered until one of them changes. A widget that reads nothing from ``viewer`` is public, and is
looked at once for the whole table.
"""

from collections.abc import Callable, Hashable, Iterator
from copy import copy
from functools import cache, lru_cache

from jinja2 import Environment, TemplateAssertionError, nodes
from jinja2.visitor import NodeTransformer
from markupsafe import Markup
from msgspec import Struct

ROOTS = ("scene", "view", "catalog", "viewer")
RECENT_FRAGMENTS = 4096
PLACEHOLDER = "<!--fragment:{}-->"
"""Autoescaping keeps "<" out of anything a player wrote, so only a template can produce this."""


class Fragment(Struct, gc=False):
    """A widget's HTML for some values."""

    widget: "Widget"
    values: tuple[Hashable, ...]
    html: str
    placed: list["Widget"]
    """Last first, as a stack takes them."""


class Widget:
    """Get one from `widget`, which compiles each only once."""

    __slots__ = ("_macro", "_templates", "id", "is_public", "read")

    def __init__(
        self, templates: Environment, id_: str, template: str, constants: dict[str, Hashable]
    ) -> None:
        expander = _Expander(templates, {"id": id_, **constants})
        body = nodes.Template(expander.body_of(template))
        paths = _outermost(set(_paths_in(body)))
        parameters = {path: f"_{number}" for number, path in enumerate(paths)}
        body.body = [_Parameters(parameters).visit(node) for node in body.body]

        self.id = id_
        self.is_public = not any(path.startswith("viewer") for path in paths)
        self.read: Callable[..., tuple[Hashable, ...]] = eval(
            f"lambda {', '.join(ROOTS)}: ({''.join(f'{path}, ' for path in paths)})"
        )
        self._templates = templates
        names = [nodes.Name(name, "param") for name in ("place", *parameters.values())]
        module = nodes.Template([*expander.imports, nodes.Macro("render", names, [], body.body)])
        module.set_lineno(1).set_environment(templates)
        code = templates.compile(module, template, filename=template)
        compiled = templates.template_class.from_code(templates, code, templates.globals)
        self._macro: Callable[..., str] = vars(compiled.module)["render"]

    def render(self, values: tuple[Hashable, ...]) -> Fragment:
        placed = []

        def place(id_: str, template: str, /, **constants: Hashable) -> Markup:
            placed.append(widget(self._templates, id_, template, **constants))
            return Markup(PLACEHOLDER.format(id_))

        html = str.strip(self._macro(place, *values))
        return Fragment(self, values, html, placed[::-1])


@cache
def widget(templates: Environment, id_: str, template: str, /, **constants: Hashable) -> Widget:
    """Each set of constants is compiled and kept, so use few, such as the seats' numbers."""
    return Widget(templates, id_, template, constants)


cached_render = lru_cache(RECENT_FRAGMENTS)(Widget.render)


class _Expander(NodeTransformer):
    """Writes out a template's includes, its constants, and each ``set`` that only names a path."""

    def __init__(self, templates: Environment, constants: dict[str, Hashable]) -> None:
        self.imports: list[nodes.Node] = []
        self._templates = templates
        self._assigned = {*ROOTS, *constants}
        self._known: dict[str, nodes.Node] = {k: nodes.Const(v) for k, v in constants.items()}

    def body_of(self, template: str) -> list[nodes.Node]:
        assert self._templates.loader
        source, _, _ = self._templates.loader.get_source(self._templates, template)
        parsed = self._templates.parse(source, template)
        body = []
        for node in parsed.body:
            if not self._is_alias(node):
                body += self.visit(nodes.Template([node])).body
        return body

    def _is_alias(self, node: nodes.Node) -> bool:
        """Whether it is the first ``set`` of a name, to a path. If so, it is remembered."""
        match node:
            case nodes.Assign(target=nodes.Name(name=name)) if name not in self._assigned:
                node.node = self.visit(node.node)
                if _path(node.node):
                    self._known[name] = node.node
                    self._assigned.add(name)
                    return True
        return False

    def visit_Include(self, node: nodes.Include) -> list[nodes.Node]:
        name = self.visit(node.template).set_environment(self._templates)
        return self.body_of(name.as_const())

    def visit_FromImport(self, node: nodes.FromImport) -> None:
        self.imports.append(node)

    def visit_Name(self, node: nodes.Name) -> nodes.Node:
        if node.ctx == "load":
            return copy(self._known.get(node.name, node))
        if node.name in self._known or node.name in ROOTS:
            raise TemplateAssertionError(f"A widget can't reuse the name {node.name}.", node.lineno)
        self._assigned.add(node.name)
        return node


class _Parameters(NodeTransformer):
    """Puts a parameter in the place of each path, so that nothing else can be read."""

    def __init__(self, parameters: dict[str, str]) -> None:
        self._parameters = parameters

    def generic_visit(self, node: nodes.Node, *args: object, **kwargs: object) -> nodes.Node:
        if name := self._parameters.get(_path(node)):
            return nodes.Name(name, "load")
        return super().generic_visit(copy(node))


def _path(node: nodes.Node) -> str:
    """Return the node as Python, if it leads from a root by attributes, indexes and calls alone."""
    match node:
        case nodes.Name(name=name) if name in ROOTS:
            return name
        case (
            nodes.Getattr(node=owner, attr=str(name))
            | nodes.Getitem(node=owner, arg=nodes.Const(value=str(name)))
        ):
            step = f".{name}"
        case nodes.Getitem(node=owner, arg=nodes.Const(value=index)):
            step = f"[{index!r}]"
        case nodes.Call(node=owner, args=args, kwargs=[], dyn_args=None, dyn_kwargs=None) if all(
            isinstance(arg, nodes.Const) for arg in args
        ):
            step = f"({', '.join(repr(vars(arg)['value']) for arg in args)})"
        case _:
            return ""
    start = _path(owner)
    # The catalog never changes, so it is quicker to compare whole.
    return start + step if start not in ("", "catalog") else ""


def _paths_in(node: nodes.Node) -> Iterator[str]:
    if path := _path(node):
        yield path
    else:
        for child in node.iter_child_nodes():
            yield from _paths_in(child)


def _outermost(paths: set[str]) -> list[str]:
    """A template that tests ``view.plot`` gets that, and not also ``view.plot.card``."""
    inner = tuple(path + step for path in paths for step in ".[(")
    return sorted(path for path in paths if not path.startswith(inner))
