"""The fullest moments of a game still fit their screens."""

import pytest
from playwright.sync_api import expect

from app.engine.space.state import Plot
from app.engine.space.view import EffectView, QuestionView
from support.audit import TVS
from support.flagship import GAME
from tests.games.space.staging import NAMES, line, longest_dares, play_with_longest, staged

PLAY = play_with_longest("overdrive")
PLOTS = GAME.catalog.plots
PLOT = Plot(max(PLOTS, key=lambda card: len(PLOTS[card]["device"].text)), "device", False)
EFFECT = EffectView(PLAY.skill, (0,), f"{NAMES[0]} deals 2 more damage", "until this turn ends")
HITS = [
    line(1, "damaged", f"{NAMES[0]} takes 1 damage.", f"Attack number {n}", target=0, amount=1)
    for n in range(20)
]

CUT_OFF = """(selector) => [...document.querySelectorAll(selector)]
    .filter((piece) => {
        const own = piece.getBoundingClientRect();
        for (let frame = piece.parentElement; frame; frame = frame.parentElement) {
            if (getComputedStyle(frame).overflow === "visible") continue;
            const { top, right, bottom } = frame.getBoundingClientRect();
            if (!own.height || own.left >= right - 1) return false;
            if (own.top < top - 1 || own.bottom > bottom + 1) return true;
        }
    })
    .map((piece) => piece.innerText)"""


def vote(card):
    prompt = "Who would walk into a trap for a sandwich?"
    return QuestionView("vote", "player", prompt, card, None, tuple(NAMES), ())


@pytest.fixture
def show(party):
    def show(html, viewport):
        page = party.new_device(viewport)
        page.route("**/staged", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.route_web_socket("**/staged/ws", lambda _: None)
        page.goto(party.url + "/staged")
        page.evaluate("document.fonts.ready")
        return page

    return show


@pytest.mark.parametrize(
    ("question", "champions"),
    [(None, 12), (vote(PLAY.skill), 5), (vote(f"{PLOT.card}/device"), 12)],
)
def test_the_tv_cuts_off_no_text(show, champions, question):
    html = staged(
        "tv",
        HITS,
        last_play=PLAY,
        dares=longest_dares(*range(5)),
        plot=PLOT,
        question=question,
        effects=(EFFECT,) * 6,
        champions=tuple(GAME.catalog.champions)[:champions],
    )
    tv = show(html, TVS[1])

    assert tv.evaluate(CUT_OFF, ".stage p, .effects li, .log li, .champion, .hand li") == []
    expect(tv.locator(".log li").first).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", [(320, 568), (375, 667)])
@pytest.mark.parametrize("question", [None, vote(PLAY.skill)])
def test_a_phone_shows_the_team_and_every_skill_above_a_full_dock(show, size, question):
    moment = {"last_play": PLAY, "dares": longest_dares(*range(5)), "question": question}
    html = staged("phone", HITS, idle=bool(question), **moment)
    phone = show(html, dict(zip(("width", "height"), size, strict=True)))

    pieces = [piece.bounding_box() for piece in phone.locator(".mate, .skill").all()]
    assert len(pieces) == 4 + 6
    assert (
        max(box["y"] + box["height"] for box in pieces)
        <= phone.locator(".dock").bounding_box()["y"]
    )
