"""A browser's best scores, on its list of games and in an ending."""

import re
import time
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from app.engine.title import Game
from app.tables import changes
from app.tables.credentials import new_secret
from support.admin_client import own_set
from support.in_process import serving

pytestmark = pytest.mark.anyio

ME, OTHER = new_secret(), new_secret()


@pytest.fixture
async def server(tmp_path, database_url):
    async with serving(tmp_path, database_url) as server:
        yield server


async def finish(server, score, game="kday", browser=ME, card_set=None, **options):
    """Return the code of a game that has ended with this score."""
    host = await server.tables.create("Gloop", game, options, browser)
    live, true_outcome = await server.tables.open(host.code), Game.outcome
    if card_set:
        await live.choose_cards(host.player_id, card_set)
    await live.start(host.player_id)

    def outcome(rules, state):
        return (found := true_outcome(rules, state)) and replace(found, score=score)

    with patch.object(Game, "outcome", outcome):
        await live.change(changes.call_off)
    return host.code


async def get(server, path, browser=ME):
    answer = await server.http.get(path, headers={"Cookie": f"kaijus={browser}"})
    return answer.raise_for_status().text


async def rankings(server):
    """The scores on the list of games, by their heading."""
    section = (await get(server, "/games")).partition('id="best-scores"')[2].split("</section>")[0]
    return {
        " ".join(re.sub("<.*?>", "", heading).split()): list(map(int, re.findall(r"<b>(\d+)", ol)))
        for heading, ol in re.findall(r"<h3>(.*?)</h3>(.*?)</ol>", section, re.DOTALL)
    }


async def test_each_game_lists_this_browsers_five_best_and_its_latest_daily_challenge(server):
    for score in (30, 200, 10):
        await finish(server, score)
    for score, day in [(150, "9999-12-31"), (20, "2030-01-02"), (90, "2030-01-02")]:
        await finish(server, score, daily=day)
    await finish(server, 0, "kday-pacific")
    await finish(server, 999, browser=OTHER)
    await server.tables.create("Gloop", "kday-pacific", browser=ME)

    assert await rankings(server) == {
        "K-Day": [200, 150, 90, 30, 20],
        "K-Day Daily 2030-01-02": [90, 20],
        "K-Day: Pacific": [0],
    }


async def test_a_score_says_when_it_was_not_made_on_normal(server):
    await finish(server, 30, difficulty="easy")
    await finish(server, 20)

    assert re.findall('"chip">(Easy|Normal)', await get(server, "/games")) == ["Easy"]


async def test_the_earlier_of_equal_scores_ranks_first_even_after_a_rematch(server):
    codes = [await finish(server, 40) for _ in range(3)]
    last = await server.tables.open(codes[-1])

    await last.rematch(last.now.players[0].id)

    best = await server.tables.best_scores(ME, "kday")
    assert [(table.code, table.score) for table in best] == [(code, 40) for code in codes]


async def test_an_ending_shows_the_best_scores_to_its_player_alone(server):
    await finish(server, 1234)
    await finish(server, 4321, browser=OTHER)
    path = f"/t/{await finish(server, 7)}/recap"

    mine, watched = await get(server, path), await get(server, path, OTHER)

    assert ">1234<" in mine
    assert "This game" in mine
    assert ">1234<" not in watched
    assert ">4321<" not in mine + watched


async def test_a_game_with_the_admins_cards_is_not_ranked(server):
    library = server.services.library
    draft = await own_set(server, "House cards", "kday")
    await library.publish(draft, draft.playable(), "As it came")
    await finish(server, 1234)

    code = await finish(server, 4321, card_set=draft.id)

    assert await rankings(server) == {"K-Day": [1234]}
    assert "Score 4321" in await get(server, "/games")
    assert ">1234<" not in await get(server, f"/t/{code}/recap")


@pytest.fixture
def far_from_utc(monkeypatch):
    """A zone in which the date is not UTC's just now."""
    with monkeypatch.context() as patched:
        patched.setenv("TZ", "FAR+12" if datetime.now(UTC).hour < 11 else "FAR-14")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.usefixtures("far_from_utc")
async def test_a_score_is_dated_as_the_daily_challenge_is(server):
    await finish(server, 10)
    code = await finish(server, 20)

    page = await server.http.get(f"/t/{code}/recap", headers={"Cookie": f"kaijus={ME}"})

    assert f">{date.today()}</time>" in page.text


async def test_a_rematch_of_yesterdays_challenge_deals_todays(server):
    yesterday = date.today() - timedelta(days=1)
    live = await server.tables.open(await finish(server, 10, daily=yesterday.isoformat()))

    rematch = await server.tables.open(await live.rematch(live.now.host.id))

    assert str(rematch.now.options.daily) == date.today().isoformat()
