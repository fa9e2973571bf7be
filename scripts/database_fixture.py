"""Makes the newest migration's fixture in tests/formats: ``python -m scripts.database_fixture``."""

import asyncio
import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import msgspec

from app.cardsets.drafts import Draft
from app.cardsets.lab import runner
from app.store.records import Crew
from app.store.schema import known_revisions
from app.tables import changes
from app.tables.chat import Say
from app.tables.credentials import Ticket, new_secret
from app.tables.giving_up import GiveUp
from app.tables.handover import Approve
from app.tables.history import History
from app.tables.live import LiveTable
from app.tables.lobby import ChooseCharacter, characters
from app.tables.moderation import Mute
from app.tables.seating import AddBot, HandToBot, MakeHost, SetLocked, SetTimer
from app.tables.table import Table
from app.tables.touring import CloseCrewVote, CrewVote, FoundCrew, decision_of
from support.admin_client import own_set, tryout_of
from support.in_process import Server, bots_at_rest, play_on, serving
from support.live_server import ADMIN_PASSWORD
from support.photos import WHOLE, photo

FORMATS = Path(__file__).parent.parent / "tests" / "formats"
LAB_GAMES = 8
"""At each table size: enough for some cards to have a win shift."""
SOLO_BROWSER = "the browser that played alone"
CREW_BROWSER = "the browser that went on tour"
DAILY_DATE = "2030-01-02"
POSITIONS = {
    "space": lambda view: {"damage": view and [kaiju.damage for kaiju in view.kaijus]},
    "kday": lambda view: {"day": view.day, "points": view.points, "space": view.space},
    "duel": lambda view: {"turn": view.turn, "spaces": [piece.space for piece in view.pieces]},
    "clash": lambda view: {"round": view.round, "energy": [each.energy for each in view.monsters]},
}
"""By folder, enough of a view to tell that its state was read rightly."""


def facts_of(table: Table) -> dict[str, object]:
    """What later releases must find again. Keys may be added, but never changed."""
    outcome = table.match and table.match.outcome
    return {
        "game": table.title.id,
        "options": table.options.model_dump(mode="json", exclude_defaults=True),
        "version": table.version,
        "status": table.status,
        "winner": outcome and outcome.winner,
        **POSITIONS[table.title.folder](table.view(None)),
        "names": [player.name for player in table.players],
        "bots": [seat for seat, player in enumerate(table.players) if player.bot],
        "browsers": [len(player.browser_hashes) for player in table.players],
        "host": table.seat_of(table.host.id),
        "asked_for": [table.seat_of(asker.wants) for asker in table.askers],
        "displaced_from": [table.seat_of(player.successor) for player in table.displaced],
        "absent_hosts": len(table.absent_hosts),
        "locked": table.locked,
        "timer": table.timer,
        "rematch": table.rematch,
        "card_set": table.card_set and table.card_set.name,
        "sandbox": table.is_sandbox,
        "guests": [[g.name, g.wants_seat, table.room.is_muted(g)] for g in table.room.guests],
        "messages": [[message.name, message.text] for message in table.room.messages],
        "results": [[result.game, result.status, result.gave_up] for result in table.room.results],
        "characters": [player.character and player.character.id for player in table.players],
        "votes": [player.vote for player in table.players],
        "crew": table.crew and crew_facts(table.crew),
        "boss_health": boss_health(table),
    }


def crew_facts(crew: Crew) -> dict[str, object]:
    progress = crew.progress
    return {
        "name": crew.name,
        "visits": [[v.code, v.city, v.is_won, len(v.cards), v.scar] for v in progress.visits],
        "standing": [progress.tour, progress.alert, progress.stop, progress.city, progress.losses],
        "cards": [*progress.cards, *progress.mutations, *progress.scars, *progress.offer],
        "playing": progress.playing,
    }


def boss_health(table: Table) -> int | None:
    return table.match.state.boss_health if table.match and table.title.id == "space" else None


async def recap_of(server: Server, live: LiveTable) -> dict[str, object]:
    """What the ending of a K-Day game must still tell."""
    recap = (await History.of(live)).recap()
    return {
        "feats": [[feat.card, feat.day, feat.points] for feat in recap.feats],
        "battles": recap.battles,
        "health_lost": recap.health_lost,
        "steps": recap.spaces_travelled,
    }


def is_voting(table: Table) -> bool:
    question = table.view(None).question
    return question is not None and question.kind == "vote"


