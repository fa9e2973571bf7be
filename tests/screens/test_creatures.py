"""The cast covers the shipped cards, and each file holds what the templates ask of it."""

import re
from itertools import cycle, islice
from xml.etree import ElementTree

import pytest

from app.resources import resource_dir
from app.screens.assets import own_creature, shipped_assets
from app.screens.creatures.cast import FORMS, cast
from app.screens.creatures.drawing import Pen
from app.screens.creatures.own import choices
from app.screens.jinja import environment

FIGURES = ("champions", "guardians", "hunters", "kaijus", "monsters")


def drawn(name, form):
    source = """{% from "creatures.html" import creature %}{% from "macros.html" import art %}
        {{ creature(name, form) }}{{ art(name, form) }}"""
    return environment("").from_string(source).render(name=name, form=form)


def art_in(path):
    return set(re.findall(r'"art": "([^"]+)"', path.read_text(encoding="utf-8")))


def test_every_shipped_monster_and_robot_is_a_creature_and_every_kaiju_grows():
    content = resource_dir("content")
    paths = [path for kind in FIGURES for path in content.rglob(f"{kind}.json")]
    named = {art for path in paths for art in art_in(path)}

    assert {"megabot", "crab"} <= named <= cast().keys()
    assert {cast()[art].forms for art in art_in(content / "sheets.json")} == {FORMS}


def test_each_file_holds_every_layer_and_face_that_a_page_can_name():
    for name in cast():
        svg = ElementTree.fromstring(shipped_assets().files[f"creatures/{name}.svg"].plain)
        html = "".join(drawn(name, form) for form in FORMS)
        named = set(re.findall(rf'/creatures/{name}\.svg#([^"]+)', html))

        assert {name, "base-body"} <= named <= {piece.get("id") for piece in svg}


def test_every_part_of_the_builder_and_an_upload_are_drawn_with_all_forms_and_moods():
    recipes = islice(
        zip(*map(cycle, choices().values()), strict=True), max(map(len, choices().values()))
    )
    built = ["-".join(("kit", *recipe)) for recipe in recipes]

    for name in (*built, f"photo-{'0' * 32}", f"cutout-{'f' * 32}"):
        svg = ElementTree.fromstring(own_creature(name, "/sub").plain)
        html = "".join(drawn(name, form) for form in FORMS)
        named = set(re.findall(rf'/own/{name}\.svg#([^"]+)', html))

        assert {name, "charged-face", "unstable-dazed"} <= named <= {p.get("id") for p in svg}
        uploads = {image.get("href") for image in svg.findall(".//{*}image")}
        assert uploads == (set() if name in built else {f"/sub/pictures/{name}.webp"})


def test_a_recipe_with_an_unknown_part_gets_the_stand_in():
    assert "#claw-slashes" in drawn("kit-rex-dino-none-none-sombrero-lime", "base")


def test_a_picture_that_is_no_creature_stands_as_its_icon():
    assert re.search(r'class="creature".*\.svg#laptop', drawn("laptop", "charged"))


def test_a_line_is_drawn_only_when_all_of_its_conditions_hold():
    pen = Pen({}, {"a": "#aaaaaa", "b": "#bbbbbb"}, frozenset({"calm", "charged"}))

    svg = pen.draw("calm|glad charged: flat a oval 0 0 1\ncalm base: flat b oval 0 0 1")

    assert re.findall("#\\w+", svg) == ["#aaaaaa"]


def test_a_misspelt_part_is_named():
    with pytest.raises(ValueError, match="'top-hta 1 2' names neither"):
        Pen({}, {}, frozenset()).draw("top-hta 1 2")
