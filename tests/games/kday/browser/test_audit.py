"""K-Day's fullest moments pass axe, and fit their screens."""

import json

import pytest
from playwright.sync_api import expect

from app.engine.kday.state import Post
from support.audit import OFF_SCREEN, PHONES, SMALL_TARGETS, SMALLEST, TVS, faults, violations
from support.party import PHONE, button
from support.tapping import show
from tests.games.kday.positions import facing, japan, pacific
from tests.games.kday.staging import Stage

UNDER_A_WALL = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((piece) => [piece.textContent, piece.getBoundingClientRect()]);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes("#map .name, #map .city rect")
    .filter(([, box]) => boxes("#map .wall rect").some(([, wall]) => overlap(box, wall)))
    .map(([space]) => space);
}"""


def besieging():
    hunters = {"quickblade": "A-1", "long-thunder": "B-1", "anvil": "C-3"}
    city = "san-francisco"
    return pacific(city, hunters, army={city: 3}, objective="last-stop-hawaii", name="W" * 24)


MOMENTS = {
    "choosing": lambda: pacific().set(kaiju=None),
    "roaming": lambda: besieging().attack("155222"),
    "rolling": lambda: besieging().do("attack:san-francisco", "123466"),
    "battle": lambda: facing("stormcrown").turn("44222", "13456"),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_phone_is_open_to_everyone_with_its_controls_in_view(party, moment):
    phone = show(party, Stage(MOMENTS[moment]()), SMALLEST)
    if moment == "rolling":
        button(phone, "Odds").tap()
        phone.locator("#odds li").first.wait_for()
    assert faults(phone) == []

    for size in PHONES:
        phone.set_viewport_size(size)
        assert phone.evaluate(OFF_SCREEN, ".dock button, #tracks, #map, .arena, #odds") == []
        assert phone.evaluate("document.documentElement.scrollWidth") == size["width"]
        assert phone.evaluate(SMALL_TARGETS) == []


def test_so_are_a_spaces_card_and_the_briefing(party):
    phone = show(party, Stage(MOMENTS["roaming"]()), SMALLEST)

    phone.locator("#spot-acapulco").tap()
    assert faults(phone) == []
    button(phone, "Briefing").tap()
    phone.locator(".legend").wait_for()
    assert faults(phone) == []


@pytest.mark.parametrize("moment", ["rolling", "battle"])
def test_the_tv_is_open_to_everyone_and_shows_everything_at_once(party, moment):
    tv = show(party, Stage(MOMENTS[moment](), "tv"), TVS[0])
    assert violations(tv) == []

    for size in TVS:
        tv.set_viewport_size(size)
        assert tv.evaluate(OFF_SCREEN, "#map, #tracks, .sidebar > *") == []
        expect(tv.locator(".log li").first).to_be_in_viewport(ratio=0.99)
    tv.set_viewport_size(SMALLEST)
    assert tv.evaluate("document.documentElement.scrollWidth") == SMALLEST["width"]


@pytest.mark.parametrize(("device", "sizes"), [("phone", PHONES), ("tv", TVS)])
def test_no_wall_covers_a_city_or_a_name(party, device, sizes):
    page = show(party, Stage(pacific(), device), sizes[0])

    for size in sizes:
        page.set_viewport_size(size)
        assert page.evaluate(UNDER_A_WALL) == [], size


UNDER_A_FIGURE = """() => {
  const figures = [...document.querySelectorAll("#map .figure circle")]
    .map((figure) => figure.getBoundingClientRect());
  // The middle of the letters: a text's box has room above and below them.
  const covers = (figure, { left, right, top, bottom }) => {
    const [x, y] = [figure.x + figure.width / 2, figure.y + figure.height / 2];
    const nearest = Math.max(left, Math.min(x, right));
    return Math.hypot(x - nearest, y - (top + bottom) / 2) < figure.width / 2;
  };
  return [...document.querySelectorAll("#map .name:has(tspan)")]
    .filter((name) => figures.some((figure) => covers(figure, name.getBoundingClientRect())))
    .map((name) => name.textContent);
}"""


@pytest.mark.parametrize("position", [japan, pacific])
def test_no_figure_stands_on_a_citys_name(party, position):
    """Every space's figures are drawn at once."""
    game, page = position(), show(party, Stage(position()), PHONES[0])
    foe, layers = list(game.game.catalog.foes)[-1], []
    for space in game.game.catalog.spaces:
        game.set(space=space, posts=(Post(foe, (space,)),))
        layers.append(json.loads(Stage(game).push())["figures"][0])
    page.locator("#figures").evaluate("(old, all) => old.outerHTML = all.join('')", layers)

    for size in (*PHONES, PHONE):
        page.set_viewport_size(size)
        assert page.evaluate(UNDER_A_FIGURE) == [], size
