"""What an iPhone with Safari 16 needs, and no browser here would miss."""

import re

import pytest

from support.live_server import ROOT

STATIC = ROOT / "static"
PREFIXED = ["user-select", "backdrop-filter", "hyphens", "text-size-adjust", "box-decoration-break"]
NEWER_CSS = (
    r"@media[^{]*[<>]|color-mix\(|light-dark\(|(rgb|hsl|lch)\(from |\d(r?lh|cap)\b|&"
    r"|@property|@scope|@starting-style|:user-(in)?valid|:popover-open|field-sizing|anchor-name"
    r"|\b(round|mod|abs|linear)\("
)
NEWER_SCRIPT = (
    r"\(\?<[=!]|\bstatic \{|\.(checkVisibility|toSorted|toReversed|toSpliced|groupBy|withResolvers"
    r"|fromAsync|union|intersection|difference|canParse|showPopover|startViewTransition)\("
    r"|requestIdleCallback|AbortSignal\.any|\.(keys|values|entries)\(\)\."
)


def sources(pattern):
    paths = [path for path in STATIC.rglob(pattern) if "vendor" not in path.parts]
    return [(path.relative_to(STATIC).as_posix(), path.read_text("utf-8")) for path in paths]


def rules_with(pattern):
    """The file and the declarations of each rule that has a match."""
    return [
        (name, rule)
        for name, css in sources("*.css")
        for rule in re.findall(r"\{([^{}]*)\}", css)
        if re.search(pattern, rule)
    ]


@pytest.mark.parametrize(("files", "newer"), [("*.css", NEWER_CSS), ("*.js", NEWER_SCRIPT)])
def test_nothing_newer_is_relied_on(files, newer):
    optional = re.compile(r"/\*.*?\*/|^@supports.*?^\}", re.S | re.M)

    found = {name: re.search(newer, optional.sub("", text)) for name, text in sources(files)}

    assert {name: match[0] for name, match in found.items() if match} == {}


@pytest.mark.parametrize("name", PREFIXED)
def test_a_property_that_needs_its_prefix_has_it(name):
    assert [rule for rule in rules_with(rf"\s{name}:") if f"-webkit-{name}:" not in rule[1]] == []


def test_content_with_a_spoken_alternative_is_also_given_plainly():
    spoken = rules_with(r'\scontent:.* / "')

    assert [(name, rule) for name, rule in spoken if rule.count(" content:") < 2] == []


def test_a_bar_along_the_bottom_clears_the_home_indicator():
    bars = rules_with(r"(?s)position: (fixed|sticky);.*\s(bottom: 0;|inset: auto)")

    assert bars
    assert [(name, rule) for name, rule in bars if "safe-area-inset-bottom" not in rule] == []


def test_a_phones_own_layout_follows_the_moving_toolbar():
    for_phones = re.compile(r"^admin/|/(phone|sideways|dock|hand)\.css")

    assert [rule for rule in rules_with(r"\dvh\b") if for_phones.search(rule[0])] == []
