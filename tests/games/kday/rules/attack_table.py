"""Rule 2.2's scoring of a city attack, copied from the rulebook.

Two rulings fill the text's gaps: light and heavy damage add up, and every pair of army dice
destroys one unit.
"""

LOCKED, MISS, LIGHT, HEAVY, ARMY, WILD = 1, 2, 3, 4, 5, 6

# Each is keyed by how many dice show the face, counting the wilds assigned to it.
BUILDINGS_BY_LIGHT = {0: 0, 1: 0, 2: 0, 3: 1, 4: 2, 5: 2, 6: 4}
BUILDINGS_BY_HEAVY = {0: 0, 1: 0, 2: 0, 3: 2, 4: 3, 5: 3, 6: 5}
UNITS_BY_ARMY = {0: 0, 1: 0, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3}
HEALTH_BY_LOCKED = {0: 0, 1: 1, 2: 1, 3: 2, 4: 2, 5: 2, 6: 2}


def score(roll, wilds_as=()):
    """Return (damage to buildings, damage to the army, health lost to locked dice).

    `wilds_as` gives a face for each wild. The health is lost only if an army unit survives.
    """
    assert len(wilds_as) == roll.count(WILD)
    assert set(wilds_as) <= {LIGHT, HEAVY, ARMY}
    faces = [*roll, *wilds_as]
    return (
        BUILDINGS_BY_LIGHT[faces.count(LIGHT)] + BUILDINGS_BY_HEAVY[faces.count(HEAVY)],
        UNITS_BY_ARMY[faces.count(ARMY)],
        HEALTH_BY_LOCKED[faces.count(LOCKED)],
    )
