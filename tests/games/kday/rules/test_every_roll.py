"""The engine's scoring of a city attack, against the table that was written from the text."""

from itertools import combinations_with_replacement, product

from app.engine.kday.dice import CITY_DIE, tallies
from tests.games.kday.positions import japan
from tests.games.kday.rules.attack_table import ARMY, HEAVY, LIGHT, WILD, score

USES = {LIGHT: "light", HEAVY: "heavy", ARMY: "army"}
FACES = range(1, 7)


def test_2_2_all_46656_rolls_with_every_use_of_their_wilds():
    assignments = [
        {tuple(map(USES.get, faces)): faces for faces in combinations_with_replacement(USES, wilds)}
        for wilds in range(7)
    ]
    rolls = list(product(FACES, repeat=6))
    assert len(rolls) == 46_656

    for roll in rolls:
        expected = {
            uses: score(roll, faces) for uses, faces in assignments[roll.count(WILD)].items()
        }
        found = {
            uses: (tally.building_damage, tally.army_damage, tally.army_fire)
            for uses, tally in tallies("attack", CITY_DIE, roll).items()
        }
        assert found == expected, roll


def test_2_2_each_distinct_hand_does_to_a_city_what_the_table_says():
    city = japan("kobe", buildings={"kobe": 9}, army={"kobe": 4})
    start = city.state
    for roll in combinations_with_replacement(FACES, 6):
        city.state = start
        rolled = city.do("attack:kobe", "".join(map(str, roll))).state
        ways = list(combinations_with_replacement(USES, roll.count(WILD)))
        assert sum(move.startswith("settle") for move in city.moves) == len(ways)
        for faces in ways:
            move = f"settle:{'-'.join(map(USES.get, faces))}" if faces else "settle"
            after, _ = city.game.apply(rolled, 0, city.id_of(move))
            done = 9 - after.buildings["kobe"], 4 - after.army["kobe"], 6 - after.health
            assert done == score(roll, faces), (roll, move)
