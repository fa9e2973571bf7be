import os
import re
from pathlib import Path

import pytest
import yaml

from support.flagship import GAME
from tests.games.space.scenario import run_case

OURS = Path(__file__).with_name("scenarios")
FOLDER = Path(os.environ.get("SCENARIOS") or OURS)


def cases(folder):
    found = [
        pytest.param(case, id=f"{file.stem}: {case['name']}")
        for file in sorted(folder.glob("*.yaml"))
        for case in yaml.safe_load(file.read_text(encoding="utf-8"))
    ]
    assert found, f"there are no scenarios in {folder}"
    return found


@pytest.mark.parametrize("case", cases(FOLDER))
def test_scenario(case, monkeypatch):
    run_case(case, monkeypatch)


def test_every_card_is_in_a_scenario():
    text = " ".join(file.read_text(encoding="utf-8") for file in OURS.glob("*.yaml"))
    catalog = GAME.catalog
    cards = {*catalog.skills, *catalog.sheets, *catalog.champions, *catalog.plots}
    cards |= {*catalog.cities, *catalog.bosses, *catalog.traits}

    assert cards - set(re.findall(r"[\w-]+", text)) == set()


TWO = {"kaijus": [{"left": "digestion"}, {}]}
FOUL_BREATH = {"play": "foul-breath", "seat": 0}


@pytest.mark.parametrize(
    ("given", "when", "then", "complaint"),
    [
        (TWO | {"weather": "fine"}, [], {}, "unknown keys"),
        (TWO, [{"dance": 0}], {}, "unknown step"),
        (TWO, [], {"mood": "good"}, "unknown keys"),
        (TWO, [], {"city": 1}, "city"),
        (TWO, [{"play": "big-stomp", "seat": 0}], {}, "can't"),
        (TWO, [FOUL_BREATH], {}, "too few dice"),
        (TWO | {"dice": [1, 1]}, [FOUL_BREATH], {}, "left over"),
        (TWO, [{"play": "balanced-diet", "seat": 0}], {}, "left open"),
    ],
)
def test_the_runner_fails_a_wrong_case(given, when, then, complaint, monkeypatch):
    with pytest.raises((AssertionError, pytest.fail.Exception), match=complaint):
        run_case({"name": "wrong", "given": given, "when": when, "then": then}, monkeypatch)
