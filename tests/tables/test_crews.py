"""A crew at tables: who may bring it, its votes, and which games count."""

from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import text

from app.store import crew_queries
from app.tables import changes, seating
from app.tables.errors import (
    BadInputError,
    NoSuchTableError,
    NotHostError,
    NotNowError,
    UnavailableError,
)
from app.tables.giving_up import GiveUp
from app.tables.seating import AddBot, MakeHost, SetTimer
from app.tables.touring import CloseCrewVote, CrewVote, FoundCrew, RenameCrew, decision_of
from support.waiting import until
from tests.tables.crews import (
    QUICK_CARDS,
    lobby_with,
    new_crew,
    new_lobby,
    results,
    started,
    winning_move,
)

pytestmark = pytest.mark.anyio

CITIES = [city["id"] for city in QUICK_CARDS["cities"]]


@pytest.fixture
def tables(boot):
    return boot(space_cards=QUICK_CARDS, keep_days=30)


@contextmanager
def everyone_online(live):
    with ExitStack() as screens:
        for player in live.now.people:
            screens.enter_context(live.watchers.watch(player.id))
        yield [player.id for player in live.now.people]


async def lobby_after_a_win(tables):
    live = await started(await new_crew(tables))
    await live.act(*winning_move(live))
    return await tables.open(await live.rematch(live.now.host.id, to_lobby=True))


async def test_a_crew_is_founded_by_the_host_and_brought_along_by_a_member_who_hosts(tables):
    first = await new_lobby(tables)
    ada, bo = (player.id for player in first.now.players)
    with pytest.raises(NotHostError):
        await first.do(bo, FoundCrew("Mine"))
    with pytest.raises(BadInputError):
        await first.do(ada, FoundCrew(" "))
    crew = (await first.do(ada, FoundCrew("The Stompers"))).crew

    other = await new_lobby(tables, "Cy", None)
    member = await other.join("Bo", browser="Bo")
    with pytest.raises(NotNowError, match="Let one of its members host"):
        await other.choose_crew(other.now.host.id, crew.id)
    await other.do(other.now.host.id, MakeHost(member.player_id))
    await other.choose_crew(member.player_id, crew.id)
    await other.do(member.player_id, RenameCrew("The Stompers"))
    assert await tables.crews.of_browser("Cy") == []
    await started(other)

    assert other.now.match.state.location == CITIES[0]
    assert [held.name for held in await tables.crews.of_browser("Cy")] == ["The Stompers"]


async def test_start_waits_for_the_votes_and_deals_what_they_chose(tables):
    live = await lobby_after_a_win(tables)
    mutations = decision_of(live.now).choices

    with everyone_online(live) as (ada, bo):
        with pytest.raises(NotNowError, match="vote on its mutation"):
            await live.start(ada)
        await live.do(ada, CrewVote(mutations[0]))
        await live.do(ada, CrewVote(mutations[1]))
        assert (await live.archive.load(live.now.code)).players[0].vote == mutations[1]
        await live.do(bo, CrewVote(mutations[1]))

        with pytest.raises(NotNowError, match="settled already"):
            await live.do(bo, CrewVote(mutations[0]))
        with pytest.raises(NotNowError, match="vote on its city"):
            await live.start(ada)
        await live.do(bo, CrewVote(CITIES[2]))
        with pytest.raises(NotHostError):
            await live.do(bo, CloseCrewVote())
        await live.do(ada, CloseCrewVote())
    state = (await live.start(ada)).match.state

    assert (state.location, state.traits) == (CITIES[2], (mutations[1],))


async def test_a_tie_is_drawn_among_the_leaders_alone(tables):
    live = await lobby_after_a_win(tables)
    _, *tied = decision_of(live.now).choices

    with everyone_online(live) as (ada, bo):
        table = await live.do(ada, CrewVote(tied[0]))
    proposals = (CrewVote(tied[1]).propose(table, bo, {ada, bo}) for _ in range(60))

    assert {each.table.crew.progress.mutations[0] for each in proposals} == set(tied)


async def test_a_vote_that_another_table_has_overtaken_is_not_counted_in_the_next(tables):
    live = await lobby_after_a_win(tables)
    other = await lobby_with(tables, live.now.crew)

    with everyone_online(live) as (ada, bo):
        await live.do(ada, CrewVote(decision_of(live.now).choices[0]))
        await other.do(other.now.host.id, CloseCrewVote())
        await live.reload()
        await live.do(bo, CrewVote(CITIES[1]))

    assert decision_of(live.now).kind == "city"


