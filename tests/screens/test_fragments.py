import json
from random import Random

import pytest
from jinja2 import DictLoader, Environment

from app.screens.fragments import assembled, fragment, place
from app.screens.jinja import Templates
from app.screens.patches import Shown
from support.screen_models import PageModel

TEMPLATES = {
    "screen": '<div id="screen">{{ title }}{{ place("score") }}{{ place("hand") }}</div>',
    "part": '<p id="{{ id }}">\n{{ noted(text) }}\n</p>',
}


@pytest.fixture
def rendered():
    """The text of each fragment that was really rendered."""
    return []


@pytest.fixture
def templates(rendered):
    templates = Environment(loader=DictLoader(TEMPLATES), autoescape=True)
    templates.globals.update(place=place, noted=lambda text: rendered.append(text) or text)
    return templates


def screen(title="Game", score="0", hand="ace"):
    return [
        fragment("screen", "screen", title=title),
        fragment("score", "part", text=score),
        fragment("hand", "part", text=hand),
    ]


def test_a_new_socket_gets_the_whole_screen(templates):
    page = PageModel()

    page.receive(Shown(templates).change_to(screen()))

    whole = '<div id="screen">Game<p id="score">\n0\n</p><p id="hand">\nace\n</p></div>'
    assert page.html == assembled(screen(), templates) == whole


def test_only_the_lines_that_changed_are_sent(templates):
    shown = Shown(templates)
    shown.change_to(screen())

    assert shown.change_to(screen()) is None
    assert json.loads(shown.change_to(screen(score="1"))) == {"score": [0, "1", 2]}


def test_patches_rebuild_any_text_from_any_other(templates):
    rng, shown, page = Random(0), Shown(templates), PageModel()
    for _ in range(500):
        text = "\n".join(rng.choices(["", "a", "b", "c", "😀\r"], k=rng.randrange(8)))

        page.receive(shown.change_to(screen(hand=text)) or "{}")

        assert page.fragments["hand"] == f'<p id="hand">\n{text}\n</p>'


def test_shared_fragments_render_once_and_private_ones_only_when_they_change(templates, rendered):
    pages = {hand: Shown(templates) for hand in ("ace", "king")}
    for score in "01":
        for hand, shown in pages.items():
            shown.change_to(screen(score=score, hand=hand))
        fragment.cache_clear()  # As on a busy server, between one table's moves.

    assert rendered == ["0", "ace", "king", "1"]


def test_text_cannot_pose_as_a_fragment(templates):
    html = assembled(screen(title="<!--fragment:hand-->"), templates)

    assert html.count('id="hand"') == 1


@pytest.mark.parametrize(
    "line",
    ["{% if true %}two{% endif %}", "{% for word in ['two'] %}{{ word }}{% endfor %}", "two"],
)
def test_words_on_different_lines_stay_apart_without_their_indents(line):
    templates = Templates(DictLoader({"page": f"<p>\n  one\n  {line}\n  three\n</p>"}))

    assert templates.get_template("page").render() == "<p>\none\ntwo\nthree\n</p>"
