"""What a move says of itself beforehand, and where undo has to stop."""

from itertools import product

import pytest

from tests.games.kday.positions import facing, japan, pacific, returned
from tests.games.kday.rules.attack_table import ARMY, HEAVY, LIGHT, WILD, score


def kinds(preview):
    return [entry.kind for entry in preview.entries]


def test_a_move_warns_of_the_army():
    preview = japan("philippine-sea", army={"kobe": 2}).preview("move:kobe")

    assert kinds(preview) == ["moved"]
    assert preview.warnings == ("End the day there, and 2 army units will cost you 2 health.",)


def test_a_move_warns_of_a_guardian_and_of_what_the_event_adds():
    game = japan("philippine-sea", ("duskwing", "kobe"), objective="furious-guardians")

    assert game.preview("move:kobe").warnings == (
        "Duskwing is there, and you will have to battle it. It costs 2 health at the outset.",
    )


def test_a_move_shows_the_leap_that_it_would_bring():
    game = pacific("california-current", {"quickblade": "C-2"})

    assert kinds(game.preview("move:hawaii")) == ["moved", "foe_moved", "battle_began"]


@pytest.mark.parametrize("fields", [{"health": 2, "army": {"kobe": 2}}, {"day": 14}])
def test_a_move_that_loses_the_game_says_so(fields):
    assert japan(**fields).preview("pass").warnings == ("This loses the game.",)


@pytest.mark.parametrize(("health", "end"), [(2, ()), (1, ("That loses the game.",))])
def test_a_move_warns_of_a_hunters_volley(health, end):
    game = pacific(hunters={"first-salute": "C-2"}, health=health)

    assert game.preview("move:east-pacific").warnings == (
        "First Salute is there, and you will have to battle it. It costs 1 health at the outset.",
        *end,
    )


def test_a_barrage_is_warned_of_on_the_way_there_and_again_at_nightfall():
    """On a 1, 2 or 3 it comes down its track to battle instead."""
    game = pacific("north-pacific", {"long-thunder": "A-2"}, health=2, army={"tokyo": 1})

    assert game.preview("move:tokyo").warnings == (
        "End the day there, and 1 army unit will cost you 1 health, "
        "and you may lose 1 health to Long Thunder (50%).",
        "That may lose the game (50%).",
    )
    assert game.do("move:tokyo").preview("pass").warnings == (
        "You may lose 1 health to Long Thunder (50%).",
        "This may lose the game (50%).",
    )


def test_a_hunters_chance_to_arrive_counts_the_rolls_that_follow_a_1():
    """Three stops away it needs a 3, or a 1 and then 2 or 3, or two 1s and then 1 to 3."""
    game = pacific("tokyo", {"first-salute": "A-4"})

    percent = round(100 * (1 / 6 + 2 / 36 + 3 / 216))
    assert game.preview("pass").warnings == (
        f"You may lose 1 health to First Salute ({percent}%).",
    )


@pytest.mark.parametrize(
    ("game", "move", "later", "warnings"),
    [
        (pacific(hunters={"anvil": "A-1"}, day=14), "pass", ["ended"], ("This loses the game.",)),
        (facing(foes={"skyrazor": returned(2)}).turn(), "ray:foe", ["foe_hit", "foe_defeated"], ()),
        (facing(foes={"skyrazor": returned(3)}).turn(), "ray:foe", [], ()),
        (
            japan("west-plant", health=1).do("regenerate", "333334"),
            "settle",
            ["regenerated"],
            (),
        ),
    ],
)
def test_what_follows_every_roll_is_told_too(game, move, later, warnings):
    preview = game.preview(move)

    assert [kind for branch in preview.branches for kind in kinds(branch.preview)] == later
    assert preview.warnings == warnings


def test_stopping_on_fatal_dice_says_so():
    game = japan(health=1, army={"kobe": 1}).do("attack:kobe", "122222")

    [stop] = [action for action in game.game.actions(game.state, 0) if "settle" in action.id]

    assert stop.label == "Do no damage, and lose 1 health and the game"


def test_each_use_of_the_wilds_shows_its_result():
    game = japan(buildings={"kobe": 2}, army={"kobe": 1}).do("attack:kobe", "445162")

    labels = {action.value: action.label for action in game.game.actions(game.state, 0)}

    assert labels["heavy"] == "Destroy Kobe, and lose 1 health"
    assert labels["army"] == "Crush 1 army unit"
    assert labels["light"] == "Do no damage, and lose 1 health"
    assert kinds(game.preview("settle:heavy")) == ["settled", "buildings_hit", "destroyed", "hurt"]


