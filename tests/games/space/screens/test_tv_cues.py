"""The script that the server writes for the TV's stage."""

import re

import pytest

from app.screens.page import Page
from support.staging import TEMPLATES
from tests.games.space.broadcast import Broadcast
from tests.games.space.staging import line, play_with_longest, staged


@pytest.mark.parametrize("seed", ["one", "two"])
def test_every_move_is_sent_alone_with_a_cue_and_a_quip_for_each_event(seed):
    game = Broadcast(seed)
    while game.state.status == "playing":
        game.move()
        cues = Page(TEMPLATES).html(game.screen()).split('id="cues"')[1]

        assert re.findall(r'data-kind="(\w+)"', cues) == [entry.kind for entry in game.news]
        assert len(re.findall(r'class="quip">\s*(?:\w|<bdi>)', cues)) == len(game.news)


@pytest.mark.parametrize(("bots", "is_dared"), [((), True), ((1,), False)])
def test_only_a_person_is_dared(bots, is_dared):
    play = play_with_longest("dare")
    played = line(2, "played", why="Dare: Roar.", skill=play.skill, overdrive=False)

    cues = staged("tv", [played], bots=bots, last_play=play).split('id="cues"')[1]

    assert ('class="dare"' in cues) == is_dared
