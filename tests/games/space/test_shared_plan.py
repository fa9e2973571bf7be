"""Pencils, suggestions and bots at a live table."""

import json
from dataclasses import replace

import pytest

from app.api.json_socket import JsonScreen
from app.tables import changes
from app.tables.errors import NotNowError
from app.tables.hints import team_turn_for
from app.tables.pencilling import Accept, Dismiss, PencilAgain, PencilIn, Propose, Reorder, Suggest
from app.tables.seating import AddBot
from app.tables.table import Match
from support.flagship import GAME
from support.in_process import bearer, bots_at_rest, serving
from support.waiting import until
from tests.games.space.positions import ONLY, position

pytestmark = pytest.mark.anyio

HACKER, SLEEPER, BRAWLER = {"left": "hacking"}, {"left": "naptime"}, {"left": "brawling"}
HACK, PLANT, STOMP = (
    f"t2:play:{s}" for s in ("vulnerability-exploitation", "face-plant", "big-stomp")
)


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


async def table_of(server, *kaijus, bots=0):
    """Return a live table in that position, and its people's tickets. The last seats are bots'."""
    live, tickets = await server.lobby(len(kaijus) - bots)
    for _ in range(bots):
        await live.do(tickets[0].player_id, AddBot())
    _, revision = await live.archive.cards.pin(live.now)
    state = position(*kaijus).state
    for kaiju, wanted in zip(state.kaijus, kaijus, strict=True):
        kaiju.passive_used = "sheet" not in wanted  # The shipped sheets would offer theirs.
    match = Match(GAME, revision, state)
    await live.change(lambda table: changes.advance(table, match, []))
    return live, tickets


def pencil(server, ticket, action):
    path = f"/api/v1/tables/{ticket.code}/plan"
    return server.http.put(path, json={"action": action}, headers=bearer(ticket.token))


def played(live):
    return [line.entry.facts["skill"] for line in live.now.log if line.entry.kind == "played"]


async def test_a_script_pencils_at_the_end_and_everyone_sees_it_at_the_same_version(server):
    live, (ada, bo, _) = await table_of(server, SLEEPER, HACKER, BRAWLER)
    version, spectator = live.now.version, JsonScreen(live, None)
    assert json.loads(spectator.update())["plan"] == {"steps": []}

    for ticket, action in ((ada, PLANT), (bo, HACK), (ada, PLANT)):
        answer = (await pencil(server, ticket, action)).json()

    assert answer["version"] == version
    assert answer["plan"]["steps"] == [
        {
            "seat": 1,
            "action": HACK,
            "label": "Vulnerability Exploitation",
            "after": {"city": 0, "defenders": 0, "tokens": 0},
        },
        {
            "seat": 0,
            "action": PLANT,
            "label": "Face-Plant",
            "after": {"city": 5, "defenders": 0, "tokens": 0},
        },
    ]
    assert json.loads(spectator.update())["plan"] == answer["plan"]
    assert spectator.update() is None
    [step] = (await pencil(server, bo, None)).json()["plan"]["steps"]
    assert step["after"]["city"] == 4


async def test_only_a_seats_own_present_action_can_be_pencilled(server):
    _, (ada, _) = await table_of(server, SLEEPER, HACKER)
    _, (rival, _) = await server.game(game="duel")
    _, (early, _) = await server.lobby()

    for ticket, action in ((ada, HACK), (ada, "t0:pass"), (rival, "x"), (early, PLANT)):
        assert (await pencil(server, ticket, action)).status_code == 409
    assert (await pencil(server, replace(ada, token="wrong"), PLANT)).status_code == 401


async def test_a_pencil_goes_when_it_is_played_and_an_undo_brings_it_back(server):
    live, (ada, bo, _) = await table_of(server, SLEEPER, HACKER, BRAWLER)
    live.say(bo.player_id, PencilIn(HACK))
    await live.act(bo.player_id, HACK)
    live.say(ada.player_id, PencilIn(PLANT))
    assert live.plan.order == [0]

    await live.act(bo.player_id, live.now.actions(1)[-1].id)

    assert live.plan.order == [1, 0]


async def test_the_plan_outlasts_a_question_and_can_be_added_to_meanwhile(server):
    live, (ada, bo, cy) = await table_of(server, SLEEPER, HACKER, BRAWLER)
    live.say(bo.player_id, PencilIn("t2:play:unethical-hacking", answer=2))
    live.say(ada.player_id, PencilIn(PLANT))

    await live.act(bo.player_id, "t2:play:unethical-hacking")
    live.say(cy.player_id, PencilIn(STOMP))
    await live.act(bo.player_id, live.plan.answer_for(1).id)

    assert [step.action.id for step in live.plan.forecast.steps] == [PLANT, f"{STOMP}:overdrive"]


async def test_anyone_can_move_any_step(server):
    live, tickets = await table_of(server, SLEEPER, HACKER, BRAWLER)
    for ticket, action in zip(tickets, (PLANT, HACK, STOMP), strict=True):
        live.say(ticket.player_id, PencilIn(action))

    for moved, order in (((2, None), [2, 0, 1]), ((2, 0), [0, 2, 1]), ((0, 1), [2, 1, 0])):
        live.say(tickets[1].player_id, Reorder(*moved))
        assert live.plan.order == order
    with pytest.raises(NotNowError):
        live.say(tickets[1].player_id, Reorder(4, None))