def is_rolling(table: Table) -> bool:
    view = table.view(None)
    return table.status == "playing" and view.day > 2 and view.roll is not None


def is_fighting(table: Table) -> bool:
    view = table.view(None)
    return bool(view.combat if table.title.id == "duel" else view.attack)


async def tallies_of(server: Server, live: LiveTable) -> list[dict[str, object]]:
    """What the ending of a head-to-head game must still tell."""
    recap = (await History.of(live)).recap()
    return msgspec.json.decode(msgspec.json.encode(recap.tallies))


async def play_tables(server: Server, draft: Draft) -> dict[str, tuple[LiveTable, list[Ticket]]]:
    rng = Random(0)

    lobby, (ada, _) = waiting = await server.lobby(2)
    await lobby.claim(ada.token, new_secret())
    await lobby.do(ada.player_id, AddBot())
    await lobby.do(ada.player_id, SetLocked(True))

    while True:  # Not every game has a vote.
        paused = await server.game(3)
        if is_voting(await play_on(paused[0], rng, until=is_voting)):
            break
        await server.tables.delete(paused[0].now.code)

    over, (ada, _) = finished = await server.game(2)
    await play_on(over, rng)
    await over.rematch(ada.player_id)

    live, (ada, bo, cy) = rearranged = await server.game(3)
    await live.do(ada.player_id, SetTimer(300))
    await live.do(ada.player_id, MakeHost(bo.player_id))
    await live.do(cy.player_id, HandToBot(cy.player_id))
    await live.ask_for_seat(ada.player_id, new_secret())
    await bots_at_rest()

    live, (ada, bo) = await server.game(2)
    await live.do(bo.player_id, Approve(await live.ask_for_seat(ada.player_id, new_secret())))
    displaced = live, []

    live, (ada, _) = own_cards = await server.lobby(2)
    await live.choose_cards(ada.player_id, draft.id)
    await live.start(ada.player_id)

    tester = await server.tables.create_sandbox(tryout_of(draft), new_secret())
    sandbox = await server.tables.open(tester.code), [tester]

    live, _ = called_off = await server.game(2)
    await live.change(changes.call_off)
    await bots_at_rest()

    return {
        "lobby": waiting,
        "mid-card": paused,
        "finished": finished,
        "rearranged": rearranged,
        "displaced": displaced,
        "own cards": own_cards,
        "sandbox": sandbox,
        "called off": called_off,
    }


async def play_a_night(server: Server) -> dict[str, tuple[LiveTable, list[Ticket]]]:
    first, (ada, bo) = await server.lobby(2)
    await first.do(bo.player_id, ChooseCharacter(characters(first.now)[0].id))
    await first.start(ada.player_id)
    cy, di = [await first.join_audience(name, wants_seat=name == "Cy") for name in ("Cy", "Di")]
    await first.do(di.player_id, Say("Boo! 👻"))
    await first.do(ada.player_id, Mute(di.player_id, True))
    await first.do(ada.player_id, GiveUp())
    lobby = await server.tables.open(await first.rematch(ada.player_id, to_lobby=True))
    return {"given up": (first, [ada, bo]), "second of a night": (lobby, [ada, bo, cy])}


async def go_on_tour(server: Server) -> dict[str, tuple[LiveTable, list[Ticket]]]:
    """A crew has won a city and lost one, and faces the boss of a third. Another is voting."""

    async def set_out(name: str) -> tuple[LiveTable, list[Ticket]]:
        live, tickets = await server.lobby(3, tokens_needed=1)
        await live.claim(tickets[0].token, CREW_BROWSER)
        await live.do(live.now.host.id, FoundCrew(name))
        await live.start(live.now.host.id)
        assert (await play_on(live, Random(0))).status == "won"
        return live, tickets

    async def lobby_after(ended: LiveTable) -> LiveTable:
        return await server.tables.open(await ended.rematch(ended.now.host.id, to_lobby=True))

    async def city_after(ended: LiveTable) -> LiveTable:
        live = await lobby_after(ended)
        while decision_of(live.now):
            await live.do(live.now.host.id, CloseCrewVote())
        await live.set_options(live.now.host.id, {"tokens_needed": 3})
        await live.start(live.now.host.id)
        return live

    won, tickets = await set_out("The Stompers")
    lost = await city_after(won)
    await lost.do(lost.now.host.id, GiveUp())
    paused = await city_after(lost)
    assert boss_health(await play_on(paused, Random(0), until=boss_health))
    await won.reload()

    other, voters = await set_out("The Ditherers")
    voting = await lobby_after(other)
    with voting.watchers.watch(voting.now.players[1].id):
        await voting.do(voting.now.host.id, CrewVote(decision_of(voting.now).choices[0]))
    return {
        "a crew's win": (won, tickets),
        "a crew at a boss": (paused, tickets),
        "a crew voting": (voting, voters),
    }


