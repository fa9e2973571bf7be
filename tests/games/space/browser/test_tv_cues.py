"""What the TV's script makes of the cues that it is sent."""

import pytest

from app.engine.game import LogEntry
from app.screens.assets import shipped_assets
from tests.games.space.broadcast import Broadcast, Television
from tests.games.space.staging import play_with_longest, viewer_of

READ = """async (module) => (await import(module)).readCues().map(({ kind, quip, fact, poster }) =>
    ({ kind, quip: quip.textContent, fact: fact.textContent, poster: poster?.outerHTML ?? "" }))"""


def cues_on(tv):
    return tv.page.evaluate(READ, shipped_assets().path("space/tv/cues.js"))


def test_every_move_is_sent_alone_with_a_cue_and_a_quip_for_each_event(party):
    game = Broadcast("one")
    tv = Television(party, game.screen())
    while game.state.status == "playing":
        game.move()
        tv.push(game.screen())
        cues = cues_on(tv)

        assert [cue["kind"] for cue in cues] == [entry.kind for entry in game.news]
        for cue, entry in zip(cues, game.news, strict=True):
            assert cue["quip"][0].isalnum()
            assert cue["fact"].startswith(entry.text)
            assert "undefined" not in cue["quip"] + cue["poster"]


@pytest.mark.parametrize(("bots", "is_dared"), [((), True), ((1,), False)])
def test_only_a_person_is_dared(party, bots, is_dared):
    game, facts = Broadcast(), {"seat": 1, "skill": play_with_longest("dare").skill}
    game.record([LogEntry("played", "News.", "Dare: Roar.", facts)])
    scene = game.screen().scene

    [cue] = cues_on(Television(party, viewer_of(scene.view, 2, scene.log, bots=bots)))

    assert ('class="dare"' in cue["poster"]) == is_dared


def test_a_players_words_stay_text(party):
    game, words = Broadcast(), "<img src=x>"
    game.record([LogEntry("answered_by_chance", words, facts={"label": words, "prompt": words})])

    [cue] = cues_on(Television(party, game.screen()))

    assert cue["fact"] == words
    assert cue["poster"].count("&lt;img") == 2
