import json
from random import Random
from types import SimpleNamespace

import pytest
from jinja2 import DictLoader, Environment, TemplateAssertionError
from msgspec import Struct

from app.screens import widgets
from app.screens.jinja import environment
from app.screens.page import Page
from support.screen_models import PageModel

TEMPLATES = {
    "live/screen.html": '<div id="screen">{% include layout %}</div>',
    "layout": '{{ view.title }}{{ place("score", "score") }}{{ place("hand", "hand") }}',
    "score": '<p id="{{ id }}">\n{{ noted(view.score) }}\n</p>',
    "hand": '<p id="{{ id }}">\n{{ noted(viewer.hand) }}\n</p>',
}


class Kaiju(Struct, frozen=True):
    name: str
    damage: int


@pytest.fixture
def rendered():
    """The text of each fragment that was really rendered."""
    return []


@pytest.fixture
def templates(rendered):
    templates = Environment(loader=DictLoader(dict(TEMPLATES)), autoescape=True)
    templates.globals.update(noted=lambda text: rendered.append(text) or text)
    return templates


def scene_of(title="Game", score="0", **more):
    view = SimpleNamespace(title=title, score=score, **more)
    return SimpleNamespace(view=view, catalog=None, fragments={})


def screen(hand="ace", scene=None, **view):
    return SimpleNamespace(scene=scene or scene_of(**view), hand=hand, layout="layout", device="tv")


def test_a_new_socket_gets_the_whole_screen(templates):
    page = PageModel()

    page.receive(Page(templates).push(screen()))

    whole = '<div id="screen">Game<p id="score">\n0\n</p><p id="hand">\nace\n</p></div>'
    assert page.html == Page(templates).html(screen()) == whole


def test_only_the_lines_that_changed_are_sent(templates):
    shown = Page(templates)
    shown.push(screen())

    assert shown.push(screen()) is None
    assert json.loads(shown.push(screen(score="1"))) == {"score": [0, "1", 2]}


def test_patches_rebuild_any_text_from_any_other(templates):
    rng, shown, page = Random(0), Page(templates), PageModel()
    for _ in range(500):
        text = "\n".join(rng.choices(["", "a", "b", "c", "😀\r"], k=rng.randrange(8)))

        page.receive(shown.push(screen(hand=text)) or "{}")

        assert page.fragments["hand"] == f'<p id="hand">\n{text}\n</p>'


def test_shared_fragments_render_once_and_private_ones_only_when_they_change(templates, rendered):
    pages = {hand: Page(templates) for hand in ("ace", "king")}
    for score in "01":
        scene = scene_of(score=score)
        for hand, shown in pages.items():
            widgets.cached_render.cache_clear()  # As on a busy server.
            shown.push(screen(hand, scene))

    assert rendered == ["0", "ace", "king", "1"]


def test_a_widget_follows_only_the_fields_that_it_reads(templates, rendered):
    templates.loader.mapping |= {
        "layout": '{{ place("mate", "mate", seat=1) }}',
        "mate": '{% set kaiju = view.kaijus[seat] %}<p id="{{ id }}">{% include "name" %}</p>',
        "name": "{{ noted(kaiju.name) }}",
    }
    page = Page(templates)
    for first, second, damage in [("Ada", "Bo", 0), ("Cyd", "Bo", 3), ("Cyd", "Dee", 3)]:
        widgets.cached_render.cache_clear()
        page.push(screen(kaijus=(Kaiju(first, 0), Kaiju(second, damage))))

    assert rendered == ["Bo", "Dee"]


def test_a_widget_may_read_into_what_it_has_tested(templates):
    templates.loader.mapping["layout"] = "{% if view.boss %}{{ view.boss.name }}{% endif %}"

    assert Page(templates).html(screen(boss=None)) == '<div id="screen"></div>'
    assert Page(templates).html(screen(boss=Kaiju("Bo", 0))) == '<div id="screen">Bo</div>'


@pytest.mark.parametrize(
    "source",
    [
        '{% set x = "none" %}{% if view.no %}{% set x = view.title %}{% endif %}{{ x }}',
        '{% if view.no %}{% set x = view.title %}{% endif %}{{ x | default("none") }}',
        '{% set x = "a" %}{{ x }}{% set x = view.title %}{{ x }}',
        '{{ view.title.replace(*["G", "N"]) }}',
        "{% for x in view.title %}{{ x }}{% endfor %}{% set x = view.score %}{{ x }}",
    ],
)
def test_a_widget_means_what_its_template_does_in_plain_jinja(templates, source):
    templates.loader.mapping["layout"], viewer = source, screen(no=False)

    plain = templates.from_string(source).render(view=viewer.scene.view)

    assert Page(templates).html(viewer) == f'<div id="screen">{plain}</div>'


def test_a_widget_can_give_way_to_another_of_its_id(templates):
    templates.loader.mapping["layout"] = '{{ place("part", view.title) }}'
    shown, page = Page(templates), PageModel()

    for template, text in [("score", "same"), ("hand", "ace"), ("score", "same")]:
        page.receive(shown.push(screen(title=template, score="same")))

        assert page.html == f'<div id="screen"><p id="part">\n{text}\n</p></div>'


def test_a_name_that_would_be_written_out_cannot_be_reused(templates):
    templates.loader.mapping["layout"] = "{% for id in [1, 2] %}{{ id }}{% endfor %}"

    with pytest.raises(TemplateAssertionError, match="reuse the name id"):
        Page(templates).html(screen())


def test_text_cannot_pose_as_a_fragment(templates):
    html = Page(templates).html(screen(title="<!--fragment:hand-->"))

    assert html.count('id="hand"') == 1


@pytest.mark.parametrize(
    "line",
    ["{% if true %}two{% endif %}", "{% for word in ['two'] %}{{ word }}{% endfor %}", "two"],
)
def test_words_on_different_lines_stay_apart_without_their_indents(line):
    template = environment("").from_string(f"<p>\n  one\n  {line}\n  three\n</p>")

    assert template.render() == "<p>\none\ntwo\nthree\n</p>"