async def play_alone(server: Server) -> dict[str, tuple[LiveTable, list[Ticket]]]:
    """Each version of K-Day has a game paused over its dice, and a daily challenge with a score."""
    rng, tables = Random(0), {}
    for game in ("kday", "kday-pacific"):
        while True:
            paused = await server.game(1, game)
            if is_rolling(await play_on(paused[0], rng, until=is_rolling)):
                break
            await server.tables.delete(paused[0].now.code)
        while True:
            live, (ticket,) = scored = await server.game(1, game, daily=DAILY_DATE)
            await live.claim(ticket.token, SOLO_BROWSER)
            score = (await play_on(live, rng)).match.outcome.score
            # A zero in the recap would look the same if its log could no longer be read.
            if score and all((await recap_of(server, live)).values()):
                break
            await server.tables.delete(live.now.code)
        tables |= {f"{game} in mid-roll": paused, f"{game} scored": scored}
    return tables


async def play_rivals(server: Server) -> dict[str, tuple[LiveTable, list[Ticket]]]:
    """Each head-to-head game is paused while a defender is asked, and also played to its end."""
    rng, tables = Random(0), {}
    for game, people in (("duel", 2), ("clash", 3)):
        while True:
            paused = await server.game(people, game)
            if is_fighting(await play_on(paused[0], rng, until=is_fighting)):
                break
            await server.tables.delete(paused[0].now.code)
        decided = await server.game(people, game)
        await play_on(decided[0], rng)
        tables |= {f"{game} in mid-fight": paused, f"{game} decided": decided}
    return tables


async def stock_workshop(server: Server) -> Draft:
    """Set a password, upload a photo, and publish a set whose draft then loses a champion."""
    await server.services.access.set_password(ADMIN_PASSWORD)
    await server.services.pictures.crop(photo(), **WHOLE)
    library, draft = server.services.library, await own_set(server, "House cards")
    await library.publish(draft, draft.playable(), "As it came")
    champion = draft.card(("champion", "goliath-alpha"))
    await library.edit(draft.id, lambda newest: newest.without(champion.key, champion.stamp))
    return await library.open(draft.id)


async def run_lab(server: Server, draft: Draft) -> None:
    lab = server.services.lab
    with patch.object(runner, "BOT", "random"):  # Its run is stored alike, and far sooner.
        await lab.start(draft, LAB_GAMES, draft.title.options())
    while (await lab.latest(draft)).status == "running":
        await asyncio.sleep(0.1)


async def make(data_dir: Path) -> dict[str, object]:
    async with serving(data_dir) as server:
        draft = await stock_workshop(server)
        await run_lab(server, draft)
        tables = await play_tables(server, draft) | await play_alone(server)
        tables |= await play_rivals(server) | await play_a_night(server) | await go_on_tour(server)
        facts = {
            name: {"code": live.now.code, "tokens": [t.token for t in tickets]} | facts_of(live.now)
            for name, (live, tickets) in tables.items()
        }
        for name, (live, _) in tables.items():
            if name.endswith("scored"):
                facts[name]["recap"] = await recap_of(server, live)
            if name.endswith("decided"):
                facts[name]["tallies"] = await tallies_of(server, live)
        return facts


def main() -> None:
    fixture = FORMATS / str(int(known_revisions()[0])) / "kaijus.db.gz"
    if fixture.exists():
        sys.exit(f"{fixture} exists, and a fixture is never made again.")
    with TemporaryDirectory() as folder:
        tables, database = asyncio.run(make(Path(folder))), Path(folder, "kaijus.db")
        with closing(sqlite3.connect(database)) as db:
            db.execute("VACUUM")
        fixture.parent.mkdir(exist_ok=True)
        fixture.write_bytes(gzip.compress(database.read_bytes(), mtime=0))
    fixture.with_name("tables.json").write_text(json.dumps(tables, indent=2) + "\n")
    print(f"Made {fixture} and its tables.json")


if __name__ == "__main__":
    main()
