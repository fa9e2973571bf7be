"""The lobby's choice of what to play, and the pages around a crew."""

import json
import re
from datetime import date
from html import unescape

import pytest

from app.api.guards.limits import WRONG_GUESSES
from app.engine.space.options import Options
from app.engine.space.world import of_the_day
from app.engine.tours import Progress, Visit
from app.screens.tour import records_of, tour_for
from app.store.records import Crew
from app.tables.changes import Change, call_off
from app.tables.credentials import new_secret
from app.tables.giving_up import GiveUp
from app.tables.seating import AddBot, MakeHost
from app.tables.touring import CrewVote, FoundCrew
from support.flagship import GAME, SPACE, document
from support.in_process import serving

pytestmark = pytest.mark.anyio

ME, OTHER = new_secret(), new_secret()
ATLAS, CATALOG = GAME.atlas, GAME.catalog
FIRST_CITY = CATALOG.cities[ATLAS.stops[0][0]]


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


def after(results):
    """The progress after games that were (w)on or (l)ost, each shorter than the one before."""
    progress = Progress("seed")
    for number, result in enumerate(results):
        while decision := progress.decision(ATLAS):
            progress = progress.decided(decision, decision.choices[-1])
        facts = {"code": f"GONE{number}", "day": "2030-01-02", "names": ("Ada",)}
        progress = progress.after(ATLAS, Visit(**facts, is_won=result == "w", rounds=20 - number))
    return progress


async def lobby(server, progress=None):
    """Return a lobby and its host's id. With `progress` it has a crew."""
    host = await server.tables.create("Ada", "space", browser=ME)
    live = await server.tables.open(host.code)
    if progress:
        crew = (await live.do(host.player_id, FoundCrew("Bad Eggs"))).crew.with_progress(progress)
        await live.change(lambda table: Change(table.next_version(crew=crew), saves_crew=True))
    return live, host.player_id


async def started(server):
    live, host = await lobby(server, after(""))
    await live.do(host, AddBot())
    await live.start(host)
    return live, host


def screen(server, live, player=None):
    fragments = json.loads(server.page(live, player).update()).values()
    return unescape("".join(lines[0] for lines in fragments))


async def send(server, live, player, do, **fields):
    return await server.page(live, player).handle(json.dumps({"do": do, **fields}))


async def ask(server, method, path, browser=ME, **data):
    cookie = {"Cookie": f"kaijus={browser}"}
    return await server.http.request(method, path, headers=cookie, data=data or None)


async def text(server, path, browser=ME):
    return unescape((await ask(server, "GET", path, browser)).raise_for_status().text)


def test_the_map_tells_where_the_crew_has_been_and_may_go():
    route = tour_for(Crew("id", "Eggs", after("wl")), ATLAS).route

    assert [[pin.state for pin in stop] for stop in route] == [
        ["won"],
        ["missed", "lost"],
        ["open", "open"],
        ["ahead", "ahead"],
        ["ahead"],
    ]


def test_the_records_count_only_wins_and_finished_tours():
    records = records_of(after("wwwww" + "wwlww" + "wlll"))

    assert (records.tours_finished, records.highest_alert) == (2, 1)
    assert records.fastest_win.code == "GONE10"
    assert [records.wins[stop[-1]] for stop in ATLAS.stops] == [3, 2, 1, 2, 2]


async def test_the_host_picks_any_city_and_the_tv_has_its_briefing_and_the_alerts_rules(server):
    live, host = await lobby(server, after(""))
    assert FIRST_CITY.name in await send(server, live, host, "cities")

    await send(server, live, host, "outing", city=ATLAS.stops[0][0], alert=2, box="big")

    tv, alerts = screen(server, live), [CATALOG.traits[a.id] for a in CATALOG.cards.alerts]
    assert live.now.crew is None
    assert all(line in tv for line in (FIRST_CITY.rule, FIRST_CITY.complaint, FIRST_CITY.orders))
    assert [alert.name in tv for alert in alerts[:3]] == [True, True, False]

    await send(server, live, host, "outing")

    assert live.now.options == Options()
    assert 'class="marquee' in screen(server, live)


async def test_the_daily_city_shows_its_twist_and_offers_nothing_that_it_overrides(server):
    live, host = await lobby(server)
    await send(server, live, host, "character", character=next(iter(CATALOG.sheets)))

    await send(server, live, host, "outing", is_daily=True)

    day, phone = of_the_day(CATALOG, live.now.options), screen(server, live, host)
    assert day.daily == date.today().isoformat()
    assert all(CATALOG.traits[trait].text in phone for trait in (*day.mutations, *day.scars))
    assert "Difficulty" not in phone
    assert "Choose a kaiju" not in phone
    assert live.now.host.character is None


async def test_cards_with_no_cities_offer_none_of_it(server):
    live, host = await lobby(server)
    game = SPACE.with_cards(document() | {"cities": []})
    await live.change(lambda table: Change(table.next_version(to_deal=game)))

    assert "World Tour" not in screen(server, live, host)
    assert "no cities" in await send(server, live, host, "outing", is_daily=True)
    assert await send(server, live, host, "crews") is None


