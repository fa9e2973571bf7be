"""The rules page and the gallery agree with the engine and the cards."""

import re
from html import unescape

import pytest

from app.engine.kday import dice, guardians, hunters
from app.screens.jinja import environment
from tests.games.kday.boxes import BOTH, box, card_in, id_of

pytestmark = pytest.mark.parametrize("title", BOTH, ids=id_of)

FILM_NAMES = "zillasaur|hydrah|mothster|burrogon|pterodan|jaeger|ronin|coyote|knifehead|maser"


def read(page, title, document=None):
    catalog = title.with_cards(document or box(title)).catalog
    html = environment("").get_template(f"kday/{page}.html").render(title=title, catalog=catalog)
    return catalog, unescape(html)


def test_the_tables_of_dice_are_the_engine_s(title):
    _, html = read("rules", title)
    rows = re.findall(r'<tr data-face="(\w+)">(.*?)</tr>', html, re.DOTALL)
    shown = {face: [int(n) for n in re.findall(r"<td>(\d)", row)] for face, row in rows}

    def table(face, result):
        return [getattr(dice.Tally(**{face: number}), result) for number in range(1, 7)]

    assert shown == {
        "light": table("light", "building_damage"),
        "heavy": table("heavy", "building_damage"),
        "army": table("army", "army_damage"),
        "locked": table("locked", "army_fire"),
        "regenerate": table("regenerate", "healing"),
    }


def test_the_attack_die_and_the_moves_at_night_are_the_engine_s(title):
    catalog, html = read("rules", title)

    def row(name):
        cells = re.search(f'<th scope="row">{name}</th>(.*?)</tr>', html, re.DOTALL)[1]
        return [re.sub("<.*?>", "", cell).lower() for cell in re.findall("<td>(.*?)</td>", cells)]

    assert row("Attack") == list(dice.CITY_DIE)
    if catalog.is_pacific:
        assert row("Hunters") == [str(hunters.STEPS.get(pips, 0)) for pips in range(1, 7)]
    else:
        ways = {guardians.LEFT: "left", guardians.RIGHT: "right"}
        assert row("Guardian") == [f"{n} {ways[way]}" for way, n in guardians.MOVEMENT.values()]


def test_the_rules_take_their_figures_from_the_cards(title):
    document = box(title)
    card_in(document, "sheet").update(days=23, points_to_win=500)

    _, html = read("rules", title, document)

    assert "23 days" in html
    assert "400 on Easy, 500 on Normal, 550 on Hard" in html
    assert not re.search(FILM_NAMES, html, re.IGNORECASE)


def test_the_gallery_has_every_card_with_its_origin_and_all_its_routes(title):
    catalog, html = read("gallery", title)
    cards = [card for _, card in title.cards.members(catalog.cards)]
    routes = ", ".join(catalog.names[space] for space in catalog.neighbours["tokyo"])

    assert sorted(re.findall(r'data-origin="(\w+)"', html)) == sorted(c.origin for c in cards)
    assert f"Routes to:</b> {routes}<" in html
