"""The effects library does the same in HTML and in SVG."""

import pytest

from app.screens.assets import shipped_assets

# Each has `from` at 100, 100 and `to` at 300, 200.
SCREENS = {
    "html": """<div id="animations" style="position: absolute; inset: 0"></div>
        <i id="from" style="position: absolute; left: 100px; top: 100px"></i>
        <i id="to" style="position: absolute; left: 300px; top: 200px"></i>""",
    "groups": """<svg viewBox="0 0 400 400"><g id="from" transform="translate(100 100)"/>
        <g id="to" transform="translate(300 200)"/><g id="animations"/></svg>""",
    "nested": """<svg width="400" height="400"><svg id="from" x="25%" y="25%"/>
        <svg id="to" x="75%" y="50%"/></svg><svg id="animations"/>""",
}
PLAY_EVERY_EFFECT = """() => {
  const [from, to] = ["from", "to"].map((id) => document.getElementById(id));
  const sprite = () => (from.matches("i") ? effects.span("bit") : effects.svg("circle"));
  for (const element of [from, null]) {
    effects.shake(element, { reach: 4 });
    effects.enter(element, { transform: "scale(2)" });
    effects.hideFor(element, 100);
    effects.move(element, [effects.offset(from, to), { x: 0, y: 0 }], { duration: 100 });
    effects.shout(element, "Ow!", "hurt");
    effects.blast(element, sprite());
    effects.shoot(element, to, sprite());
    effects.scatter(element, sprite(), { count: 3, reach: 50 });
  }
  effects.banner("Round 1");
  const counts = [document.getAnimations().length, effects.layer().childElementCount];
  effects.finishAll();
  return counts;
}"""
OFFSET = """effects.offset(...["from", "to"].map((id) => document.getElementById(id)))"""


@pytest.fixture(params=SCREENS)
def page(party, request):
    page = party.new_device()
    body = SCREENS[request.param]
    page.route("**/screen", lambda route: route.fulfill(body=body, content_type="text/html"))
    page.goto(party.url + "/screen")
    library = shipped_assets().path("js/effects.js")
    page.evaluate("async (path) => { window.effects = await import(path) }", library)
    yield page
    assert party.errors == []


def test_an_offset_is_in_the_layers_units(page):
    assert page.evaluate(OFFSET) == {"x": 200, "y": 100}


@pytest.mark.parametrize("is_hidden", [False, True])
def test_every_effect_plays_and_leaves_nothing_behind(page, is_hidden):
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("(hidden) => { document.body.hidden = hidden }", is_hidden)

    assert page.evaluate(PLAY_EVERY_EFFECT) == [11, 7]
    page.wait_for_function("() => !effects.layer().childElementCount")
    assert page.evaluate("document.getAnimations().length") == 0


def test_nothing_moves_for_someone_who_wants_less_motion(page):
    assert page.evaluate(PLAY_EVERY_EFFECT) == [0, 0]
