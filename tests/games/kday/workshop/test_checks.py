"""Each way in which a set of sound cards can be unplayable."""

import pytest

from app.engine.game import BadCardsError
from app.engine.kday.game import KDAY, PACIFIC
from tests.games.kday.boxes import box, card_in


def faults(title, document):
    try:
        title.with_cards(document)
    except BadCardsError as error:
        return [f"{f.card or f.part}: {f.field} {f.problem}" for f in error.faults]
    return []


def stops(*spaces):
    return [{"spaces": [space]} for space in spaces]


def terms(rule, **fields):
    return {"terms": {"rule": rule, "bonus": 10, **fields}}


ASIA = ("shanghai", "hong-kong", "manila", "darwin", "sydney")
NOT_FREE = "is no space, or is a start, a breach or already patrolled"


@pytest.mark.parametrize(
    ("title", "card", "change", "fault"),
    [
        (KDAY, "skyrazor", {"id": "kobe"}, "kobe: id is already taken"),
        (KDAY, "sapporo", {"links": ["atlantis"]}, "sapporo: links.0 `atlantis` is not another"),
        (KDAY, "sapporo", {"links": ["sapporo"]}, "sapporo: links.0 `sapporo` is not another"),
        (KDAY, "east-plant", {"links": []}, "east-plant: links no route leads here"),
        (KDAY, "sheet", {"points_to_win": 2000}, "sheet: points_to_win is out of reach"),
        (KDAY, "sapporo", {"number": 9}, "sapporo: number is the number of Tokyo too"),
        (KDAY, "east-china-sea", {"starts_on": [1]}, "exactly one start for a roll of 2"),
        (KDAY, "east-plant", {"starts_on": [6]}, "exactly one start for a roll of 6"),
        (PACIFIC, "the-breach", {"terrain": "ocean"}, "needs one `breach`"),
        (KDAY, "supply-lines", terms("cities_worth", count=1, worth=7), "more 7-point"),
        (PACIFIC, "big-game", terms("metropolises", count=5), "more metropolises"),
        (PACIFIC, "big-game", terms("light_hits", city="coral-sea"), "`coral-sea` is not a city"),
        (PACIFIC, "sydney-wall", {"beyond": "bering-sea"}, "sydney-wall: beyond no route joins"),
        (PACIFIC, "sydney-wall", {"city": "atlantis"}, "sydney-wall: beyond no route joins"),
        (PACIFIC, "sydney-wall", {"city": "anchorage", "beyond": "bering-sea"}, "a wall already"),
        (PACIFIC, "track-a", {"stops": stops("atlantis", *ASIA)}, f"`atlantis` {NOT_FREE}"),
        (PACIFIC, "track-a", {"stops": stops("the-breach", *ASIA)}, f"`the-breach` {NOT_FREE}"),
        (PACIFIC, "track-a", {"stops": stops("sydney", *ASIA)}, f"stops.5 `sydney` {NOT_FREE}"),
        (PACIFIC, "track-a", {"stops": stops("lima", *ASIA)}, f"stops.4 `lima` {NOT_FREE}"),
    ],
)
def test_one_changed_card_makes_one_fault(title, card, change, fault):
    document = box(title)
    card_in(document, card).update(change)

    [found] = faults(title, document)

    assert fault in found


@pytest.mark.parametrize(
    ("title", "part", "kept", "fault"),
    [
        *(
            (KDAY, part, 0, f"{part}:  needs at least one")
            for part in box(KDAY)
            if part != "events"
        ),
        (PACIFIC, "hunters", 0, "hunters:  needs at least one"),
        (PACIFIC, "hunters", 2, "hunters:  needs 3, one for each track"),
        (PACIFIC, "walls", 0, "asks for walls"),
    ],
)
def test_too_few_cards_of_a_kind(title, part, kept, fault):
    document = box(title)
    del document[part][kept:]

    [found] = faults(title, document)

    assert fault in found


@pytest.mark.parametrize(
    ("title", "parts"), [(KDAY, ["events"]), (PACIFIC, ["walls", "tracks", "missions"])]
)
def test_some_kinds_may_be_left_out(title, parts):
    assert faults(title, box(title) | {part: [] for part in parts}) == []


@pytest.mark.parametrize(
    ("title", "part", "where", "change", "fault"),
    [
        (KDAY, "sites", {"terrain": "ocean"}, {"terrain": "plant"}, "needs one `ocean`"),
        (PACIFIC, "cities", {"continent": "north-america"}, {"continent": "asia"}, "no city"),
    ],
)
def test_a_map_that_lacks_something(title, part, where, change, fault):
    document = box(title)
    for card in document[part]:
        if where.items() <= card.items():
            card.update(change)

    [found] = faults(title, document)

    assert fault in found


def test_too_many_cards_of_a_kind():
    kaijus = [{"id": f"k{n}", "name": "K", "art": "hydra"} for n in range(41)]

    assert faults(KDAY, box(KDAY) | {"kaijus": kaijus[:40]}) == []
    assert faults(KDAY, box(KDAY) | {"kaijus": kaijus}) == ["kaijus:  has room for only 40"]


def test_a_set_has_one_game_sheet():
    document = box(KDAY)
    document["sheets"] *= 2

    assert faults(KDAY, document) == ["sheet: id is already taken"]


def test_spaces_keep_a_thumb_apart():
    document = box(KDAY)
    card_in(document, "east-plant").update({key: card_in(document, "kobe")[key] for key in "xy"})

    assert faults(KDAY, document) == ["east-plant: x is too near Kobe; keep them 14 apart"]


def test_a_guardian_always_has_a_city_to_emerge_in():
    document = box(KDAY)
    for city in document["cities"][1:]:
        city["number"] += 20

    assert faults(KDAY, document) == [
        "cities: number guardians need two cities numbered from 2 to 12"
    ]


def test_no_hunter_patrols_a_start():
    document = box(PACIFIC)
    card_in(document, "the-breach")["starts_on"].remove(6)
    card_in(document, "coral-sea")["starts_on"] = [6]

    [found] = faults(PACIFIC, document)

    assert f"`coral-sea` {NOT_FREE}" in found