async def test_the_last_move_and_the_progress_are_stored_together_and_once(tables, monkeypatch):
    live = await started(await new_crew(tables))
    move = winning_move(live)

    with monkeypatch.context() as patch:
        patch.setattr(
            crew_queries, "save", lambda db, *_: db.execute(text("SELECT no_such_column"))
        )
        with pytest.raises(UnavailableError):
            await live.act(*move, key="last")
    assert (await live.archive.load(live.now.code)).status == live.now.status == "playing"
    assert await results(tables) == []

    for _ in range(2):
        assert (await live.act(*move, key="last")).status == "won"
    await live.do(move[0], seating.Rename("Adele"))
    assert await results(tables) == [True]


async def test_a_bot_s_last_move_counts(tables):
    live = await new_crew(tables, guest=None)
    await live.do(live.now.host.id, AddBot())
    await started(live)

    with suppress(NotNowError):  # The bot may not have waited.
        await live.act(live.now.host.id, "t2:pass")
    await until(lambda: live.now.status != "playing")

    assert await results(tables) == [True]


async def test_the_timer_s_last_move_counts(tables, monkeypatch):
    monkeypatch.setattr(seating, "TIMER_SECONDS", (0.01,))
    live = await new_crew(tables)
    await live.do(live.now.host.id, SetTimer(0.01))

    with everyone_online(await started(live)):
        await until(lambda: live.now.status != "playing")

    assert await results(tables) == [False]


async def test_of_two_tables_with_one_crew_the_later_deal_counts(tables):
    earlier = await new_crew(tables)
    later = await lobby_with(tables, earlier.now.crew)
    await started(earlier)
    await started(later)

    await earlier.act(*winning_move(earlier))
    assert await results(tables) == []
    await later.do(later.now.host.id, GiveUp())
    assert await results(tables) == [False]


async def test_a_lobby_that_is_behind_its_crew_can_t_play_a_city_again(tables):
    live = await new_crew(tables)
    behind = await lobby_with(tables, live.now.crew)
    await (await started(live)).act(*winning_move(live))

    with pytest.raises(NotNowError, match="vote on its mutation"):
        await started(behind)


async def test_neither_the_admin_s_ending_nor_a_plain_rematch_counts(tables):
    live = await started(await new_crew(tables))

    await live.change(changes.call_off)
    again = await tables.open(await live.rematch(live.now.host.id))
    await again.act(*winning_move(again))

    assert await results(tables) == []
    lobby = await tables.open(await again.rematch(again.now.host.id, to_lobby=True))
    await lobby.choose_crew(lobby.now.host.id, live.now.crew.id)
    await (await started(lobby)).act(*winning_move(lobby))
    assert [visit.city for visit in lobby.now.crew.progress.visits] == CITIES[:1]


async def test_a_private_link_shares_a_crew_until_its_maker_forgets_it(tables):
    crews, crew = tables.crews, (await new_crew(tables)).now.crew
    with pytest.raises(NoSuchTableError):
        await crews.link_token(crew.id, "a stranger")
    with pytest.raises(NoSuchTableError):
        await crews.claim(crew.id, "a wrong token", "a stranger")

    with pytest.raises(NoSuchTableError):  # A seat's link is stored like a member's browser.
        await crews.claim(crew.id, "Bo", "a stranger")

    token = await crews.link_token(crew.id, "Ada")
    assert await crews.claim(crew.id, token, "a tablet") == crew
    await crews.forget(crew.id, "Ada")

    assert [await crews.of_browser(b) for b in ("Ada", "Bo", "a tablet")] == [[], [crew], [crew]]
    with pytest.raises(NoSuchTableError):
        await crews.claim(crew.id, token, "a stranger")


async def test_only_the_games_in_a_crew_s_scrapbook_outlive_the_days_to_keep(tables):
    won = await started(await new_crew(tables))
    await won.act(*winning_move(won))
    unfinished = await tables.open(await won.rematch(won.now.host.id))

    await tables.sweep(datetime.now(UTC) + timedelta(days=31))

    assert (won.is_deleted, unfinished.is_deleted) == (False, True)
    assert await results(tables) == [True]

    for member in ("Ada", "Bo"):
        await tables.crews.forget(won.now.crew.id, member)
    await tables.sweep(datetime.now(UTC) + timedelta(days=31))
    assert won.is_deleted
