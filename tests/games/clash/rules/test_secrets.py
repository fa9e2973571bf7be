from random import Random

import pytest
from msgspec import json

from app.engine.clash import events as e
from tests.games.clash.positions import ANN, BOB, CAT, EAST, SMALL_GAME, monster, position


def seen_by_others(at, holder):
    others = [seat for seat in range(len(at.state.monsters)) if seat != holder]
    return (
        at.view,
        [(at.game.view(at.state, seat), at.game.actions(at.state, seat)) for seat in others],
        [at.refusal("take", seat) for seat in others],
        at.game.waiting_for(at.state),
        at.events,
        at.log,
    )


def guesses(at, seat=ANN):
    return [at.game.resample(at.state, seat, Random(seed)) for seed in range(20)]


def crowded():
    return position(
        monster("d1", "1 2", trophies="bob-2 cat-1", discards="3"),
        monster("d7", "0 3", trophies="ann-1 cat-3", discards="1", peeking=(CAT,)),
        monster("a1", "1 2", trophies="bob-1", sifted=("cat-0", "cat-2")),
    )


@pytest.mark.parametrize(
    ("move", "holder"),
    [
        ("play:flurry:damage:seat1", BOB),
        ("play:flurry:throw:tank-1:d3:seat2", CAT),
        ("play:flurry:throw:seat1:d3:seat2", BOB),
    ],
)
def test_being_asked_to_defend_and_taking_the_blow_look_the_same_whatever_the_hand(move, holder):
    seen = []
    for hand in ("0 0", "ray rush", "block-4 soak", "dear-block 0"):
        bob, cat = (hand if seat == holder else "0" for seat in (BOB, CAT))
        others = monster("d1", bob, deck="1 2 3", energy=1), monster("d3", cat, deck="1", energy=1)
        at = position(monster("d1", "flurry"), *others, vehicles="tank:d1")
        preview = at.preview(move)
        assert at.do(move).asked == holder
        seen.append((preview, seen_by_others(at, holder), at.do("take").view, at.events))

    assert all(each == seen[0] for each in seen)


def test_a_saucer_asks_even_a_hand_of_identical_cards():
    at = position(monster("d1", deck="0 0 0 0 0"), monster("d7"), vehicles="saucer:d1").end_round()

    assert (at.asked, at.moves) == (ANN, {"discard:ann-0"})


def test_a_sift_asks_even_if_the_cards_are_identical():
    at = position(monster("d1", "sift", deck="1 1"), monster("d7")).do("play:sift")

    assert (at.asked, at.moves) == (ANN, {"keep:ann-1"})


def test_a_monster_that_holds_only_cards_it_cannot_play_is_not_passed_for():
    at = position(monster("d1", "0 0"), monster("d7", "block-1", energy=0)).do("play:ann-0")

    assert at.asked == BOB


@pytest.mark.parametrize(
    ("hand", "moves", "hidden", "knower"),
    [
        ("attack-2", ["play:attack-2:damage:seat1", "take"], "bob-3", ANN),
        ("draw-2", ["play:draw-2"], "ann-3", ANN),
        ("sift", ["play:sift"], "ann-3", ANN),
        ("sift", ["play:sift", "keep:ann-3"], "ann-3", ANN),
        ("attack-2", ["play:attack-2:throw:seat1:d2:radar", "peek:seat1"], "bob-3", ANN),
        ("0", ["pass", "pass", "pass", "keep", "keep", "keep"], "bob-3", BOB),
    ],
    ids=["trophy", "drawn", "sifted", "kept", "peeked", "refilled"],
)
def test_a_hidden_card_is_shown_to_one_seat_and_named_in_no_event(hand, moves, hidden, knower):
    ann, bob = monster("d1", hand, deck="3 1"), monster("d1", deck="3 1")
    at = position(ann, bob, monster("g4"), buildings="d2:radar").do(*moves)

    def names_it(shown):
        text = json.encode(shown).decode()
        return hidden in text or at.game.catalog.names[hidden] in text

    viewers = (None, ANN, BOB, CAT)
    assert [seat for seat in viewers if names_it(at.game.view(at.state, seat))] == [knower]
    assert not names_it([at.events, at.log])
    assert any(event.by_chance for event in at.events)


def test_a_trophy_turned_up_by_a_battleship_is_marked_as_chance():
    at = position(monster("d7"), monster("d2", trophies="ann-3"), vehicles=f"battleship:d1:{EAST}")

    assert [event.by_chance for event in at.end_round().told(e.TrophyLost)] == [True]


def test_a_last_card_that_a_saucer_turns_up_unasked_is_marked_as_chance():
    at = position(monster("d7"), monster("d1", "3", deck=""), vehicles="saucer:d1").end_round()

    assert [event.by_chance for event in at.events if "bob-3" in repr(event)] == [True]


@pytest.mark.parametrize(
    ("seat", "pile"),
    [
        *((seat, "deck") for seat in (ANN, BOB, CAT)),
        *((seat, pile) for seat in (BOB, CAT) for pile in ("hand", "trophies")),
        (CAT, "sifted"),
    ],
)
def test_resampling_redeals_each_secret_and_keeps_its_size(seat, pile):
    at = crowded()
    piles = {getattr(guess.monsters[seat], pile) for guess in guesses(at)}

    assert len(piles) > 2
    assert {len(each) for each in piles} == {len(getattr(at[seat], pile))}


def test_resampling_redeals_what_a_rival_has_peeked_at_and_the_seed():
    states = guesses(crowded())

    assert len({SMALL_GAME.view(state, BOB).you.peeks for state in states}) > 2
    assert len({state.chance.seed for state in states} - {"seed"}) == len(states)


def test_resampling_keeps_all_that_the_seat_knows():
    at = crowded()
    at[ANN].peeking, at[CAT].stacked = (BOB,), 2

    for seat in (ANN, BOB, CAT):
        views = {at.game.view(guess, seat) for guess in guesses(at, seat)}
        assert views == {at.game.view(at.state, seat)}


def test_resampling_keeps_every_top_card_that_the_seat_has_seen():
    at = crowded()
    at[ANN].peeking = BOB, CAT

    tops = {
        (guess.monsters[BOB].deck[0], guess.monsters[CAT].deck[0]) for guess in guesses(at, ANN)
    }

    assert tops == {(at[BOB].deck[0], at[CAT].deck[0])}


def test_a_preview_stops_before_the_cards_that_damage_turns_up():
    bobs = (monster("d1", "", deck=deck) for deck in ("0 0 0", "3 2 1"))
    positions = (position(monster("d1", "attack-2"), bob) for bob in bobs)
    previews = {at.preview("play:attack-2:damage:seat1") for at in positions}

    assert [preview.then for preview in previews] == ["Ann searches Bob's cards for a trophy."]


def test_trophies_are_turned_face_up_only_at_the_end():
    at = position(monster("d1", trophies="bob-3"), monster("d7", deck=""), marker=30)

    assert (at.view.standings, at.view.monsters[ANN].trophies) == ((), 1)
    assert at.end_round().view.standings[0].trophies == ("bob-3",)
