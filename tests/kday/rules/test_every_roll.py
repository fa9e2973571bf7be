"""The engine's scoring of a city attack, against the table that was written from the text."""

from itertools import combinations_with_replacement, product

from app.engine.kday.dice import CITY_DIE, tally
from tests.kday.positions import japan
from tests.kday.rules.attack_table import ARMY, HEAVY, LIGHT, WILD, score

USES = {LIGHT: "light", HEAVY: "heavy", ARMY: "army"}
FACES = range(1, 7)


def test_2_2_all_46656_rolls_with_every_use_of_their_wilds():
    assignments = [
        [(faces, tuple(map(USES.get, faces))) for faces in product(USES, repeat=wilds)]
        for wilds in range(7)
    ]
    checked = 0
    for roll in product(FACES, repeat=6):
        for faces, names in assignments[roll.count(WILD)]:
            found = tally(CITY_DIE, roll, names)
            scored = found.building_damage, found.army_damage, found.army_fire
            assert scored == score(roll, faces), (roll, names)
            checked += 1
    assert checked == 8**6  # A die is one of five plain faces, or a wild used in one of three ways.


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
