import pytest

from app.engine.clash.game import CLASH
from app.engine.game import BadCardsError
from tests.games.clash.positions import NAMES
from tests.games.clash.small_set import HEXAGON, SMALL_SET, attack, slots, step, tampered

STRIKE, GAIN = step("strike", value=1), step("gain", amount=1)
ACTIONS = [{"name": "One", "effects": [GAIN]}, {"name": "Two", "effects": [GAIN, STRIKE]}]
MANY_EVENTS = [SMALL_SET["events"][0] | {"id": f"event-{number}"} for number in range(201)]


def card(**fields):
    return tampered("cards", ray=fields)


def copies(count, *cards):
    return tampered("cards", **{each: {"copies": count} for each in cards})


def layout(**fields):
    return tampered("layouts", for_2=fields)


def ann(**fields):
    return tampered("monsters", ann=fields)


def sheet(**fields):
    return tampered("sheets", sheet=fields)


def first(count, part):
    return SMALL_SET | {part: SMALL_SET[part][:count]}


def faults(cards):
    with pytest.raises(BadCardsError) as caught:
        CLASH.with_cards(cards)
    return [(fault.part, fault.card, fault.field) for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("cards", "part", "at", "field"),
    [
        (card(effects=[]), "cards", "ray", "effects"),
        (card(effects=[STRIKE, attack(1)]), "cards", "ray", "effects.0"),
        (card(effects=[GAIN, step("push", spaces=1)]), "cards", "ray", "effects.1"),
        (card(effects=[attack(0)]), "cards", "ray", "effects.0.value"),
        (card(effects=[attack(1, range=1, leap=1)]), "cards", "ray", "effects.0"),
        (card(effects=[step("absorb", amount=1)]), "cards", "ray", "effects.0"),
        (card(effects=[GAIN], barrage=[STRIKE]), "cards", "ray", "barrage.0"),
        (card(effects=[], defence=1, barrage=[GAIN]), "cards", "ray", "barrage"),
        (card(effects=[], defence=1, momentum=True), "cards", "ray", "momentum"),
        (card(reply=[GAIN]), "cards", "ray", "defence"),
        (card(per_charge=True), "cards", "ray", "defence"),
        (card(defence=1, reply=[attack(1)]), "cards", "ray", "reply.0"),
        (card(monster="nobody"), "cards", "ray", "monster"),
        (card(colour="red"), "cards", "ray", "colour"),
        (card(id="rush"), "cards", "rush", "id"),
        (card(cost=6) | {"sheets": sheet(most_energy=5)["sheets"]}, "cards", "ray", "cost"),
        (ann(discard_actions=ACTIONS), "monsters", "ann", "discard_actions.1.effects.1"),
        (ann(discard_actions=ACTIONS[:1]), "monsters", "ann", "discard_actions"),
        (copies(1, "ann_0", "ann_1", "ann_2"), "monsters", "ann", ""),
        (copies(6, "ray", "rush", "leap", "sap", "raze"), "monsters", "lender", ""),
        (first(3, "monsters") | {"cards": SMALL_SET["cards"][:12]}, "monsters", "", ""),
        (sheet(start_energy=6, most_energy=5), "sheets", "sheet", "start_energy"),
        (sheet(marker_step=0), "sheets", "sheet", "marker_step"),
        (SMALL_SET | {"sheets": SMALL_SET["sheets"] * 2}, "sheets", "sheet", "id"),
        (tampered("events", tanks={"terms": {"vehicle": "blimp"}}), "events", "tanks", "terms"),
        (first(1, "events"), "events", "", ""),
        (SMALL_SET | {"events": MANY_EVENTS}, "events", "", ""),
        (
            tampered("tiles", tile_0={"lots": ["tower", "radar", "small"]}),
            "tiles",
            "tile-0",
            "lots",
        ),
        (tampered("tiles", tile_0={"lots": ["tower", "small"]}), "tiles", "tile-0", "lots"),
        (tampered("tiles", centre={"lots": ["street"] * 3}), "tiles", "", "lots"),
        (layout(starts=["z9", "d7"]), "layouts", "for-2", "starts.0"),
        (layout(starts=["d4", "d7"]), "layouts", "for-2", "starts"),
        (layout(starts=["d6", "d7"]), "layouts", "for-2", "starts"),
        (layout(starts=["d1", "d7", "a1"]), "layouts", "for-2", "starts"),
        (layout(slots=slots(HEXAGON[:2])), "layouts", "for-2", "starts"),
        (layout(slots=slots(["d1 d2 d3", "d5 d6 d7", "d4 c3 c4"])), "layouts", "for-2", "slots"),
        (layout(slots=slots(["d1 d2 e1", "d5 d6 d7"])), "layouts", "for-2", "slots"),
        (first(2, "layouts"), "layouts", "", "players"),
        *((first(0, part), part, "", "") for part in SMALL_SET),
    ],
)
def test_a_faulty_set_is_refused_with_the_place_of_its_fault(cards, part, at, field):
    assert faults(cards) == [(part, at, field)]


def test_every_layout_that_is_short_of_tiles_is_named():
    assert faults(first(12, "tiles")) == [("layouts", f"for-{n}", "slots") for n in (2, 3, 4)]


def test_faults_in_different_parts_are_reported_together():
    cards = card(effects=[]) | {"layouts": layout(starts=["d4", "d7"])["layouts"]}

    assert faults(cards) == [("cards", "ray", "effects"), ("layouts", "for-2", "starts")]


def test_a_saved_games_set_is_not_locked_out_by_a_check():
    game = CLASH.with_pinned_cards(card(effects=[]))

    assert game.waiting_for(game.setup(NAMES, {}, "seed")[0]) == (0, 1, 2, 3)
