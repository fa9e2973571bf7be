"""What the show's script makes of the cues that it is sent."""

import pytest
from playwright.sync_api import expect

from app.engine.game import LogEntry
from app.screens.assets import shipped_assets
from support.audit import TVS
from tests.games.space.broadcast import Broadcast, Television
from tests.games.space.staging import play_with_longest, viewer_of

READ = """async (module) => (await import(module)).readBeats().map((beat) => ({
    places: beat.cues.map((cue) => cue.place),
    html: [beat.poster?.outerHTML, beat.outcome?.outerHTML, beat.note].join(""),
}))"""
DEAL = """async ([commentary, quips]) => {
    const [{ deal }, { QUIPS }] = [await import(commentary), await import(quips)];
    const topics = Object.entries(QUIPS).flatMap(([topic, lines]) => lines.map(() => topic));
    return Promise.all(topics.map(deal));
}"""


def beats_on(tv):
    return tv.page.evaluate(READ, shipped_assets().path("space/show/beats.js"))


def test_every_event_of_a_game_is_in_one_beat(party):
    game = Broadcast("one")
    tv = Television(party, game.screen(), TVS[0])
    while game.state.status == "playing":
        game.move()
        tv.push(game.screen())
        beats = beats_on(tv)

        assert sorted(place for beat in beats for place in beat["places"]) == [
            *range(len(game.news))
        ]
        for hole in ("undefined", "null", "NaN", "false"):
            assert hole not in "".join(beat["html"] for beat in beats)


@pytest.mark.parametrize(("bots", "is_dared"), [((), True), ((1,), False)])
def test_only_a_person_is_dared(party, bots, is_dared):
    game, facts = Broadcast(), {"seat": 1, "skill": play_with_longest("dare").skill}
    game.record([LogEntry("played", "News.", "Dare: Roar.", facts)])
    scene = game.screen().scene

    [beat] = beats_on(Television(party, viewer_of(scene.view, 2, scene.log, bots=bots)))

    assert ('class="dare"' in beat["html"]) == is_dared


def test_a_players_words_stay_text(party):
    game, words = Broadcast(), "<img src=x>"
    game.record([LogEntry("answered_by_chance", words, facts={"label": words, "prompt": words})])

    [beat] = beats_on(Television(party, game.screen()))

    assert beat["html"].count("&lt;img") == 2


def test_a_combo_builds_through_a_turn_without_what_was_undone(party):
    game = Broadcast()
    tv = Television(party, game.screen(), TVS[0])

    def tell(kind, **facts):
        game.record([LogEntry(kind, "News.", facts=facts)])
        tv.wait(2000)
        tv.push(game.screen())

    def hit(amount):
        tell("damaged", target="city", amount=amount, dealer=0, card="big-stomp")

    hit(2)
    hit(3)
    tell("undone", seat=0, to=game.version - 1)
    hit(4)
    expect(tv.page.locator(".streak")).to_have_text("Combo \N{MULTIPLICATION SIGN}2 6 damage")

    tell("turn_began", round=2, extra=False)
    hit(1)
    expect(tv.page.locator(".hit")).to_have_text("1City")


def test_no_remark_comes_again_until_its_topic_has_run_out(party):
    tv = Television(party, Broadcast().screen(), TVS[0])
    modules = [shipped_assets().path(f"space/tv/{name}.js") for name in ("commentary", "quips")]

    lines = tv.page.evaluate(DEAL, modules)

    assert len(set(lines)) == len(lines) > 200
    assert {line[:3] for line in lines} == {"E: ", "A: "}
