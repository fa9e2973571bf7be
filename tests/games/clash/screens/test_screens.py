"""What City Clash's screens say in set positions."""

import re
from typing import get_args

import pytest

from app.engine.clash.frames import Question
from app.engine.clash.game import CLASH
from app.engine.clash.questions import FORMS, Topic
from app.engine.clash.view import Track
from app.screens.clash import glance
from app.screens.clash.viewer import ASKS
from support.staging import TEMPLATES
from tests.games.clash.positions import BOB, CAT, SMALL_GAME, monster, position
from tests.games.clash.small_set import tampered
from tests.games.clash.staging import staged


def about(html, space):
    return re.search(f'data-space="{space}"[^>]* aria-label="([^"]*)"', html)[1]


def test_a_space_tells_what_is_there_and_what_threatens_it():
    at = position(
        monster("d2"), monster("d2"), buildings="d4:radar", vehicles="jet:d1:0 tank:d7", water=()
    )
    html = staged(at).html()

    assert about(html, "d2") == "d2: land. Ann and Bob are here. A jet is aiming at it."
    assert "Jet facing east: destroy it for 1 energy." in about(html, "d1")
    assert "Radar dish: destroy it for 2 energy and a look" in about(html, "d4")
    assert about(html, "d6") == "d6: land. A tank could reach it."


def test_the_humans_friend_is_promised_no_energy_for_destroying():
    at = position(
        monster("d2", id="friend"), monster("d2"), buildings="d4:power_plant", vehicles="tank:d7"
    )
    friend, rival = staged(at), staged(at, BOB)

    assert "Power plant: destroy it for a card." in about(friend.html(), "d4")
    assert "Tank: destroy it for no energy." in about(friend.html(), "d7")
    assert "Destroy one for no energy." in friend.detail("dangers")
    assert "energy and a card." in about(rival.html(), "d4")


def test_every_kind_of_question_has_its_own_topic_and_its_words_on_the_phone():
    topics = [FORMS[kind].topic for kind in Question.__subclasses__()]

    assert sorted(topics) == sorted(get_args(Topic)) == sorted(ASKS)


def test_the_phone_shows_every_card_that_the_radar_has_seen():
    at = position(monster("d1", peeking=(BOB, CAT)), monster("d4"), monster("d7"))
    html = staged(at).html()

    assert re.findall(r"On top of (\w+)'s deck", html) == ["Bob", "Cat"]
    assert "+ 2 peeks" in html


def test_no_two_pieces_in_a_crowded_space_stand_in_one_place():
    crowd = [monster("d4") for _ in range(4)]
    at = position(*crowd, buildings="d4:small", vehicles="tank:d4 tank:d4 saucer:d4")

    places = re.findall(r'data-at="d4" transform="([^"]*)"', staged(at).html())

    assert len(set(places)) == 8


@pytest.mark.parametrize("seat", [0, None])
def test_waiting_for_a_defence_looks_the_same_whatever_the_defender_holds(seat):
    def waiting(held):
        at = position(monster("d2", "attack-3"), monster("d2", held, deck="1 2 3"))
        return staged(at.do("play:attack-3:damage:seat1"), seat).html()

    assert waiting("block-4") == waiting("move-2")


@pytest.mark.parametrize(
    ("card", "more"), [("attack-2", "! Block it?"), ("flurry", "! Block it all to stop the rest.")]
)
def test_the_defender_is_told_the_size_of_the_blow(card, more):
    at = position(monster("d2", card), monster("d2", "block-2")).do(f"play:{card}:damage:seat1")

    assert f"Ann hits you for 2{more}" in staged(at, BOB).html()


@pytest.mark.parametrize(
    ("card", "symbols"),
    [
        ("ray", (("attack", 2), ("range", 3))),
        ("leap", (("move", 3), ("attack", 4))),
        ("charged-block", (("defence", "1+"),)),
        ("feast", (("attack", 2), ("energy", 1), ("momentum", ""))),
    ],
)
def test_a_card_is_summed_up_in_at_most_three_symbols(card, symbols):
    assert glance.of_card(SMALL_GAME.catalog, card) == symbols


@pytest.mark.parametrize(("rubble", "marker", "rounds"), [(0, 0, 4), (1, 9, 1), (5, 3, 2)])
def test_the_rounds_to_come_are_counted_from_the_track(rubble, marker, rounds):
    pieces = TEMPLATES.get_template("clash/pieces.html").module

    assert pieces.rounds_to_come(Track(12, rubble, marker, 3, is_last_round=False)) == str(rounds)


def test_a_custom_cards_name_stays_text():
    game = CLASH.with_cards(tampered("cards", fetch_attack={"name": "<u x='\">"}))
    held = monster("d2", "fetch-attack loop", discards="fetch-attack ray", trophies="bob-1")
    at = position(held, monster("d6"), game=game)
    before = staged(at)
    after = staged(at.do("play:loop"))

    for html in (before.html(), before.detail("monsters"), after.html()):
        assert "&lt;u x" in html
        assert "<u x" not in html


def test_the_ending_names_the_tie_break():
    at = position(monster("d2", trophies="bob-1"), monster("d6", trophies="ann-3", energy=9))
    at.state.marker = 99

    assert "Bob rules the ruins with 3 dominance. The tie went to the most energy." in (
        staged(at.end_round()).html()
    )


def test_a_game_that_is_called_off_has_no_winner():
    at = position(monster("d2"), monster("d6"))
    at.state, _ = at.game.call_off(at.state)
    html = staged(at).html()

    assert "The admin ended it." in html
    assert 'id="winner"' not in html
