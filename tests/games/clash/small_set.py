"""A card set for the rules' tests, so that tuning the shipped one changes none of them.

Ann, Bob, Cat and Dan have no ability. Each monster's deck is of cards that give 1 energy and are
named for their dominance, such as `bob-3`. The cards that do things are worth nothing as trophies.
"""

from copy import deepcopy

PLAIN = ("ann", "bob", "cat", "dan")
TREFOIL = (
    "d5 e5 e4", "d6 d7 e6", "f4 f5 g4", "e3 e2 d3", "f2 g1 f1", "d2 e1 d1",
    "c3 b3 c4", "b2 a1 a2", "b4 a3 a4",
)  # fmt: skip
HEXAGON = (*TREFOIL, "f3 g3 g2", "c2 c1 b1", "c5 b5 c6")


def step(op, **fields):
    return {"op": op, **fields}


def attack(value, **fields):
    return step("attack", value=value, **fields)


def ray(value, **fields):
    return attack(value, range=3, **fields)


def bonuses(**amounts):
    return [{"rule": rule, "amount": amount} for rule, amount in amounts.items()]


def slots(tiles):
    return [{"spaces": spaces.split()} for spaces in tiles]


def _does(*effects, **fields):
    return {"effects": list(effects), **fields}


def _mat(name, actions=None, **fields):
    first, second = actions or (step("move", spaces=1), step("throw", spaces=1))
    discard_actions = [_does(first, name="First"), _does(second, name="Second")]
    return _named(name, art="claw", ability="Ability", discard_actions=discard_actions, **fields)


def _named(card_id, **fields):
    return {"id": card_id, "name": card_id.replace("-", " ").title(), **fields}


def _event(vehicle, **terms):
    return _named(f"{vehicle}s", terms={"vehicle": vehicle, **terms}, count=2, returning=0)


_GAIN, _CHARGE = step("gain", amount=1), step("charge", amount=1)
_VOLLEY = [step("strike", value=3, trophies=2)]
_TOOLS = {
    **{f"attack-{value}": _does(attack(value)) for value in range(1, 5)},
    **{f"block-{value}": {"defence": value} for value in range(1, 5)},
    "move-2": _does(step("move", spaces=2)),
    "ray": _does(ray(2)),
    "greedy": _does(ray(3, trophies=2)),
    "leap": _does(attack(4, leap=3)),
    "rush": _does(step("move", spaces=2), attack(2)),
    "double": _does(attack(2), attack(1)),
    "hurl": _does(attack(2), step("throw", spaces=1)),
    "flurry": _does(attack(2), step("strike", value=2), step("drain", amount=1)),
    "shove": _does(ray(2), step("push", spaces=2)),
    "sap": _does(ray(2), step("drain", amount=2)),
    "raze": _does(ray(2), step("destroy_between")),
    "feast": _does(attack(2), _GAIN, _CHARGE, step("draw", count=1), momentum=True),
    "volley": _does(attack(2), barrage=_VOLLEY),
    "surge": _does(attack(2), _CHARGE, barrage=_VOLLEY),
    "dear": _does(step("move", spaces=1), cost=3),
    "gain-3": _does(step("gain", amount=3)),
    "quick": _does(_GAIN, momentum=True),
    "loop": _does(step("fetch"), momentum=True),
    "hoard": _does(step("draw", count=1), step("fetch"), step("sift", count=1)),
    "draw-2": _does(step("draw", count=2)),
    "charge-2": _does(step("charge", amount=2)),
    "sift": _does(step("sift", count=2, per_charge=True)),
    **{f"fetch-{kind}": _does(step("fetch", wanted=kind)) for kind in ("attack", "enhancement")},
    "dear-block": {"defence": 4, "cost": 3},
    "charged-block": {"defence": 1, "per_charge": True},
    "soak": {"defence": 2, "reply": [step("absorb", amount=1)]},
    "dodge": {"defence": 2, "reply": [step("move", spaces=1)]},
    "recover": {"defence": 1, "reply": [step("fetch")]},
    "focus": {
        "enhancement": bonuses(ranged_damage=2, ranged_trophies=1),
        "lasts": "one_ranged_attack",
    },
    "fists": {"enhancement": bonuses(melee_damage=1)},
    "legs": {"enhancement": bonuses(stride=1)},
    "income": {"enhancement": bonuses(income=2)},
    "coil": {"enhancement": bonuses(meter=2)},
    "wits": {"enhancement": bonuses(hand=1)},
}
_MATS = [
    *map(_mat, PLAIN),
    _mat("thrower", bonuses=bonuses(throw=1)),
    _mat("charger", bonuses=bonuses(meter=3)),
    _mat("digger", traits=["recall"]),
    _mat("friend", (step("move", spaces=2, straight=True), _GAIN), traits=["friend", "forage"]),
]
SMALL_SET = {
    "sheets": [
        {
            "id": "sheet", "hand_size": 5, "start_energy": 2, "most_energy": 10, "most_actions": 12,
            "crown_dominance": 2, "marker_step": 3, "short_game_cut": 2,
            "rewards": {
                "small": 2, "tower": 4, "power_plant": 2, "bunker": 2, "radar": 2, "tank": 1,
                "train": 3, "jet": 1, "battleship": 1, "saucer": 3, "generator": 1,
            },
        }
    ],
    "monsters": [*_MATS, _mat("lender")],
    "cards": [
        *(
            _named(f"{mat['id']}-{worth}", art="claw", monster=mat["id"], copies=6, dominance=worth)
            | _does(_GAIN)
            for mat in _MATS
            for worth in (1, 2, 3, 0)
        ),
        *(
            _named(name, art="claw", monster="lender", copies=1, **fields)
            for name, fields in _TOOLS.items()
        ),
    ],
    "events": [
        _event("tank", speed=1, drain=1),
        _event("train", speed=2),
        _event("jet", reach=4, speed=2),
        _event("battleship", reach=3),
        _event("saucer", speed=2),
        _event("generator", damage=1),
    ],
    "tiles": [
        _named("centre", lots=["radar"]),
        *(_named(f"tile-{n}", lots=["tower", "small", "water"]) for n in range(6)),
        *(_named(f"tile-{n}", lots=["bunker", "small", "street"]) for n in range(6, 12)),
    ],
    "layouts": [
        {
            "id": f"for-{players}", "players": players, "slots": slots(HEXAGON),
            "starts": ["d1", "d7", "a1", "g4"][:players], "first_square": 10 + players,
        }
        for players in (2, 3, 4)
    ],
}  # fmt: skip


def tampered(part, **changes):
    """Return the set with some cards of one part changed: `for_2={"first_square": 1}`."""
    cards = deepcopy(SMALL_SET)
    for card in cards[part]:
        card.update(changes.get(card["id"].replace("-", "_"), {}))
    return cards
