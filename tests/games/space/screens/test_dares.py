import re

import pytest

from app.engine.space.game import SPACE
from support.flagship import GAME
from support.staging import Stage
from tests.games.space.scenario import Table
from tests.games.space.staging import line, longest_dares, play_with_longest, staged


def test_a_bot_gets_no_dare():
    play = play_with_longest("dare")
    log = [line(2, "played", why="Dare: Roar.")]

    assert "(Dare: Roar.)" in staged("phone", log, last_play=play)
    html = staged("phone", log, last_play=play, dares=longest_dares(play.seat), bots=[play.seat])
    assert "(Dare: Roar.)" not in html
    assert 'class="dare"' not in html.split('id="dare"')[1]


@pytest.mark.parametrize("seat", [0, None], ids=["phone", "tv"])
def test_a_dare_outlasts_other_plays_and_ends_with_the_next_turn(seat):
    table = Table({"kaijus": [{"left": "brawling"}, {}, {}]})
    stomp = GAME.catalog.skills["big-stomp"].dare

    def shown():
        html = Stage(SPACE, GAME, table.state, table.state.names, seat).html()
        dares = html.split('id="dare"')[1].split("</div>")[0]
        return re.findall(rf'class="(dare[^"]*)"(?:(?!</p>).)*{stomp}', dares, re.DOTALL)

    table.take({"play": "big-stomp", "seat": 0})
    play = next(action for action in table.game.actions(table.state, 1) if action.kind == "play")
    table.state, _ = table.game.apply(table.state, 1, play.id)
    assert shown() == ["dare"]

    table.state.clock += 2
    assert shown() == ["dare past"]
    table.state.clock += 1
    assert shown() == []
