"""The quick estimate puts planted cards at the ends of the box's scale, and makes nothing up."""

import pytest

from app.api.pages.titles import shipped_game
from app.cardsets.strength import estimate
from support.drafts import box_of, draft_with, like

BY_HAND = {"op": "by_hand", "text": "Sing."}


def hit(amount, target="city"):
    return [{"op": "damage", "target": target, "amount": amount}]


def estimate_of(game, kind, **fields):
    box = box_of(game)
    card = like(box, kind, **fields)
    return estimate(draft_with(box, card), card, box, shipped_game(game))


def side(effects):
    return {"name": "Side", "effects": effects}


def attack(value):
    return {"effects": [{"op": "attack", "value": value, "range": 3}], "barrage": [], "cost": 0}


BRUTAL, FEEBLE = hit(12, "everyone"), hit(3, "you")


@pytest.mark.parametrize(
    ("game", "kind", "strong", "weak"),
    [
        ("space", "skill", {"effects": hit(12)}, {"effects": FEEBLE}),
        ("space", "back", {"effects": hit(20)}, {"effects": hit(1)}),
        ("space", "champion", {"entry": BRUTAL}, {"entry": [], "passive": []}),
        ("space", "plot", {"device": side(BRUTAL)}, {"device": side(hit(5))}),
        (
            "duel",
            "immediate",
            {"effect": {"op": "surge", "amount": 6}},
            {"effect": {"op": "hurry", "points": 1}},
        ),
        ("clash", "card", attack(6), attack(1) | {"cost": 6}),
    ],
)
def test_planted_cards_land_at_the_ends(game, kind, strong, weak):
    assert estimate_of(game, kind, **strong).scales[0].share >= 0.9
    assert estimate_of(game, kind, **weak).scales[0].share <= 0.1


def test_its_neighbours_are_the_nearest_of_the_box():
    scale = estimate_of("space", "skill", effects=hit(2)).scales[0]

    assert scale.below.value == 2 < scale.above.value
    assert not any(2 < peer.value < scale.above.value for peer in scale.peers)


def test_text_by_hand_is_owned_up_to_and_alone_gets_no_mark():
    found = estimate_of("space", "skill", effects=[BY_HAND], overdrive=[BY_HAND, *hit(4)])

    assert found.is_partial
    assert [scale.label for scale in found.scales] == ["Overdrive"]


@pytest.mark.parametrize(("game", "kind"), [("space", "sheet"), ("kday", "guardian")])
def test_what_the_bots_put_no_value_on_has_no_estimate(game, kind):
    assert estimate_of(game, kind) is None
