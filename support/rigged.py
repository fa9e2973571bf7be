"""The server with a card set that has no surprises, so that a test knows what each tap will do."""

import sys
from copy import deepcopy
from unittest.mock import patch

from app.cardsets.files import shipped_cards
from app.cli import main
from app.engine.game import CardDocument
from app.engine.space.game import SPACE
from app.engine.title import Title
from app.tables.seating import TIMER_SECONDS

COMMAND = (sys.executable, "-m", "support.rigged")
BRIEF_TIMER = 1
"""Accepted over a socket, though no page offers it."""

HIT = [{"op": "damage", "target": "city", "amount": 4}]
GAMBLE = [{"op": "roll", "at_least": 5, "then": HIT}]
PICK = [
    {"op": "pick", "among": "everyone", "then": [{"op": "damage", "target": "chosen", "amount": 1}]}
]
VOTE = [
    {
        "op": "vote",
        "prompt": "Who snores?",
        "then": [{"op": "damage", "target": "chosen", "amount": 1}],
    }
]
FRAIL = [
    {
        "rule": "when",
        "target": "everyone",
        "event": "deals_with_skill",
        "at_least": 1,
        "then": [{"op": "boss_health", "change": -3}],
    }
]

SHORT_SHEETS = {
    "kday": {"days": 2},
    "kday-pacific": {"days": 2},
    "duel": {"crumble_turns": 3},
    "clash": {"short_game_cut": 5},
}


def rigged_cards(title: Title) -> CardDocument:
    """Stacks are `HIT`, `GAMBLE` and `PICK`. Passives `HIT`, and each human turn has a `VOTE`.

    The cities are gentle, and their bosses `FRAIL`. The other games are only cut short.
    """
    cards = deepcopy(shipped_cards(title))
    if title is not SPACE:
        cards["sheets"][0].update(SHORT_SHEETS.get(title.id, {}))
        return cards
    for stack in cards["skills"]:
        for skill, effects in zip(stack["skills"], [HIT, GAMBLE, PICK], strict=True):
            skill.update(effects=effects, overdrive=effects)
    for sheet in cards["sheets"]:
        sheet.update(passive=[], activated=HIT)
    for dial in cards["dials"]:
        dial["sectors"] = "OOOOOO" if dial["form"] == "unstable" else "AAAAAA"
    for dial in cards["human_dials"]:
        dial["sectors"] = [["all1", "plot"] if dial["id"] == "city" else ["all1"]] * 10
    for city in cards["cities"]:
        city.update(city_dial=[["roll1"]] * 10, defenders_dial=[["roll1"]] * 10)
        city["boss"].update(entry=HIT, passive=[], weakness=FRAIL)
    cards["plot_cards"][:] = [card for card in cards["plot_cards"] if "device" in card]
    for card in cards["plot_cards"]:
        card["device"]["effects"] = VOTE
    return cards


def serve() -> None:
    with (
        patch("app.api.factory.shipped_cards", rigged_cards),
        patch("app.tables.seating.TIMER_SECONDS", (BRIEF_TIMER, *TIMER_SECONDS)),
    ):
        main()


if __name__ == "__main__":
    serve()
