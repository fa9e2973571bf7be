"""A text that the players apply by hand."""

from random import Random

import pytest

from app.bots.hints import hint
from app.bots.simulator import Series
from app.bots.team import POLICIES, open_to_a_bot
from app.engine.game import Kind
from app.engine.space.game import SPACE
from support import flagship
from tests.games.space.scenario import Table

TEXT = "Deal 1 damage for each hat at the table."
BY_HAND = [{"op": "by_hand", "text": TEXT}]
SMASH = [{"op": "damage", "target": "city", "amount": 20}]
CHAMPION = flagship.CARDS.champions[0].id
PLOT = next(card.id for card in flagship.CARDS.plot_cards if not card.twist)


def holding(effects, **given):
    cards = {"big-stomp": {"effects": effects}} | given.pop("cards", {})
    kaijus = [{"left": "brawling"}, {"damage": 3}]
    return Table({"kaijus": kaijus, "cards": cards, "tokens_needed": 9, **given})


def adjusted(*answers, effects=BY_HAND, **given):
    table = holding(effects, **given)
    table.take({"play": "big-stomp", "seat": 0})
    for answer in answers:
        table.take({"answer": answer})
    return table


def plot_side(effects):
    return {PLOT: {"hole": {"name": "Hats", "effects": effects}}}


@pytest.mark.parametrize("quiet", [False, True])
@pytest.mark.parametrize(
    ("answers", "then"),
    [
        (["damage", "city", "7"], {"city": 7}),
        (["damage", "everyone", "2"], {"kaijus": [{"damage": 2}, {"damage": 5}]}),
        (["damage", 0, "1", "heal", 1, "2"], {"kaijus": [{"damage": 1}, {"damage": 1}]}),
        (["damage", "city", "cancel"], {"city": 0}),
        (["stun", 1], {"kaijus": [{"stunned": False}, {"stunned": True}]}),
        (["turn", 1, 5], {"kaijus": [{}, {"position": 5}]}),
        (["roll"], {"logged": "rolled"}),
        (["more", "destroy"], {"champions": []}),
        (["more", "unleash", 0, "left"], {"kaijus": [{"flipped": ["left"]}]}),
        (["more", "play", 1], {"kaijus": [{"plays": 0}, {"plays": 2}]}),
        (["more", "extra-turn"], {"logged": "extra_turn_gained"}),
        (["more", "hole"], {"tokens": 2}),
        (["more", "trade", 0, "left"], {"skill_bottom": ["brawling"]}),
        (["more", "sheet", 1], {"logged": "sheet_swapped"}),
    ],
)
def test_each_adjustment_does_what_it_says(answers, then, quiet):
    cards = plot_side(SMASH) | {CHAMPION: {"passive": []}}
    given = {"champions": [CHAMPION], "plot_deck": [PLOT], "cards": cards, "quiet": quiet}

    adjusted(*answers, "done", **given).check(then)


def test_the_log_marks_each_adjustment_and_bonuses_apply_to_it():
    bonus = {"rule": "deals", "target": "you", "change": "+1"}
    effects = [{"op": "lasting", "duration": "this_turn", "rules": [bonus]}, *BY_HAND]

    table = adjusted("heal", "cancel", "damage", "city", "3", "done", effects=effects)

    assert [entry.text for entry in table.events[2:]] == [
        f"To be done by hand: “{TEXT}”",
        "Gnash, by hand: deal 3 damage to the city.",
        "Gnash deals 4 damage to the city.",
        "Gnash is done with the text.",
    ]


def test_previews_stop_at_the_text_and_then_tell_each_adjustment():
    table = holding(BY_HAND)
    preview = table.game.preview(table.state, 0, "t2:play:big-stomp")
    assert TEXT in preview.entries[0].text
    assert (preview.then, preview.branches) == ("Do what the text says.", ())

    table = adjusted("damage", "city")
    five = next(a for a in table.game.actions(table.state, 0) if a.label == "5")
    assert table.game.preview(table.state, 0, five.id).entries[1].facts["after"] == 5


def test_a_text_that_nobody_chose_goes_to_the_people_and_else_bots_are_done_at_once():
    table = holding(SMASH, cards=plot_side(BY_HAND), plot_deck=[PLOT])
    table.take({"draw": "hole"})

    assert table.game.view(table.state, None).question.text == TEXT
    for policy in POLICIES.values():
        assert policy(table.game, table.state, [1], Random(0)) is None
        assert policy(table.game, table.state, [], Random(0))[1].label == "Done"


def test_the_timer_or_a_stand_in_leaves_the_menus_without_adjusting():
    table = adjusted("damage", "city")

    for way_out in ("cancel", "done"):
        assert hint(table.game, table.state, 0, Random(0)).action.value == way_out
        (action,) = open_to_a_bot(table.game.actions(table.state, 0), with_people=False)
        assert action.value == way_out
        table.take({"answer": way_out})
    table.check({"city": 0})


def suggestions(table):
    for seed in range(10):
        yield hint(table.game, table.state, 0, Random(seed)).action
        for policy in POLICIES.values():
            move = policy(table.game, table.state, [], Random(seed))
            yield from [move[1]] if move[0] == 0 else []


def test_bots_and_hints_shun_a_play_that_leads_to_it_however_good():
    table = holding([*SMASH, {"op": "roll", "at_least": 6, "then": BY_HAND}])

    assert "big-stomp" not in {action.card for action in suggestions(table)}


def test_they_shun_an_option_too():
    options = [{"id": "hats", "then": SMASH + BY_HAND}, {"id": "rest", "then": [{"op": "destroy"}]}]
    choice = [{"op": "choose", "options": options, "optional": True}]
    table = adjusted(effects=choice, champions=[CHAMPION])

    assert "hats" not in {action.value for action in suggestions(table)}


def test_a_copy_leads_to_it_once_there_is_such_a_skill_to_copy():
    other = min({*flagship.GAME.catalog.stacks["brawling"].skills} - {"big-stomp"})
    again = [{"op": "extra_play", "target": "you"}, *BY_HAND]
    given = {"cards": {other: {"effects": [{"op": "copy"}]}}}

    def shunned(table):
        plays = table.game.actions(table.state, 0)
        return {play.card for play in plays if play.kind is Kind.PLAY and play.by_hand}

    assert other not in shunned(holding(again, **given))
    assert other in shunned(adjusted("done", effects=again, **given))


@pytest.mark.parametrize("bot", POLICIES)
def test_bots_finish_a_game_in_which_nearly_everything_is_by_hand(bot):
    document = flagship.document()
    for stack in document["skills"]:
        for skill in stack["skills"][1:]:
            skill.update(effects=BY_HAND, overdrive=BY_HAND)
    for champion in document["champions"]:
        champion["entry"] = BY_HAND
    for sheet in document["sheets"]:
        sheet["passive"] = [
            {"rule": "when", "target": "you", "event": "transforms", "then": BY_HAND}
        ]

    assert Series(SPACE.with_cards(document), 3, {}, bot, 0).play(0).outcome
