"""All that is sent to a seat, in a game as it was played and in one with other secrets.

A game is played, and its database copied. In the copy, every stored state has its secrets dealt
again and the other players have other tokens and cookies. A server on each must then say the same.
"""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from random import Random
from unittest.mock import patch

import pytest

from app.api.json_socket import JsonScreen
from app.store.records import Move
from app.tables import changes
from app.tables.credentials import digest, new_secret
from app.tables.errors import NotNowError
from app.tables.history import History
from support.in_process import bearer, play_on, serving
from support.playouts import game_of
from support.screens import sheets_on
from support.stored_rows import stored_games

SEED = "a secret seed"
MOST_ACTIONS = 8


async def check_both_worlds(folder, title, people, redeal, guesses):
    """Return what was sent, by name.

    `redeal(state, seat)` changes the secrets, and `guesses(state)` gives action ids to try.
    """
    game, rng, cookies = game_of(title), Random(people), [new_secret() for _ in range(people)]
    async with serving(folder / "true") as server:
        live, tickets = await server.lobby(people, title.id)
        for ticket, cookie in zip(tickets, cookies, strict=True):
            await live.claim(ticket.token, cookie)
        with patch("app.tables.live.new_secret", lambda: SEED):
            await live.start(tickets[0].player_id)
        guest = await live.join_audience("A guest", wants_seat=False)
        await play_on(live, rng)
    me = tickets[-1]
    _copy(folder, me, lambda saved: game.save(redeal(game.load(saved), me.seat)))
    rows = stored_games(folder / "true" / "kaijus.db")[me.code].values()
    states = [game.load(row.state) for row in rows]
    tries = {number: guesses(states[number]) for number in _sample(game, states, me.seat, rng)}

    sent = {}
    for world in ("true", "other"):
        async with serving(folder / world) as server:
            sent[world] = [
                each async for each in _everything_sent(server, me, cookies[-1], guest, tries)
            ]

    by_name = defaultdict(str)
    for (name, text), other in zip(sent["true"], sent["other"], strict=True):
        assert (name, text) == other
        by_name[name] += text or ""
    whole = "".join(by_name.values())
    assert [s for s in (SEED, *cookies, *(t.token for t in (*tickets, guest))) if s in whole] == []
    return by_name


def _copy(folder, ticket, redeal):
    (folder / "other").mkdir()
    with (
        closing(sqlite3.connect(folder / "true" / "kaijus.db")) as original,
        closing(sqlite3.connect(folder / "other" / "kaijus.db")) as db,
    ):
        original.backup(db)
        db.create_function("other", 1, digest)
        db.create_function("redeal", 1, redeal)
        me = [ticket.player_id]
        db.execute("UPDATE versions SET state = redeal(state) WHERE state IS NOT NULL")
        db.execute("UPDATE players SET token_hash = other(token_hash) WHERE id != ?", me)
        db.execute("UPDATE holders SET browser_hash = other(browser_hash) WHERE player_id != ?", me)
        db.commit()


def _sample(game, states, seat, rng):
    """Return two moves' numbers for each kind of decision, with the seat awaited or not."""
    alike = defaultdict(list)
    for number, state in enumerate(states):
        waiting = game.waiting_for(state)
        kinds = tuple(game.actions(state, first)[0].kind for first in waiting[:1])
        alike[kinds, seat in waiting].append(number)
    return sorted(n for some in alike.values() for n in rng.sample(some, min(len(some), 2)))


async def _everything_sent(server, ticket, cookie, guest, tries):
    """Yield the name and the text of all that the seat can get, with the table at each position."""
    live, me = await server.tables.open(ticket.code), ticket.player_id
    history, table_path = await History.of(live), f"/t/{ticket.code}"
    phone, tv = server.page(live, me), server.page(live, None)
    client, spectator = JsonScreen(live, me), JsonScreen(live, None)
    screens = {"phone": phone, "TV": tv, "JSON": client, "spectator": spectator}
    screens["audience"] = server.page(live, guest.player_id)

    async def get(path):
        headers = bearer(ticket.token) | {"Cookie": f"kaijus={cookie}"}
        answer = await server.http.get(path, headers=headers)
        assert answer.status_code in (200, 409), answer.text
        return f"{answer.headers.raw}{answer.text}"

    async def ask(**command):
        return await phone.handle(json.dumps(command))

    yield "recap", await get(f"{table_path}/recap")
    for position, guesses in tries.items():
        table = live.now = await history.table_after(position)
        for name, screen in screens.items():
            yield f"{name} push", screen.update()
        yield "snapshot", await get(f"/api/v1/tables/{ticket.code}")
        yield "phone page", (page := await get(f"{table_path}?player={me}"))
        yield "TV page", await get(f"{table_path}/tv")
        yield "replay", await get(f"{table_path}/replay/{position}")
        yield "JSON hint", await get(f"/api/v1/tables/{ticket.code}/hint")
        yield "phone hint", f"{await ask(do='hint')}{phone.update()}"
        for sheet in sheets_on(page):
            yield "sheet", await ask(do="detail", sheet=sheet)
        legal = [action.id for action in table.actions(ticket.seat)]
        for guess in guesses:  # Why a guess is refused must not tell whether it was right.
            if guess not in legal:
                with pytest.raises(NotNowError) as refusal:
                    changes.play(table, Move(ticket.seat, guess, None))
                yield "refusal", str(refusal.value)
        for action_id in Random(position).sample(legal, min(len(legal), MOST_ACTIONS)):
            yield "preview", await ask(do="preview", action=action_id)
            yield "brief preview", await ask(do="preview", action=action_id, brief=True)
            # A move that can be undone must not have told anything either.
            after = changes.play(table, Move(ticket.seat, action_id, None)).table
            if after.undo:
                live.now = after
                yield "move that can be undone", JsonScreen(live, me).update()
                live.now = table
