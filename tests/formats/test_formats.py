"""A database that a release wrote must open in every later one.

Folder N has one from migration N: `kaijus.db.gz`, and `tables.json` to say what is in it. Never
regenerate a file. test_games.py does the same for each game's saves and card sets.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import msgspec
import pytest
from markupsafe import Markup

from app.contents import ContentReader
from app.games import TITLES
from app.store import schema
from app.store.location import locate
from app.store.postgres_restore import restore_into_postgres
from app.tables.errors import NoSuchTableError
from app.tables.history import History
from app.tables.table import FINISHED
from scripts.database_fixture import (
    CREW_BROWSER,
    DAILY_DATE,
    SOLO_BROWSER,
    facts_of,
    is_fighting,
    is_rolling,
    tallies_of,
)
from support.admin_client import log_in
from support.in_process import bearer, bots_at_rest, play_on, serving
from support.live_server import ADMIN_PASSWORD

HERE = Path(__file__).parent
DATABASES = sorted(HERE.glob("*/kaijus.db.gz"), key=lambda path: int(path.parent.name))
PLAYED_OUT = (DATABASES[0], HERE / "5" / "kaijus.db.gz", DATABASES[-1])
"""The oldest, the released and the newest. The others hold saves of the same formats."""


def unpack(packed, to):
    to.parent.mkdir(parents=True, exist_ok=True)
    to.write_bytes(gzip.decompress(packed.read_bytes()))
    return to


async def check_recap(server, table, promised):
    """It is read from the stored log by the names of kinds and facts, so a rename empties it."""
    page = (await server.http.get(f"/t/{table.code}/recap")).raise_for_status()
    shown, names = Markup(page.text).striptags(), table.match.game.catalog.names

    assert sum(points for *_, points in promised["feats"]) == table.match.outcome.score
    for card, day, points in promised["feats"]:
        assert f"{names[card]} day {day} {points:+}" in shown
    totals = "Battles{battles} Health lost{health_lost} Steps{steps}".format(**promised)
    assert shown.endswith(totals)


async def check_that_the_tour_goes_on(server, live):
    before = live.now.crew
    assert live.now.match.state.boss_health

    await play_on(live, Random(0))

    crew = await server.tables.crews.open(before.id, CREW_BROWSER)
    assert crew.progress.visits[:-1] == before.progress.visits
    assert crew.progress.visits[-1].code == live.now.code


def test_every_migration_has_a_database_that_it_wrote(tmp_path):
    for revision in schema.known_revisions():
        fixture = HERE / str(int(revision)) / "kaijus.db.gz"
        assert fixture.exists(), "Run python -m scripts.database_fixture, and commit what it makes."
        with closing(sqlite3.connect(unpack(fixture, tmp_path / revision))) as db:
            assert schema.revision_of(db) == revision


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("fixture", "on_postgres"),
    [
        *(pytest.param(each, False, id=f"sqlite-{each.parent.name}") for each in DATABASES),
        # A backup is migrated as SQLite before it is copied, so the newest is enough.
        pytest.param(DATABASES[-1], True, id="postgres"),
    ],
)
async def test_an_old_database_opens_whole_and_its_paused_games_can_be_finished(
    fixture, tmp_path, on_postgres, request
):
    tables = json.loads(fixture.with_name("tables.json").read_text())
    with closing(sqlite3.connect(unpack(fixture, tmp_path / "kaijus.db"))) as db:
        logs = db.execute("SELECT code, log FROM versions WHERE log NOT NULL ORDER BY version")
        told = [(code, entry["text"]) for code, log in logs for entry in json.loads(log)]
    url = request.getfixturevalue("postgres_url") if on_postgres else None
    if url:
        restore_into_postgres(
            tmp_path / "kaijus.db", locate(tmp_path, url), tmp_path, ContentReader(TITLES)
        )

    async with serving(tmp_path, url) as server:
        for name, promised in tables.items():
            code, tokens = promised.pop("code"), promised.pop("tokens")
            recap, tallies = promised.pop("recap", None), promised.pop("tallies", None)
            live = await server.tables.open(code)
            assert promised.items() <= facts_of(live.now).items()
            assert name != "mid-card" or live.now.view(None).question.kind == "vote"
            assert not name.endswith("mid-roll") or is_rolling(live.now)
            assert not name.endswith("mid-fight") or is_fighting(live.now)
            if name.startswith("a crew"):
                assert live.now.crew in await server.tables.crews.of_browser(CREW_BROWSER)
            if name == "a crew at a boss":
                await check_that_the_tour_goes_on(server, live)
            if tallies:
                for then, now in zip(tallies, await tallies_of(server, live), strict=True):
                    assert then.items() <= now.items()
            if name.endswith("scored"):
                best = await server.tables.best_scores(SOLO_BROWSER, promised["game"], DAILY_DATE)
                assert [(table.code, table.score) for table in best] == [(code, promised["points"])]
                await check_recap(server, live.now, recap)
            for seat, token in enumerate(tokens):
                answer = await server.http.get(f"/api/v1/tables/{code}", headers=bearer(token))
                assert answer.json()["seat"] == seat
            (await server.http.get(f"/t/{code}/tv", follow_redirects=True)).raise_for_status()
            if live.now.match and not on_postgres and fixture in PLAYED_OUT:
                await bots_at_rest()
                assert (await play_on(live, Random(0))).status in FINISHED
                (await server.http.get(f"/t/{code}/replay")).raise_for_status()
                (await server.http.get(f"/t/{code}/recap")).raise_for_status()
                replay = [e.text for m in (await History.of(live)).moves for e in m.log]
                past = [text for where, text in told if where == code]
                assert replay[: len(past)] == past


@pytest.mark.anyio
async def test_an_old_workshop_keeps_its_password_drafts_and_revisions(tmp_path):
    unpack(HERE / "3" / "kaijus.db.gz", tmp_path / "kaijus.db")

    async with serving(tmp_path) as server:
        library = server.services.library
        (summary,) = await library.sets()
        draft = await library.open(summary.id)
        published = await library.parent_cards(draft)

        assert await server.services.access.log_in(ADMIN_PASSWORD)
    assert (draft.name, [p.note for p in draft.publications]) == ("House cards", ["As it came"])
    assert [card.id for card in published if card not in draft.cards] == ["goliath-alpha"]


@pytest.mark.anyio
async def test_an_old_lab_run_opens_whole(tmp_path):
    with closing(
        sqlite3.connect(unpack(HERE / "3" / "kaijus.db.gz", tmp_path / "kaijus.db"))
    ) as db:
        ((set_id, report),) = db.execute("SELECT set_id, report FROM lab_runs")

    async with serving(tmp_path) as server:
        await log_in(server)
        run = await server.services.lab.latest(await server.services.library.open(set_id))
        page = await server.http.get(f"/admin/sets/{set_id}/lab")

    assert json.loads(msgspec.json.encode(run)) == json.loads(report)
    assert (run.status, run.findings.total.pairs) == ("finished", 32)
    assert [(card.id, card.change) for card in run.findings.changed] == [
        ("goliath-alpha", "removed")
    ]
    assert "Cards that differ from revision 1" in page.text
    assert ">Removed<" in page.text
    assert "Met in play" in page.text


@pytest.mark.anyio
async def test_an_old_sandbox_still_expires_and_an_old_called_off_game_stays_lost(tmp_path):
    unpack(HERE / "3" / "kaijus.db.gz", tmp_path / "kaijus.db")
    tables = json.loads((HERE / "3" / "tables.json").read_text())

    async with serving(tmp_path) as server:
        await server.tables.sweep(datetime.max.replace(tzinfo=UTC))

        with pytest.raises(NoSuchTableError):
            await server.tables.open(tables["sandbox"]["code"])
        called_off = (await server.tables.open(tables["called off"]["code"])).now
    assert (called_off.status, called_off.undo) == ("lost", None)


@pytest.mark.anyio
async def test_released_tables_open_as_nights_of_their_own_and_know_their_winners(tmp_path):
    unpack(HERE / "5" / "kaijus.db.gz", tmp_path / "kaijus.db")
    tables = json.loads((HERE / "5" / "tables.json").read_text())

    async with serving(tmp_path) as server:
        for name in ("duel decided", "clash decided"):
            code, token = tables[name]["code"], tables[name]["tokens"][0]
            live = await server.tables.open(code)
            await live.claim(token, name)
            [listed] = await server.tables.of_browser(name, FINISHED)
            assert listed.winner == tables[name]["winner"] is not None

            await live.join_audience("Latecomer", wants_seat=False)
            lobby = await server.tables.open(await live.rematch(live.now.host.id, to_lobby=True))
            assert [result.code for result in lobby.now.room.results] == [code]
            assert [guest.name for guest in lobby.now.room.guests] == ["Latecomer"]
