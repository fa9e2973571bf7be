import pytest
from jinja2 import DictLoader, Environment

from app.api.pages.fragments import ScreenRenderer

TEMPLATES = {
    "screen": '<div id="screen">{{ title }}'
    '{{ fragment("score", "part", text=score) }}{{ fragment("hand", "part", text=hand) }}</div>',
    "part": '<p id="{{ id }}">{{ noted(text) }}</p>',
}


@pytest.fixture
def rendered():
    """The text of each fragment that was really rendered."""
    return []


@pytest.fixture
def render(rendered):
    templates = Environment(loader=DictLoader(TEMPLATES), autoescape=True)
    templates.globals["noted"] = lambda text: rendered.append(text) or text
    renderer = ScreenRenderer(templates)

    def render(shown=None, *, title="Game", score="0", hand="ace"):
        return renderer.render("screen", {"title": title, "score": score, "hand": hand}, shown)

    return render


def test_a_new_socket_gets_the_whole_screen(render):
    assert render().changes_since(None) == (
        '<hx-partial hx-target="#screen" hx-swap="outerMorph">'
        '<div id="screen">Game<p id="score">0</p><p id="hand">ace</p></div></hx-partial>'
    )


def test_only_changed_fragments_are_sent(render):
    shown = render()

    assert render(shown).changes_since(shown) == ""
    assert render(shown, score="1").changes_since(shown) == (
        '<hx-partial hx-target="#score" hx-swap="outerMorph"><p id="score">1</p></hx-partial>'
    )


def test_a_change_outside_the_fragments_sends_the_whole_screen(render):
    shown = render()
    ended = render(shown, title="Over")

    assert ended.changes_since(shown) == ended.changes_since(None)


def test_shared_fragments_render_once_and_private_ones_only_when_they_change(render, rendered):
    screens = {hand: render(hand=hand) for hand in ("ace", "king")}
    for hand, shown in screens.items():
        render(shown, score="1", hand=hand)

    assert rendered == ["0", "ace", "king", "1"]


def test_text_cannot_pose_as_a_fragment(render):
    html = render(title="<!--fragment:hand-->").html()

    assert html.count('id="hand"') == 1
