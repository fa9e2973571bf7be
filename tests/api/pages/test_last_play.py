import pytest

from tests.api.pages.staging import line, play_with_longest, staged

PLAYED = [line(1, "turn_began"), line(2, "played")]
ENDED_THE_TURN = [*PLAYED, line(2, "human_turn_began"), line(2, "turn_began")]


@pytest.mark.parametrize("device", ["phone", "tv"])
@pytest.mark.parametrize(
    ("log", "classes"),
    [
        pytest.param([*PLAYED, line(3, "passed")], ["dare"], id="this turn"),
        pytest.param([line(2, "rolled")], ["dare"], id="a play longer than the log"),
        pytest.param(ENDED_THE_TURN, ["dare past"], id="it has just ended the turn"),
        pytest.param([*ENDED_THE_TURN, line(3, "passed")], [], id="a move later"),
        pytest.param([*PLAYED, line(3, "human_turn_began")], [], id="the humans' turn"),
        pytest.param([line(9, "turn_began")], [], id="long ago"),
    ],
)
def test_a_dare_ends_with_its_turn(device, log, classes):
    html = staged(device, log, last_play=play_with_longest("dare"))
    shown = html.split('id="dare"')[1].split("</div>")[0]

    assert [name for name in ("dare", "dare past") if f'class="{name}"' in shown] == classes


def test_the_tv_marks_a_play_from_an_earlier_turn():
    play = play_with_longest("text")

    assert "played earlier" not in staged("tv", PLAYED, last_play=play)
    assert "played earlier" in staged("tv", ENDED_THE_TURN, last_play=play)


def test_a_bot_gets_no_dare():
    play = play_with_longest("dare")
    log = [line(2, "played", why="Dare: Roar.")]

    assert "Dare: Roar." in staged("phone", log, last_play=play)
    html = staged("phone", log, last_play=play, bots=[play.seat])
    assert "Dare: Roar." not in html
    assert 'class="dare"' not in html.split('id="dare"')[1]