@pytest.mark.parametrize(
    ("game", "move", "certain", "then"),
    [
        (japan(), "attack:kobe", [], "Roll 6 dice."),
        (japan(objective="hover-gunships"), "attack:kobe", [], "Roll 5 dice."),
        (facing(), "engage", ["battle_began"], "Roll 5 dice."),
        (facing().do("engage", "44444"), "settle", ["settled"], "Skyrazor rolls its dice."),
        (facing().turn(), "ray:foe", [], "Roll for 2 to 3 damage."),
        (facing().turn(), "tail_sweep:foe", ["hurt"], "Roll for 1 to 2 damage."),
        (
            japan("west-plant", health=1).do("regenerate", "444444"),
            "settle",
            ["settled"],
            "The air strike is rolled.",
        ),
        (
            japan("kobe", ("duskwing", "tokyo"), army={"kobe": 1}),
            "pass",
            ["day_ended", "hurt"],
            "The guardian rolls to move.",
        ),
        (pacific(hunters={"anvil": "C-1"}), "pass", ["day_ended"], "The hunters roll to move."),
    ],
)
def test_a_preview_and_undo_both_stop_at_a_roll(game, move, certain, then):
    preview = game.preview(move)
    _, events = game.game.apply(game.state, 0, game.id_of(move))

    assert (kinds(preview), preview.then) == (certain, then)
    assert events[len(certain)].by_chance


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (japan(), "move:nagoya"),
        (japan().do("attack:kobe", "444446"), "settle:heavy"),
        (facing().turn(), "retreat"),
        (japan("kobe", ("old-delver", "nagoya")), "pass"),
    ],
)
def test_a_move_without_a_roll_is_shown_in_full_and_can_be_undone(game, move):
    preview = game.preview(move)
    after, events = game.game.apply(game.state, 0, game.id_of(move))

    assert (list(preview.entries), preview.then) == (game.game.narrate(after, events), "")
    assert not any(event.by_chance for event in events)


def test_a_reroll_cannot_be_undone():
    [rolled] = japan().do("attack:kobe", "222222").do("reroll:2", "2").events

    assert rolled.by_chance


def odds(game, chosen):
    branches = game.preview(f"reroll:{chosen}").branches
    assert {branch.odds[1] for branch in branches} == {6 ** len(chosen)}
    return {branch.label: branch.odds[0] for branch in branches}


def results(kept, chosen):
    return [(*map(int, kept), *thrown) for thrown in product(range(1, 7), repeat=len(chosen))]


def counts(goals, outcomes):
    """Count the outcomes that reach each goal, and leave out the goals that none does."""
    found = {label: sum(map(is_reached, outcomes)) for label, is_reached in goals.items()}
    return {label: ways for label, ways in found.items() if ways}


@pytest.mark.parametrize(
    ("kept", "chosen"), [("44412", "2"), ("3356", "16"), ("146", "235"), ("55", "2234")]
)
def test_the_odds_of_an_attacks_reroll_match_a_count_of_every_result(kept, chosen):
    game = japan(buildings={"kobe": 3}, army={"kobe": 2}).do("attack:kobe", kept + chosen)
    scores = [
        [score(roll, wilds) for wilds in product((LIGHT, HEAVY, ARMY), repeat=roll.count(WILD))]
        for roll in results(kept, chosen)
    ]

    goals = {
        "At least 1 damage": lambda ways: any(damage >= 1 for damage, _, _ in ways),
        "At least 2 damage": lambda ways: any(damage >= 2 for damage, _, _ in ways),
        "Destroy Kobe": lambda ways: any(damage >= 3 for damage, _, _ in ways),
        "Crush 1 army unit": lambda ways: any(units >= 1 for _, units, _ in ways),
        "Crush 2 army units": lambda ways: any(units >= 2 for _, units, _ in ways),
        "Take no fire from the army": lambda ways: any(u >= 2 or not hurt for _, u, hurt in ways),
    }
    assert odds(game, chosen) == counts(goals, scores)


def at_least(number, faces):
    return lambda roll: sum(pips in faces for pips in roll) >= number


def plural(number, noun):
    return f"At least {number} {noun}{'s' * (number > 1)}"


def test_the_odds_of_a_battles_reroll_match_a_count_of_every_result():
    game = facing().do("engage", "46223")

    goals = {plural(n, "attack"): at_least(n, (4, 5, 6)) for n in range(1, 6)}
    goals |= {plural(n, "dodge"): at_least(n, (2, 3, 6)) for n in range(1, 6)}
    assert odds(game, "223") == counts(goals, results("46", "223"))


def test_the_odds_of_a_regenerations_reroll_match_a_count_of_every_result():
    game = japan("west-plant", health=1).do("regenerate", "431122")

    goals = {f"Heal at least {h}": at_least(n, (4, 5, 6)) for n, h in ((1, 2), (4, 4), (5, 6))}
    goals |= {plural(n, "dodge"): at_least(n, (3, 6)) for n in range(1, 7)}
    assert odds(game, "1122") == counts(goals, results("43", "1122"))
