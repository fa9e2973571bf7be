"""A city, its boss and the team's traits, on the screens and in what advises a player."""

import re
from html import unescape
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from app.engine.game import LogEntry
from app.engine.space import world
from app.engine.space.analysis.reasons import reason
from app.engine.space.cards.glyphs import flattened
from app.engine.space.champions import BLOCK_COST
from app.engine.space.game import SPACE
from app.engine.tours import MOST_LOSSES, MUTATIONS_OFFERED
from app.screens.page import Page
from app.screens.space.front_page import front_page
from app.tables.pencilling import PencilIn
from support import flagship
from support.staging import TEMPLATES, Stage

NAMES = flagship.NAMES[:2]
PERSON = {"tagline": "Grr", "art": "siren"}


def hit(side, amount):
    return {"op": "damage", "target": side, "amount": amount}


def skill(name, *effects):
    return {"id": name, "name": name.title(), "effects": effects, "overdrive": effects}


def own_game():
    """Testville's boss has 4 health for two, and loses 1 to each hit on the defenders."""
    document = flagship.document()
    ouch = [{"op": "boss_health", "change": -1}]
    weakness = [{"rule": "when", "target": "defenders", "event": "takes_damage", "then": ouch}]
    boss = PERSON | {"id": "big-bob", "name": "Big Bob", "health": 2, "weakness": weakness}
    document["cities"] = [
        document["cities"][0]
        | {"id": "testville", "name": "Testville", "boss": boss, "orders": "Flatten <it>."}
        | {"passive": [{"rule": "rolls", "target": "everyone", "add": 1}]}
    ]
    for part in ("mutations", "scars", "alerts"):
        document[part] = [PERSON | {"id": f"{part}-{n}", "name": f"{part} {n}"} for n in (1, 2)]
    follow_up = {"op": "if", "condition": "city_hit", "then": [hit("city", 4)]}
    heal = {"op": "heal", "target": "previous", "amount": 1}
    document["skills"][0]["skills"] = [
        skill("poke", hit("defenders", 1)),
        skill("topple", hit("city", 10)),
        skill("follow-up", follow_up | {"otherwise": [hit("city", 1)]}),
    ]
    document["skills"][1]["skills"] = [
        skill("nudge", hit("city", 1)),
        skill("mend", heal),
        skill("whistle", {"op": "summon"}),
    ]
    for sheet in document["sheets"]:
        sheet.update(passive=[], activated=[])
    return SPACE.with_cards(document)


GAME = own_game()
TRAITS = {"mutations": ["mutations-1"], "scars": ["scars-2"], "alert": 2}


def staged(seat=0, tokens=0, **options):
    """Of 4 tokens, the second brings the boss."""
    options = {"city": "testville", "tokens_needed": 4} | options
    state, events = GAME.setup(NAMES, options, "locale")
    stacks = list(GAME.catalog.stacks)
    for kaiju, left, right in zip(state.kaijus, stacks[:2], stacks[2:], strict=False):
        kaiju.dial, kaiju.left, kaiju.right = "AAAAAA", left, right
    state.tokens, state.kaijus[0].plays = tokens, 5
    return Stage(SPACE, GAME, state, NAMES, seat, GAME.narrate(state, events))


def action(stage, card, seat=0):
    return next(each.id for each in stage.table.actions(seat) if each.card == card)


def play(stage, *cards):
    for card in cards:
        stage.do(0, action(stage, card))
    return stage


def at_the_boss(seat=0):
    """It stands before the last token."""
    stage = play(staged(seat, tokens=1), "topple")
    stage.table.match.state.tokens = 3
    return play(stage, "follow-up")


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def tile(stage, card, seat=0):
    (found,) = (each for each in stage.viewer.scene.tiles[seat] if each.card == card)
    return [(g.kind, g.detail or g.target, g.most, g.void) for g in flattened(found.glyphs)]


@pytest.mark.parametrize("seat", [0, None], ids=["phone", "tv"])
def test_only_a_game_in_a_city_loads_its_styles_and_is_briefed_until_someone_moves(seat):
    stage = staged(seat)

    assert "space/locale" not in staged(seat, city=None).page()
    assert all(part in stage.html() for part in ("space/locale", "data-briefing"))
    assert "Flatten \\u003cit\\u003e." in stage.html()
    assert "data-briefing" not in play(stage, "poke").html()


def test_the_tv_and_a_phones_sheet_name_all_that_is_in_force():
    tv, sheet = words(staged(None, **TRAITS).html()), staged(**TRAITS).detail("locale-sheet")

    for text in (tv, words(sheet)):
        assert GAME.catalog.cities["testville"].rule in text
        assert all(part in text for part in ("mutations 1", "scars 2", "Big Bob", "token 2"))
        assert "scars 1" not in text
    assert "Alert 2" in tv
    assert "alerts 1" in sheet


def test_the_boss_is_followed_from_its_token_to_its_fall():
    stage, seen = staged(None, tokens=1), []
    for cards in [(), ("topple",), ("poke",), ("poke",) * 3]:
        html = play(stage, *cards).html()
        phase = re.search(r'class="panel plaque boss" data-phase="(\w+)"', html)[1]
        tokens = re.findall(r'<li class="(?:earned)?( guarded)?"></li>', html)
        seen.append((phase, html.count('class="full"'), [n for n, g in enumerate(tokens, 1) if g]))

    assert seen == [("coming", 4, [2]), ("here", 4, [4]), ("here", 3, [4]), ("beaten", 0, [])]


def test_a_boss_that_could_never_come_is_not_promised():
    assert "Big Bob" not in words(staged(None, tokens_needed=1).html())


