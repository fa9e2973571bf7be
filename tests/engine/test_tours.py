"""A crew's progress, on a made-up map."""

from msgspec.structs import replace

from app.engine.tours import Atlas, Decision, Progress, Visit, stops_through
from support.flagship import GAME

ATLAS = Atlas(
    stops_through(["first", "a", "b", "c", "d", "e", "f", "capital"]),
    mutations=tuple(f"m{n}" for n in range(8)),
    scars=("s1", "s2", "s3"),
    alerts=2,
    packs=(("p1", "p2"), ("p3",)),
)
NEW = Progress("seed")


def after(results, progress=NEW, atlas=ATLAS):
    """W is a win and L a loss. The crew always votes for the last choice."""
    for result in results:
        while decision := progress.decision(atlas):
            progress = progress.decided(decision, decision.choices[-1])
        visit = Visit(code="CODE", day="2030-01-02", names=("Ada",), is_won=result == "W", rounds=5)
        progress = progress.after(atlas, visit)
    return progress


def cities(progress):
    return [visit.city for visit in progress.visits]


def test_a_new_crew_sets_out_for_the_first_city_unasked():
    assert NEW.decision(ATLAS) is None
    assert NEW.options(ATLAS)["city"] == "first"


def test_a_win_brings_a_choice_of_three_mutations_and_then_of_two_cities():
    progress = after("W")
    offer = progress.decision(ATLAS)
    progress = progress.decided(offer, offer.choices[1])

    assert (offer.kind, len(set(offer.choices))) == ("mutation", 3)
    assert progress.decision(ATLAS) == Decision("city", ("a", "b"))
    options = progress.decided(progress.decision(ATLAS), "a").options(ATLAS)
    assert (options["city"], options["mutations"]) == ("a", (offer.choices[1],))
    assert options["extra_cards"] == ("p1", "p2")


def test_no_mutation_is_offered_to_a_crew_that_has_it():
    progress = after("WWWW")

    assert len({*progress.mutations, *progress.offer}) == 3 + 3


def test_a_loss_leaves_a_new_scar_and_the_tour_goes_on():
    progress = after("LL")

    assert progress.decision(ATLAS) == Decision("city", ("c", "d"))
    assert progress.options(ATLAS)["scars"] == tuple(visit.scar for visit in progress.visits)
    assert (len(set(progress.scars)), progress.cards, progress.mutations) == (2, (), ())


def test_the_third_loss_ends_the_tour_and_only_the_cards_and_the_scrapbook_stay():
    progress = after("LWLL")

    assert [visit.ends_tour for visit in progress.visits] == [False, False, False, True]
    assert progress.visits[-1].scar is None
    assert progress == Progress("seed", progress.visits, ("p1", "p2"), tour=2)


def test_the_capital_is_tried_until_it_falls():
    progress = after("WWWWLLW")

    assert cities(progress) == ["first", "b", "d", "f", "capital", "capital", "capital"]
    assert (progress.tour, progress.highest_alert) == (2, 1)


def test_alert_levels_open_one_at_a_time_as_far_as_the_set_has_them():
    once = after("WWWWW")
    at_ease = once.decided(once.decision(ATLAS), "0")

    assert once.decision(ATLAS) == Decision("alert", ("0", "1"))
    assert after("WWWWW", at_ease).highest_alert == after("LLL", once).highest_alert == 1
    assert after("W", once).options(ATLAS)["alert"] == 1
    assert after("WWWWW", once).highest_alert == after("WWWWW" * 2, once).highest_alert == 2


def test_wins_bring_the_shipped_second_box_a_few_cards_at_a_time():
    progress = after("W" * 13, atlas=GAME.atlas)
    sizes = [len(visit.cards) for visit in progress.visits]

    assert sorted(progress.cards) == sorted(GAME.catalog.second_box)
    assert set(sizes[:12]) <= {3, 4, 5}
    assert sizes[12] == 0
    assert [len(stop) for stop in GAME.atlas.stops] == [1, 2, 2, 2, 1]


def test_what_a_set_lacks_is_left_out_of_its_game_but_not_lost():
    progress = replace(after("WWWWW" + "LWW"), city="f")
    bare = Atlas(stops_through(["home", "away"]), (), (), 0, ())
    options = progress.options(bare)

    assert progress.decision(bare) is None
    assert (options["city"], options["alert"]) == ("away", 0)
    assert options["mutations"] == options["scars"] == options["extra_cards"] == ()
    ended = after("W", progress, bare)
    assert (ended.cards, ended.highest_alert) == (progress.cards, 1)


def test_a_tour_needs_two_cities_and_an_odd_one_stands_alone():
    assert stops_through(["a"]) == ()
    assert stops_through(list("abcde")) == (("a",), ("b", "c"), ("d",), ("e",))
