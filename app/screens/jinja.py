"""Jinja, without the work for features that our templates don't use.

A move renders a dozen small widgets, so the fixed costs of a call and a value are most of its time.
"""

import re
from functools import cache, lru_cache
from importlib.resources import files

import msgspec
from jinja2 import (
    ChoiceLoader,
    Environment,
    FunctionLoader,
    PackageLoader,
    StrictUndefined,
    nodes,
)
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from markupsafe import Markup, escape

from app.engine.words import counted
from app.picture_names import is_photo
from app.screens.assets import file_of, imported_by, shipped_assets, upload_path
from app.screens.invitation import qr_code
from app.tables import chat, crowd

RECENT_CALLS = 512

_needs_escaping = re.compile("[&<>'\"]").search


def as_html(value: object) -> str:
    """Escape a value for output as markupsafe does, but without a call for most, which are safe."""
    if type(value) is Markup or (type(value) is str and not _needs_escaping(value)):
        return value
    return str(value) if type(value) is int else escape(value)


def as_json(value: object) -> Markup:
    """Like Jinja's ``tojson``, it is safe anywhere but in a double-quoted attribute."""
    text = msgspec.json.encode(value).decode()
    text = text.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026")
    return Markup(text.replace("'", "\\u0027"))


def sends(do: str, **fields: object) -> Markup:
    """Attributes that make a button send a command to the server."""
    return Markup(f"type=\"button\" data-sends='{as_json({'do': do, **fields})}'")


def asks(do: str, **fields: object) -> Markup:
    """Attributes for a place that the server fills whenever on_demand.js finds it on show."""
    return Markup(f"data-keeps-children data-asks='{as_json({'do': do, **fields})}'")


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import as_html as escape; from operator import call")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Nothing that our templates call asks to be passed the context."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        """Without an ``else`` it gives nothing, instead of a new undefined object."""
        node.expr2 = node.expr2 or nodes.Const("", environment=self.environment)
        super().visit_CondExpr(node, frame)


class _Unindented(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # Jinja drops a line break after a tag, so only the indent kept those words apart.
        spaced = re.sub(r"(\S\{% end\w+) %\}(?=\n )", r"\1 +%}", source)
        return re.sub(r"\n +", "\n", spaced)


def _plain_default(template: str) -> str | None:
    """A template that a game's folder lacks is taken from ``plain/``."""
    file = files("app") / "templates/plain" / template.partition("/")[2]
    return file.read_text(encoding="utf-8") if file.is_file() else None


@cache
def environment(prefix: str) -> Environment:
    """Return the templates. Every URL that they write starts with `prefix`."""
    assets = shipped_assets()
    templates = Environment(
        loader=ChoiceLoader([PackageLoader("app"), FunctionLoader(_plain_default)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
        extensions=[_Unindented],
    )
    templates.code_generator_class = _Generator
    # "memoised" is for a macro that is called often, with few different arguments.
    templates.filters.update(memoised=lru_cache(RECENT_CALLS, typed=True), tojson=as_json)
    templates.globals.update(
        qr_code=qr_code,
        sends=sends,
        asks=asks,
        url=lambda path: prefix + path,
        static_url=lambda name: prefix + assets.path(name),
        script_url=lambda name: prefix + assets.path(file_of(name, "js")),
        bundle_url=lambda sheets: prefix + assets.bundle_path(sheets),
        glyph_url=lambda name: prefix + assets.glyph_path(name),
        art_url=lambda name, form="base": prefix + assets.art_path(name, form),
        upload_url=lambda name: prefix + upload_path(name),
        figure_of=assets.figure,
        imported_by=imported_by,
        counted=counted,
        was_posted=False,
        EMOJI=crowd.EMOJI,
        MOST_CHEERS=crowd.MOST_AT_ONCE,
        MOST_CHARACTERS=chat.MOST_CHARACTERS,
    )
    templates.tests["stylesheet"] = lambda name: file_of(name, "css") in assets.files
    templates.tests["photo"] = is_photo
    return templates
