"""The shipped cards keep every fact that the text still holds, and own up to the rest."""

import json
import re
from collections import Counter

import pytest

from tests.games.kday.positions import PRINTED_POINTS, SHIPPED, SHIPPED_GAMES

JAPAN, PACIFIC = SHIPPED_GAMES["kday"].catalog, SHIPPED_GAMES["kday-pacific"].catalog
JAPANS_NUMBERS = {"nagasaki": 2, "kobe": 6, "nagoya": 7, "tokyo": 9, "niigata": 11, "sapporo": 14}
JAPANS_NUMBERS["aomori"] = 12  # It is the guardians' right boundary, and two dice place them.
PACIFICS_NUMBERS = {
    "anchorage": 1,
    "vancouver": 2,
    "san-francisco": 3,
    "quito": 5,
    "lima": 6,
    "santiago": 7,
    "sydney": 9,
    "tokyo": 14,
    "hawaii": 16,
}


@pytest.mark.parametrize("catalog", [JAPAN, PACIFIC], ids=["japan", "pacific"])
def test_the_sheet(catalog):
    sheet = catalog.sheet

    assert (sheet.days, sheet.action_points, sheet.points_to_win, sheet.health) == (14, 4, 300, 6)
    assert (set(sheet.ray), set(sheet.tail_sweep)) == ({2, 3}, {1, 2})
    assert set(sheet.battle_die) == {"locked", "dodge", "attack", "wild"}
    assert set(sheet.regeneration_die) == {"miss", "regenerate", "dodge", "wild"}


def test_japans_cities():
    assert {city: JAPAN.cities[city].number for city in JAPANS_NUMBERS} == JAPANS_NUMBERS
    assert {city: JAPAN.cities[city].points for city in PRINTED_POINTS} == PRINTED_POINTS
    assert {city.number for city in JAPAN.cities.values()} >= set(range(2, 15))
    assert sum(city.points == 20 for city in JAPAN.cities.values()) >= 3


def test_japans_three_oceans_and_its_plants():
    oceans = [site.id for site in JAPAN.sites.values() if site.terrain == "ocean"]

    coasts = sorted(JAPAN.neighbours[ocean] for ocean in oceans)
    assert coasts == [("kobe",), ("nagasaki",), ("sapporo",)]
    assert {(s.terrain, s.heals) for s in JAPAN.sites.values()} == {
        ("ocean", False),
        ("plant", True),
    }


@pytest.mark.parametrize(
    ("guardian", "points", "rolls", "gait", "special"),
    [
        ("stormcrown", 40, (1,), "walk", {"double"}),
        ("duskwing", 30, (2, 3), "walk", {"pierce"}),
        ("old-delver", 30, (4, 5), "burrow", set()),
        ("skyrazor", 30, (6,), "glide", set()),
    ],
)
def test_the_guardians(guardian, points, rolls, gait, special):
    card = JAPAN.guardians[guardian]

    assert (card.health, card.last_health, card.points) == (4, 3, points)
    assert (card.emerges_on, card.gait) == (rolls, gait)
    assert set(card.die) == {"miss", "dodge", "attack"} | special


def test_the_pacifics_sixteen_cities():
    assert {city: PACIFIC.cities[city].number for city in PACIFICS_NUMBERS} == PACIFICS_NUMBERS
    assert sorted(city.number for city in PACIFIC.cities.values()) == list(range(1, 17))
    continents = Counter(city.continent for city in PACIFIC.cities.values())
    assert (len(continents), continents["north-america"]) == (4, 5)


def test_each_continent_has_one_metropolis():
    assert {city.id: city.continent for city in PACIFIC.cities.values() if city.metropolis} == {
        "san-francisco": "north-america",
        "lima": "south-america",
        "sydney": "oceania",
        "tokyo": "asia",
    }


def test_the_three_walls():
    assert [wall.city for wall in PACIFIC.walls.values()] == [
        "anchorage",
        "san-francisco",
        "sydney",
    ]


def test_the_breach_is_the_only_start_and_oceans_replace_the_plants():
    sites = PACIFIC.sites.values()

    assert [site.terrain for site in sites if site.starts_on] == ["breach"]
    assert {site.terrain for site in sites if site.heals} == {"ocean"}


def test_the_three_tracks():
    a, b, c = PACIFIC.tracks.values()
    quito, ocean = b.stops[3].spaces

    assert (a.loops, b.loops, c.loops) == (False, False, True)
    assert [b.stops[at].spaces for at in (0, 1, 4)] == [
        ("vancouver",),
        ("san-francisco",),
        ("lima",),
    ]
    assert quito == "quito"
    assert PACIFIC.is_terrain(ocean, "ocean")
    assert ocean in PACIFIC.neighbours["quito"]
    assert c.stops[0].spaces == ("hawaii",)


def test_a_tracks_stops_are_neighbours_on_the_map():
    for track in PACIFIC.tracks.values():
        spaces = [stop.spaces[0] for stop in track.stops]
        for here, there in zip(spaces, spaces[1:] + spaces[: track.loops], strict=False):
            assert there in PACIFIC.neighbours[here]


def test_each_kaiju_and_each_hunter_has_a_skill_of_its_own():
    assert len({kaiju.skill for kaiju in PACIFIC.kaijus.values()} - {"none"}) == 4
    assert len({hunter.power for hunter in PACIFIC.hunters.values()} - {"none"}) == 6


def test_mission_4_is_the_one_about_metropolises():
    assert list(PACIFIC.objectives.values())[3].terms.rule == "metropolises"


def test_only_the_events_claim_to_be_wholly_as_printed():
    for document in SHIPPED.values():
        for part, cards in document.items():
            origins = {card["origin"] for card in cards}
            assert origins <= ({"rulebook"} if part == "events" else {"partly", "original"})


@pytest.mark.parametrize(
    ("catalog", "printed"),
    [(JAPAN, {*JAPANS_NUMBERS, *PRINTED_POINTS}), (PACIFIC, set(PACIFICS_NUMBERS))],
    ids=["japan", "pacific"],
)
def test_a_city_that_the_text_does_not_name_is_original(catalog, printed):
    assert {city.id for city in catalog.cities.values() if city.origin != "original"} == printed


def test_no_name_is_from_a_film():
    films = "zilla|hydrah|mothster|burrogon|pterodan|super x|maser|oxygen destroyer|jaeger"
    films += "|ronin|coyote|knifehead|trespasser"

    assert not re.findall(films, json.dumps(SHIPPED).lower())
