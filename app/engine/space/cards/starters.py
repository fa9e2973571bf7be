"""What a new card can be started from."""

from collections.abc import Mapping
from typing import Any

Step = dict[str, Any]


def _hit(target: str, amount: int) -> Step:
    return {"op": "damage", "target": target, "amount": amount}


def _effects(strength: int) -> dict[str, list[Step]]:
    city = _hit("city", strength)
    gamble = {"at_least": 4, "then": [_hit("city", strength + 3)], "otherwise": [_hit("you", 1)]}
    hungriest = {"prompt": "Who is hungriest?", "then": [city | {"by": "chosen"}]}
    bandage = {"op": "heal", "target": "chosen", "amount": strength}
    return {
        "Attack": [city],
        "Gamble": [{"op": "roll", **gamble}],
        "Vote": [{"op": "vote", **hungriest}],
        "Dare": [_hit("defenders", strength)],
        "Help a friend": [{"op": "pick", "then": [bandage]}, _hit("city", 1)],
    }


_DARES = {"Dare": {"dare": "Roar until somebody laughs."}}

SKILLS = {
    label: {"effects": effects, "overdrive": _effects(4)[label], **_DARES.get(label, {})}
    for label, effects in _effects(2).items()
}
BACKS = {
    label: {"effects": effects, **_DARES.get(label, {})} for label, effects in _effects(6).items()
}
CHAMPIONS = {
    "Bully": {"entry": [{"op": "vote", "prompt": "Who is loudest?", "then": [_hit("chosen", 2)]}]},
    "Bodyguard": {
        "entry": [_hit("everyone", 1)],
        "passive": [{"rule": "takes", "target": "city", "change": "-1"}],
    },
}
SHEETS = {
    "Brawler": {"passive": [{"rule": "deals", "target": "you", "change": "+1", "against": "city"}]},
    "Medic": {"activated": [{"op": "heal", "target": "most_damaged", "amount": 1}]},
}
STARTERS: Mapping[str, Mapping[str, object]] = {
    "skill": SKILLS,
    "back": BACKS,
    "champion": CHAMPIONS,
    "sheet": SHEETS,
}
