"""What players read: generated card text, the log, and the reasons for a refusal."""

from collections import Counter
from itertools import product

import pytest

from app.engine.game import IllegalMoveError
from app.engine.space.cards.faces import skill_face
from app.engine.space.cards.schema import Back
from support.flagship import GAME
from tests.games.space.scenario import Table

CATALOG = GAME.catalog


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CATALOG.skills["big-stomp"].text, "Deal 1 damage to the defenders."),
        (CATALOG.skills["big-stomp"].overdrive, "Deal 3 damage to the defenders."),
        (
            CATALOG.skills["comical-dropkick"].text,
            "Roll a die: on 4+, you may destroy a champion or deal 3 damage to the defenders.",
        ),
        (
            CATALOG.skills["leech-suck"].text,
            "Pick another player: they deal 1 damage to you, then they heal 3 damage.",
        ),
        (CATALOG.skills["assert-dominance"].overdrive, "You may destroy up to 2 champions."),
        (
            CATALOG.skills["getaway-driver"].text,
            "Deal 2 damage to the defenders. "
            "If a token has been earned this turn, pick a player: they heal 2 damage.",
        ),
        (
            CATALOG.champions["paper-jam"].passive,
            "Each kaiju's skills lose their overdrive but stay playable.",
        ),
        (CATALOG.champions["goliath-alpha"].passive, "The city can't be damaged."),
        (CATALOG.champions["dreadnought-rex"].entry, "Each kaiju takes 1 damage."),
        (CATALOG.champions["dreadnought-rex"].passive, "No kaiju can unleash."),
        (CATALOG.plots["reinforcements"]["device"].text, "The defenders heal 2 damage."),
    ],
)
def test_a_card_says_what_it_does(text, expected):
    assert text == expected


def test_the_log_gives_the_card_and_each_modifier():
    table = Table({"kaijus": [{"left": "drama"}, {"left": "brawling"}, {}]})
    table.take({"play": "temper-tantrum", "seat": 0})
    table.take({"answer": 1})
    table.take({"play": "big-stomp", "seat": 1})

    hit = table.events[-1]

    assert hit.text == "Bonk deals 2 damage to the defenders."
    assert hit.why == "Big Stomp: 1, double from Temper Tantrum"


def test_a_lasting_effect_shows_its_source_and_its_end():
    table = Table({"kaijus": [{"left": "drama", "dial": "OOOOOO"}, {}]})
    table.take({"play": "temper-tantrum", "seat": 0})

    (effect,) = table.game.view(table.state, None).effects

    assert (effect.card, effect.on) == ("temper-tantrum", (1,))
    assert effect.text == "Bonk deals double damage"
    assert effect.ends == "until the next kaiju turn begins"


def test_a_delayed_effect_is_listed_only_until_it_has_happened():
    table = Table({"kaijus": [{"left": "weather"}, {}]})
    table.take({"play": "gloomy-forecast", "seat": 0})
    assert len(table.game.view(table.state, None).effects) == 1

    table.take({"end_turn": True})
    assert table.game.view(table.state, None).effects == ()


@pytest.mark.parametrize(
    ("stack", "skill", "words"),
    [
        (
            "bureaucracy",
            "demolition-permit",
            "During the next kaiju turn, the city takes 1 more damage from each hit",
        ),
        (
            "weather",
            "gloomy-forecast",
            "For Gnash: as the next kaiju turn begins, deal 3 damage to the city",
        ),
    ],
)
def test_an_effect_that_starts_later_says_so_wherever_it_is_told(stack, skill, words):
    table = Table({"kaijus": [{"left": stack}, {}]})
    preview = table.game.preview(table.state, 0, f"t2:play:{skill}")

    table.take({"play": skill, "seat": 0})

    assert preview.entries[-1].text == table.events[-1].text == f"New effect: {words}."
    assert [effect.text for effect in table.game.view(table.state, None).effects] == [words]


