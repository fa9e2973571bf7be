"""What a TV loads keeps to what Chromium 87 understands. tests/browser/test_old_tv.py runs it."""

import re

import pytest

from app.screens.assets import file_of, shipped_assets
from app.screens.jinja import environment
from support.playouts import each_title

NEWER = {
    "css": [
        r":(has|is|where)\(",
        r":not\([^)]*[ ,]",
        r"\d(cq(w|h|i|b|min|max)|[dsl]v(w|h|min|max)|r?lh)\b",
        r"@(container|layer|scope|starting-style)",
        r"@media[^{]*[<>]",
        r"^ *(container(-type)?|aspect-ratio|translate|rotate|scale|mask):",
        r"^ *&",
        r"overflow(-[xy])?: clip",
        r"color-mix|okl(ab|ch)|light-dark|subgrid",
        r"display: (inline-)?flex;[^}]*(align-items|justify-content): end",
    ],
    "js": [
        r"\.(at|findLast(Index)?|toSorted|toReversed|toSpliced|checkVisibility|groupBy)\(",
        r"structuredClone|Object\.hasOwn\b|withResolvers|AbortSignal\.|randomUUID",
        r"\b(translate|rotate|scale):|[{,] (translate|rotate|scale)(,| })",
        r":(has|is|where)\(",
        r"^await |^\S(?!.*async).* = await ",
    ],
}
PHONES_RULE = re.compile(r"/\* Phones only\.[^}]*}")
AFTER_A_FALLBACK = re.compile(r"^ *(?:-webkit-)?([\w-]+):.*\n *\1:.*", re.M)
COMMENT = re.compile(r"/\*.*?\*/|^ *//[^\n]*", re.S | re.M)


def too_new(kind, source):
    for allowed in (PHONES_RULE, COMMENT, AFTER_A_FALLBACK):
        source = allowed.sub("", source)
    return [found[0] for newer in NEWER[kind] for found in re.finditer(newer, source, re.M)]


def loaded_by_a_tv(title):
    given = {"title": title, "code": "ABCDE", "screen": ""}
    live = {"heading": "", "device": "tv", "socket_path": ""}
    html = environment("").get_template("live/page.html").render(given | live)
    html += environment("").get_template("replay.html").render(given, move=0, captions=[""])
    sheets = ",".join(re.findall(r'bundle\.css\?of=([^"]+)', html)).split(",")
    sheets += ["space/locale"] * (title.id == "space")  # A screen links it, once it is in a city.
    scripts = re.findall(r'/static/\w+/([^"]+\.js)"', html)
    return {*scripts, *(file_of(sheet, "css") for sheet in sheets)}


@each_title
def test_a_tv_loads_nothing_that_is_too_new(title):
    files, names = shipped_assets().files, loaded_by_a_tv(title)
    found = {name: too_new(name.rpartition(".")[2], files[name].plain.decode()) for name in names}

    assert {"css/tv.css", "js/effects.js"} <= names
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize(
    ("kind", "source", "uses"),
    [
        ("css", "a:has(b) {\n  height: 5dvh;\n}", [":has(", "5dvh"]),
        ("css", "/* Phones only. */\na:has(b) {\n}\nb:is(i) {\n}", [":is("]),
        ("css", "a {\n  height: 5vh;\n  height: 5dvh;\n}", []),
        ("js", "animate({ scale: sizes.at(-1) });", [".at(", "scale:"]),
    ],
)
def test_what_is_too_new_is_noticed(kind, source, uses):
    assert too_new(kind, source) == uses
