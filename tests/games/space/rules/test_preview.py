from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine.space import events as e
from support.flagship import GAME
from tests.games.space.playouts import playout, with_other_secrets
from tests.games.space.scenario import Table

PROPERTY = settings(derandomize=True, database=None, deadline=None, max_examples=25)
UNTOLD = (e.Played, e.PassiveUsed, e.Answered, e.Triggered)
BALLOTS = ("vote", "abstain", "close")


def moves(seed):
    """Yield one legal move in each position of a random game."""
    rng = Random(seed)
    for state, _ in playout(seed):
        if waiting := GAME.waiting_for(state):
            seat = rng.choice(waiting)
            yield state, seat, rng.choice(GAME.actions(state, seat))


def check_against_the_game(preview, state, events):
    """Follow the preview down whichever branches the real game takes."""
    events = [event for event in events if not isinstance(event, UNTOLD)]
    certain, rest = events[: len(preview.entries)], events[len(preview.entries) :]
    assert not any(event.forks for event in certain)
    for told, entry in zip(preview.entries, GAME.narrate(state, certain), strict=True):
        if told.kind == "stack_replaced":
            assert told.facts.items() < entry.facts.items()
        else:
            assert told == entry
    if not preview.branches:
        if preview.then == "The humans strike back.":
            assert isinstance(rest[0], e.HumanTurnBegan)
        elif rest and not preview.then:  # Everyone with a play left turned out to be locked.
            assert isinstance(rest[0], e.HumanTurnBegan | e.TurnBegan), "it left something out"
        return
    if preview.branches[0].odds:
        assert sum(branch.odds[0] for branch in preview.branches) == 6
        die = str(rest[0].die)
        (taken,) = [b for b in preview.branches if b.label[0] <= die <= b.label[-1]]
        check_against_the_game(taken.preview, state, rest[1:])
        return
    assert (rest, preview.then) == ([], state.question.prompt)
    seat = GAME.waiting_for(state)[0]
    for branch, action in zip(preview.branches, GAME.actions(state, seat), strict=True):
        assert branch.label == action.label
        check_against_the_game(branch.preview, *GAME.apply(state, seat, action.id))


@PROPERTY
@given(st.integers(0, 10_000))
def test_a_preview_is_what_then_happens(seed):
    for state, seat, action in moves(seed):
        if action.kind in BALLOTS:
            continue
        preview = GAME.preview(state, seat, action.id)

        check_against_the_game(preview, *GAME.apply(state, seat, action.id))


@PROPERTY
@given(st.integers(0, 10_000))
def test_a_preview_leaks_nothing_and_changes_nothing(seed):
    for state, seat, action in moves(seed):
        saved = GAME.save(state)

        preview = GAME.preview(state, seat, action.id)

        assert preview == GAME.preview(with_other_secrets(state, seat), seat, action.id)
        assert GAME.save(state) == saved


def preview_of(skill, *kaijus, steps=(), **position):
    table = Table({"kaijus": list(kaijus), **position})
    for step in steps:
        table.take(step)
    (action,) = [a for a in table.game.actions(table.state, 0) if a.card == skill]
    return table.game.preview(table.state, 0, action.id)


def texts(preview):
    return [entry.text for entry in preview.entries]


def test_it_gives_the_numbers_after_modifiers_and_stops_at_the_champion():
    tantrum = [{"play": "temper-tantrum", "seat": 1}]
    me, champions = {"left": "brawling", "dial": "OOOOOO"}, ["goliath-alpha", "megacolossus"]

    preview = preview_of(
        "big-stomp", me, {"left": "drama"}, defenders=5, champion_deck=champions, steps=tantrum
    )

    assert texts(preview) == [
        "You trade your left stack for a new one.",
        "Gnash deals 6 damage to the defenders.",
        "The defenders crumble! Token 1 of 4.",
    ]
    assert (preview.entries[1].facts["before"], preview.entries[1].facts["after"]) == (5, 1)
    assert preview.then == "A champion enters: one of 2 that are left."


def test_a_roll_shows_its_odds_with_the_rollers_bonus():
    preview = preview_of("comical-dropkick", {"left": "brawling", "sheet": "pterror"}, {})

    assert [(b.label, b.odds) for b in preview.branches] == [("1-2", (2, 6)), ("3-6", (4, 6))]
    assert texts(preview.branches[1].preview.branches[0].preview) == [
        "Gnash deals 3 damage to the defenders."
    ]


def test_a_draw_shows_the_odds_of_a_twist():
    table = Table({"kaijus": [{"left": "intimidation"}, {}]})
    cards, state = table.game.catalog.plot_cards, table.state
    state.plot_deck = tuple(table.game.catalog.in_box(cards, ()))
    (action,) = [a for a in table.game.actions(state, 0) if a.card == "dirty-look"]

    preview = table.game.preview(state, 0, action.id)

    assert (preview.entries, preview.then) == (
        (),
        "A plot card is drawn: 3 in 20 that it is a twist.",
    )


def test_it_warns_of_a_friend_put_at_risk():
    me = {"left": "sports", "damage": 12}

    preview = preview_of("teammate-toss", me, {"damage": 16}, {"damage": 9})

    assert [(b.label, b.preview.warnings) for b in preview.branches] == [
        ("Bonk", ("Bonk will be 1 from a meltdown.",)),
        ("Slurp", ("Slurp, the last stable kaiju, will be 2 from defeat.",)),
    ]


def test_an_answers_preview_follows_the_card_to_its_end():
    hitter = {"left": "brawling", "dial": "OOOOOO", "damage": 11}
    table = Table({"kaijus": [hitter, {"damage": 12}], "champions": ["hall-monitor-9000"]})
    table.take({"play": "friendly-headbutt", "seat": 0})

    preview = table.game.preview(table.state, 0, table.game.actions(table.state, 0)[0].id)

    assert preview.entries[-1].kind == "lost"


def test_it_says_when_a_play_ends_the_turn():
    passed = [{"do": "pass", "seat": 1}]

    assert preview_of("big-stomp", {"left": "brawling"}, {}).then == ""
    assert preview_of("big-stomp", {"left": "brawling"}, {}, steps=passed).then == (
        "The humans strike back."
    )


def test_a_sprawling_custom_card_gets_a_short_preview():
    effect = [{"op": "heal", "target": "everyone", "amount": 1}] * 8
    for step in [{"op": "each", "target": "everyone"}] * 5:
        effect = [step | {"then": effect}]
    for step in [{"op": "ask_number", "prompt": "How many?", "most": 9}] * 2:
        effect = [step | {"then": effect}]

    preview = preview_of(
        "big-stomp", {"left": "brawling"}, {}, cards={"big-stomp": {"effects": effect}}
    )

    leaves = [inner.preview for branch in preview.branches for inner in branch.preview.branches]
    assert sum(len(leaf.entries) for leaf in leaves) < 200
    assert {leaf.then for leaf in leaves} == {"There is too much more to list."}


def test_the_outlook_shows_the_slots_to_come_as_far_as_this_dial_goes():
    def outlook(damage, dial):
        table = Table({"kaijus": [{"damage": damage, "dial": dial}, {}]})
        return table.game.view(table.state, 0).kaijus[0].outlook

    assert outlook(6, "AOALOL")[0] == "OLALAO"
    assert outlook(10, "AOALOL") == ("ALOOAL",)
    assert outlook(17, "LOLOLO") == ("OLOLOL", "LOLOLO", "OLOLOL")