async def test_a_suggestion_does_nothing_until_its_player_accepts_it(server):
    live, (ada, bo) = await table_of(server, SLEEPER, HACKER)

    live.say(ada.player_id, Suggest(1, HACK))
    live.say(bo.player_id, Dismiss())
    with pytest.raises(NotNowError):
        live.say(bo.player_id, Accept(HACK))
    live.say(ada.player_id, Suggest(1, HACK))
    assert live.plan.order == []
    live.say(bo.player_id, Accept(HACK))

    assert (live.plan.order, live.plan.suggestion_for(1), played(live)) == ([1], None, [])


async def test_a_proposed_turn_pencils_only_the_players_own_step_and_keeps_its_order(server):
    live, (ada, bo) = await table_of(
        server, SLEEPER | {"dial": ONLY[3]}, HACKER | {"dial": ONLY[2]}
    )

    live.say(ada.player_id, Propose((await team_turn_for(live.now, ada.player_id)).pencils))
    assert live.plan.order == [0]
    live.say(bo.player_id, Accept(HACK))

    assert live.plan.order == [1, 0]


async def test_a_page_that_says_its_pencil_again_never_overrules_a_newer_word(server):
    live, (ada, bo) = await table_of(server, SLEEPER, HACKER)
    live.say(ada.player_id, PencilAgain(PLANT, rank=2))
    live.say(bo.player_id, PencilAgain(HACK, rank=1))
    assert live.plan.order == [1, 0]

    await pencil(server, bo, None)
    live.say(bo.player_id, PencilAgain(HACK, rank=1))

    assert live.plan.order == [0]


async def test_a_bot_pencils_and_waits_until_it_is_next(server):
    live, (ada,) = await table_of(server, SLEEPER, BRAWLER | {"dial": ONLY[2]}, bots=1)
    await bots_at_rest()
    assert [step.action.id for step in live.plan.forecast.steps] == [STOMP]

    live.say(ada.player_id, PencilIn(PLANT))
    await bots_at_rest()
    assert (live.plan.order, played(live)) == ([0, 1], [])

    live.say(ada.player_id, Reorder(0, after=1))
    await bots_at_rest()
    assert (live.plan.order, played(live)) == ([0], ["big-stomp"])


async def test_a_bot_doesnt_wait_for_someone_who_has_only_a_passive_left(server):
    person, bot = BRAWLER | {"sheet": "lord-bonk"}, {"left": "bureaucracy", "dial": ONLY[2]}
    live, (ada,) = await table_of(server, person, bot, bots=1)

    await live.act(ada.player_id, STOMP)
    await bots_at_rest()

    assert (live.now.awaited_people, played(live)) == ([0], ["big-stomp", "creative-accounting"])


async def test_a_bot_that_sets_a_person_up_goes_first_and_answers_as_it_pencilled(server):
    helper = {"left": "intimidation", "dial": ONLY[2]}
    live, _ = await table_of(server, {"left": "bureaucracy", "dial": ONLY[2]}, helper, bots=1)

    await bots_at_rest()

    assert (played(live), live.now.view(None).kaijus[0].plays) == (["browbeat"], 2)


async def test_a_bot_waits_for_a_proposed_step_that_a_friend_has_yet_to_accept(server):
    live, (ada, bo) = await table_of(server, SLEEPER, HACKER, BRAWLER, bots=1)
    forecaster, state = live.plan.forecaster, live.plan.state
    pencils = [
        forecaster.pencil(state, seat, next(a for a in live.plan.intendable(seat) if a.id == id_))
        for seat, id_ in ((1, HACK), (2, STOMP), (0, PLANT))
    ]

    live.say(ada.player_id, Propose(pencils))
    await bots_at_rest()
    assert played(live) == []
    live.say(bo.player_id, Dismiss())
    await bots_at_rest()

    assert played(live) == ["big-stomp"]


async def test_a_bot_plays_what_it_is_asked_to(server):
    live, (ada,) = await table_of(server, SLEEPER, HACKER, bots=1)
    live.say(ada.player_id, Suggest(1, "t2:play:emergency-reboot"))

    await live.act(ada.player_id, PLANT)
    await bots_at_rest()

    assert played(live)[:2] == ["face-plant", "emergency-reboot"]


async def test_pencils_reach_other_servers_even_one_that_opens_the_table_later(tmp_path, postgres):
    url = postgres.new_database()
    async with serving(tmp_path, url) as one, serving(tmp_path, url) as other:
        here, (ada, bo) = await table_of(one, SLEEPER, HACKER)
        await pencil(one, ada, PLANT)
        there = await other.tables.open(ada.code)
        await until(lambda: there.plan.order == [0])

        there.say(bo.player_id, PencilIn(HACK, answer="é" * 80))
        await until(lambda: here.plan.order == [0, 1])
        await pencil(other, ada, None)
        await until(lambda: here.plan.order == [1])
    postgres.drop_database(url)