def test_a_hit_on_the_boss_redraws_its_health_and_not_its_picture_or_its_city():
    stage = play(staged(None, tokens=1), "topple")
    page, scenes = Page(TEMPLATES), []
    for cards in [(), ("poke",)]:
        page.push(viewer := play(stage, *cards).viewer)
        scenes.append(viewer.scene.fragments)

    redrawn = {part.id for part, drawn in scenes[1].items() if drawn is not scenes[0].get(part)}

    assert "boss" in redrawn
    assert redrawn.isdisjoint({"titan", "locale", "stage", "props", "tokens"})


def test_a_tile_says_what_it_would_take_off_the_boss():
    stage = at_the_boss()

    assert tile(stage, "poke")[-1] == ("boss_health", "", 1, "")
    assert tile(stage, "topple")[-1] == ("boss_health", "", BLOCK_COST, "")
    assert tile(stage, "nudge", 1) == [("damage", "city", 1, "")]
    assert tile(staged(), "poke") == [("damage", "defenders", 1, "")]


def test_a_tile_says_what_a_friend_could_still_bring_about():
    stage, as_it_is = staged(), ("damage", "city", 1, "")
    waiting = [as_it_is, ("if", "city_hit", 0, "not_yet"), ("damage", "city", 4, "")]

    assert tile(stage, "follow-up") == waiting
    assert tile(stage, "mend", 1)[0] == ("if", "friend_played", 0, "not_yet")
    assert "which can still come about" in stage.html()
    stage.do(1, action(stage, "mend", 1))
    assert tile(stage, "follow-up") == [as_it_is]


@pytest.mark.parametrize(
    ("stage", "seat", "card", "news"),
    [
        (lambda: staged(None, tokens=1), 0, "topple", "The boss arrives."),
        (lambda: at_the_boss(None), 0, "topple", "The boss blocks the token."),
        (lambda: staged(None), 1, "whistle", "A champion may alter the rest."),
    ],
)
def test_the_plan_tells_of_the_boss_and_doubts_only_what_is_hidden(stage, seat, card, news):
    stage = stage()

    stage.say(seat, PencilIn(action(stage, card, seat)))

    assert re.findall("<em[^>]*>(.*?)</em>", stage.html()) == [news]
    assert stage.viewer.scene.plan.forecast.ending == ""


def test_a_preview_and_a_hint_tell_of_a_block():
    stage = at_the_boss()
    state, topple = stage.table.match.state, action(stage, "topple")
    _, events = GAME.apply(state, 0, topple)

    assert "Big Bob saves the last token" in stage.preview(topple)
    assert f"takes {BLOCK_COST} health off Big Bob" in reason(GAME.catalog, state, [events], [])


def race_of(state, *rounds):
    began = [
        LogEntry("turn_began", "", "", {"round": number, "extra": False}) for number in range(1, 9)
    ]
    log = [
        entry
        for start, news in zip(began, rounds, strict=False)
        for entry in (start, *(LogEntry(kind, "", "", facts) for kind, facts in news))
    ]
    return [lap.kaijus for lap in GAME.recap(GAME.call_off(state)[0], log).race]


def turned(before, after):
    return "turned", {"target": "city", "before": before, "after": after}


def test_the_race_goes_on_through_a_blocked_token():
    state = at_the_boss().table.match.state
    arrival = [("token_earned", {"tokens": 3}), ("boss_arrived", {"health": 4}), turned(0, 8)]
    block = [turned(8, 1), ("boss_health_changed", {"change": -BLOCK_COST})]
    whole = 40 + 4 * (10 // BLOCK_COST)

    assert race_of(state, arrival, block) == pytest.approx([0, 38 / whole, 41 / whole], abs=0.001)


def test_the_race_starts_from_a_head_start():
    state = replace(staged(city=None).table.match.state, city=5, defenders=2)

    assert race_of(state, [turned(2, 5)]) == [0, round(3 / 36, 3)]


def test_the_newspaper_names_the_city_and_the_boss():
    view = replace(at_the_boss().viewer.view, status="lost")

    headlines = {"".join(front_page(str(n), view, GAME.catalog).headline) for n in range(60)}

    assert {"Big Bob asks for a raise", "Monsters give Testville one star"} <= headlines


@pytest.mark.parametrize(("other", "verdict"), [(999, "Your best: 999"), (1, "A new best!")])
def test_a_daily_game_shows_its_score_beside_the_best(other, verdict):
    state, _ = GAME.call_off(replace(at_the_boss().table.match.state, daily="2030-01-31"))
    score = world.score(state)
    best = [SimpleNamespace(code="THIS", score=score), SimpleNamespace(code="OLD", score=other)]

    recap = TEMPLATES.get_template("space/recap.html").render(
        recap=GAME.recap(state, []),
        view=GAME.view(state, None),
        catalog=GAME.catalog,
        code="THIS",
        best=best,
    )

    assert f"Daily score {score} 2030-01-31 {verdict}" in words(recap)


def test_the_plain_board_has_the_city_and_the_boss():
    board = TEMPLATES.get_template("board.html").render(at_the_boss(None).viewer.roots)

    assert "Testville." in board
    assert "Big Bob has 4 health" in words(board)


def test_the_rules_page_has_the_engines_figures():
    page = words(TEMPLATES.get_template("space/rules.html").render(catalog=flagship.GAME.catalog))

    for figure in (
        f"each block costs it {BLOCK_COST} health",
        f"tours {len(world.atlas(flagship.GAME.catalog).stops)} cities",
        f"one of {MUTATIONS_OFFERED} mutations",
        f"{MOST_LOSSES} losses end",
        f"{world.POINTS_A_ROUND} for each round short of {world.PAR_ROUNDS}",
    ):
        assert figure in page