async def test_only_the_host_is_offered_crews_and_only_their_own(server):
    earlier, founder = await lobby(server, after(""))
    await send(server, earlier, founder, "rename_crew", name="Good Eggs")
    live, (host, _) = await server.lobby()
    assert "Good Eggs" not in await send(server, live, host.player_id, "crews")

    member = await live.join("Cy", ME)

    assert "Good Eggs" not in await send(server, live, host.player_id, "crews")
    assert await send(server, live, member.player_id, "crews") is None
    assert "Only the host" in await send(server, live, member.player_id, "outing")
    await live.do(host.player_id, MakeHost(member.player_id))
    assert "Good Eggs" in await send(server, live, member.player_id, "crews")


async def test_every_screen_shows_the_new_cards_and_the_votes_but_only_seats_can_vote(server):
    live, host = await lobby(server, progress := after("w"))
    friend, guest = await live.join("Bo"), await live.join_audience("Di", wants_seat=False)
    vote = CrewVote(progress.offer[1])
    await live.change(lambda table: vote.propose(table, friend.player_id, online={host}))

    for viewer in (host, guest.player_id, None):
        shown = screen(server, live, viewer)
        offers = re.findall(r'<li id="offer-.*?</li>', shown, re.DOTALL)

        assert CATALOG.names[progress.cards[0]] in shown
        assert [">Bo<" in offer for offer in offers] == [False, True, False]
        assert ("crew_vote" in shown) == (viewer == host)
        assert "Start the game" not in shown


@pytest.mark.parametrize(
    ("results", "news"),
    [
        ("l", "New scar"),
        ("ll", "One more loss ends the tour"),
        ("lll", "third loss"),
        ("wwwww", "Alert level 1 is open"),
    ],
)
async def test_the_lobby_tells_what_the_last_game_did(server, results, news):
    live, host = await lobby(server, after(results))

    assert news in screen(server, live)
    assert news in screen(server, live, host)


async def test_giving_up_is_called_a_loss_and_leads_only_to_the_lobby(server):
    live, host = await started(server)
    playing = screen(server, live, host)
    assert "It counts as a loss" in playing
    assert '"restart"' not in playing

    await live.do(host, GiveUp())

    ending = screen(server, live, host)
    assert f"{FIRST_CITY.name} holds out!" in ending
    assert re.findall(r'"next_game","lobby":(\w+)', ending) == ["true"]


async def test_one_tap_founds_a_crew_which_the_home_page_then_lists(server):
    answer = await ask(server, "POST", "/crews", name="Ada")

    crew = (await server.tables.open(answer.headers["location"][3:].partition("?")[0])).now.crew
    assert f"Carry on: {crew.name}" in await text(server, "/")
    assert crew.id not in await text(server, "/", OTHER)


async def test_carrying_on_returns_to_an_unfinished_game_only_with_a_seat_in_it(server):
    live, _ = await started(server)
    path = f"/crews/{live.now.crew.id}"
    await ask(server, "GET", re.search(rf"{path}/key/[\w-]+", await text(server, path))[0], OTHER)

    mine, theirs = [
        await ask(server, "POST", f"{path}/play", who, name="Bo") for who in (ME, OTHER)
    ]

    assert mine.headers["location"] == f"/t/{live.now.code}"
    assert "unfinished at another table" in await text(server, theirs.headers["location"], OTHER)


async def test_a_crew_is_closed_to_strangers_and_to_a_browser_that_forgot_it(server):
    live, _ = await lobby(server, after("w"))
    path = f"/crews/{live.now.crew.id}"
    link = re.search(rf"{path}/key/[\w-]+", await text(server, path))[0]
    assert CATALOG.names[live.now.crew.progress.cards[0]] in await text(server, f"{path}/box")
    for page in (path, f"{path}/box", f"{path}/games/0"):
        assert (await ask(server, "GET", page, OTHER)).status_code == 404

    await ask(server, "POST", f"{path}/forget")

    assert [(await ask(server, "GET", page)).status_code for page in (path, link)] == [404, 404]


async def test_a_wrong_link_counts_as_a_wrong_guess(tmp_path):
    async with serving(tmp_path, rate_limits=True) as server:
        for _ in range(WRONG_GUESSES.maximum - 1):
            server.services.limits.wrong_guesses.spend("127.0.0.1")

        answers = [await server.http.get("/crews/abc/key/wrong") for _ in range(2)]

        assert [answer.status_code for answer in answers] == [404, 429]


async def test_the_scrapbook_keeps_the_facts_of_a_deleted_table(server):
    live, host = await started(server)
    await live.do(host, GiveUp())
    path = f"/crews/{live.now.crew.id}"
    assert f"/t/{live.now.code}/replay" in await text(server, f"{path}/games/0")

    await server.tables.delete(live.now.code)

    assert await text(server, f"{path}/games/0") == ""
    assert "Lost in round 1" in await text(server, path)
    assert (await ask(server, "GET", f"{path}/games/1")).status_code == 404


async def test_the_daily_city_is_named_on_the_home_page_and_ranked_under_its_date(server):
    code = (
        (await ask(server, "POST", "/daily", name="Ada")).headers["location"][3:].partition("?")[0]
    )
    live = await server.tables.open(code)
    await live.change(call_off)
    city = CATALOG.cities[live.now.view(None).location].name

    ranking = (await text(server, "/games")).partition(f"Daily {date.today()}")[2]

    assert city in ranking.partition("</ol>")[0]
    assert f"Today it is {city}" in await text(server, "/")
