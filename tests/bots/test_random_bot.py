from random import Random

import pytest

from app.bots.random_bot import choose
from app.engine.game import Action, Kind


@pytest.mark.parametrize(
    ("offered", "with_people", "chosen"),
    [
        ("play passive pass", True, {"play", "passive"}),
        ("pass", True, {"pass"}),
        ("resume", False, {None}),
        ("close", False, {None}),
        ("vote abstain close", True, {"abstain"}),
        ("vote abstain close", False, {"vote"}),
        ("team", True, {None}),
        ("team", False, {"team"}),
        ("answer ask", True, {"answer", "ask"}),
        ("", False, {None}),
    ],
)
def test_what_the_bot_may_choose(offered, with_people, chosen):
    actions = [Action(kind, Kind(kind), kind) for kind in offered.split()]

    picks = (choose(actions, Random(seed), with_people=with_people) for seed in range(50))

    assert {pick and pick.id for pick in picks} == chosen