def test_a_plot_s_effect_is_worded_as_present_once_its_turn_has_come():
    table = Table({"kaijus": [{}, {}], "plot_deck": ["adverts"], "city_acts": {0: ["plot"]}})

    table.take({"end_turn": True})

    told = "New effect: During the next kaiju turn, each kaiju's two top slots are locked."
    assert told in [entry.text for entry in table.events]
    (effect,) = table.game.view(table.state, None).effects
    assert effect.text == "Each kaiju's two top slots are locked"
    assert effect.ends == "until this turn ends"


HIT = {"op": "damage", "target": "city", "amount": 1}
HURT, BASE = ({"op": "if", "condition": condition} for condition in ("hurt", "base"))


def text_of(*effects):
    return skill_face(Back(id="new", name="New", effects=effects)).text


def test_brackets_show_which_condition_owns_an_otherwise():
    nap = [{"op": "stun", "target": "you"}]
    start = "If you took damage in the last human turn, (if you are in base form, deal 1 damage"

    inner = text_of(HURT | {"then": [BASE | {"then": [HIT], "otherwise": nap}]})
    outer = text_of(HURT | {"then": [BASE | {"then": [HIT]}], "otherwise": nap})

    assert inner == f"{start} to the city; otherwise you are stunned)."
    assert outer == f"{start} to the city); otherwise you are stunned."


def nestings(size):
    """Every effect of so many steps, from one of each shape that holds others."""
    if not size:
        return [[]]
    return [
        [step, *rest]
        for own in range(1, size + 1)
        for step in steps_of(own)
        for rest in nestings(size - own)
    ]


def steps_of(size):
    if size == 1:
        yield HIT
        return
    for first in range(1, size):
        for one, other in product(nestings(first), nestings(size - 1 - first)):
            for step in (
                BASE,
                {"op": "roll", "at_least": 4},
                {"op": "ask_yes_no", "prompt": "Eh?"},
            ):
                yield step | {"then": one, "otherwise": other}
            if not other:
                yield {"op": "pick", "then": one}
            both = [steps for steps in (one, other) if steps]
            options = [{"id": f"o{at}", "then": steps} for at, steps in enumerate(both)]
            yield {"op": "choose", "options": options}
            rules = [{"rule": "at", "event": "token_earned", "then": steps} for steps in both]
            yield {"op": "lasting", "duration": "this_turn", "rules": rules}


def test_no_two_ways_of_nesting_steps_read_the_same():
    texts = Counter(text_of(*effect) for effect in nestings(5))

    assert [text for text, count in texts.items() if count > 1] == []


STOMP = {"play": "big-stomp", "seat": 0}
DIET = {"play": "balanced-diet", "seat": 1}


@pytest.mark.parametrize(
    ("steps", "action_id", "reason"),
    [
        ([], "", "no such move"),
        ([], "t2:play:comical-dropkick", "is locked"),
        ([], "t2:play:big-stomp:overdrive", "has changed"),
        ([], "t2:play:foul-breath", "don't have that skill"),
        ([], "t2:play:browbeat", "unleashed"),
        ([], "t2:play:elbow-drop-from-orbit", "don't have that skill"),
        ([], "q1:yes", "no longer open"),
        ([STOMP], "t2:play:big-stomp", "no play left"),
        ([{"do": "pass", "seat": 0}], "t2:play:big-stomp", "You have passed"),
        ([{"end_turn": True}], "t2:pass", "has moved on"),
        ([DIET], "t2:play:big-stomp", "One card at a time"),
        ([DIET], "q1.balanced-diet:2", "is for Bonk"),
        ([{"hit": 0, "amount": 18}], "t2:play:big-stomp", "stunned"),
        ([{"hit": "city", "amount": 40}], "t2:pass", "game is over"),
    ],
)
def test_a_refusal_names_its_cause(steps, action_id, reason):
    me = {"dial": "AAAAAL", "left": "brawling", "right": "intimidation", "flipped": ["right"]}
    table = Table({"kaijus": [me, {"left": "digestion"}]})
    for step in steps:
        table.take(step)

    with pytest.raises(IllegalMoveError, match=reason):
        table.game.apply(table.state, 0, action_id)
