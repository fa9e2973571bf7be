"""Changing only what a seat can't know changes no byte that is sent to it.

A game is played, and its database copied. In the copy, every stored state has its secrets dealt
again and the other players have other tokens and cookies. A server on each must then say the same.
"""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from app.api.json_socket import JsonScreen
from app.store.records import Move
from app.tables import changes
from app.tables.credentials import digest, new_secret
from app.tables.errors import NotNowError
from tests.engine.playouts import states, with_other_secrets
from tests.engine.shipped import GAME
from tests.in_process import bearer, play_on, serving
from tests.stored_rows import stored_games

pytestmark = pytest.mark.anyio

POSITIONS_OF_EACH_KIND = 3
BACKS = sorted(GAME.box.backs.values())
REDEALS = {
    "resampled": lambda state, seat: GAME.resample(state, seat, Random(state.chance.draws)),
    "reversed by hand": with_other_secrets,
}


def copy_with_other_secrets(folder, copy, ticket, redeal):
    copy.mkdir()
    with (
        closing(sqlite3.connect(folder / "kaijus.db")) as original,
        closing(sqlite3.connect(copy / "kaijus.db")) as db,
    ):
        original.backup(db)
        db.create_function("other", 1, digest)
        db.create_function("redeal", 1, lambda s: GAME.save(redeal(GAME.load(s), ticket.seat)))
        me = [ticket.player_id]
        db.execute("UPDATE versions SET state = redeal(state) WHERE state IS NOT NULL")
        db.execute("UPDATE players SET token_hash = other(token_hash) WHERE id != ?", me)
        db.execute("UPDATE holders SET browser_hash = other(browser_hash) WHERE player_id != ?", me)
        db.commit()


def sample_of_positions(rows, seat, rng):
    """Return some moves' numbers, of each kind of question and none, with the seat asked or not."""
    kinds = {}
    for number, row in enumerate(rows):
        state = GAME.load(row.state)
        kind = (state.question and state.question.kind, seat in state.waiting, state.status)
        kinds.setdefault(kind, []).append(number)
    return sorted(
        number
        for numbers in kinds.values()
        for number in rng.sample(numbers, min(len(numbers), POSITIONS_OF_EACH_KIND))
    )


async def everything_sent(server, ticket, cookie, positions):
    """Yield the name and the text of all that the seat can get, with the table at each position."""
    live, me = await server.tables.open(ticket.code), ticket.player_id
    history, table_path = await server.tables.history(live), f"/t/{ticket.code}"
    phone, tv = server.page(live, me), server.page(live, None)
    client, spectator = JsonScreen(live, me), JsonScreen(live, None)
    screens = {"phone": phone, "TV": tv, "JSON": client, "spectator": spectator}

    async def get(path):
        headers = bearer(ticket.token) | {"Cookie": f"kaijus={cookie}"}
        answer = await server.http.get(path, headers=headers)
        assert answer.status_code in (200, 409), answer.text
        return f"{answer.headers.raw}{answer.text}"

    async def ask(**command):
        return await phone.handle(json.dumps(command))

    yield "recap", await get(f"{table_path}/recap")
    for position in positions:
        table = live.now = await history.table_after(position)
        for name, screen in screens.items():
            yield f"{name} push", screen.update()
        yield "snapshot", await get(f"/api/v1/tables/{ticket.code}")
        yield "phone page", await get(f"{table_path}?player={me}")
        yield "TV page", await get(f"{table_path}/tv")
        yield "replay", await get(f"{table_path}/replay/{position}")
        yield "JSON hint", await get(f"/api/v1/tables/{ticket.code}/hint")
        yield "phone hint", f"{await ask(do='hint')}{phone.update()}"
        for sheet in ("history", "outlook", "me-sheet", "mate-1-sheet", "city-sheet"):
            yield sheet, await ask(do="detail", sheet=sheet)
        for back in BACKS:  # Why a guess is refused must not tell whether it was right.
            guess = f"t{table.match.state.clock}:play:{back}"
            if all(action.id != guess for action in table.actions(ticket.seat)):
                with pytest.raises(NotNowError) as refusal:
                    changes.play(table, Move(ticket.seat, guess, None))
                yield "refusal", str(refusal.value)
        for action in table.actions(ticket.seat):
            yield "preview", await ask(do="preview", action=action.id)
            yield "brief preview", await ask(do="preview", action=action.id, brief=True)
            # A move that can be undone must not have told anything either.
            after = changes.play(table, Move(ticket.seat, action.id, None)).table
            if after.undo:
                live.now = after
                yield "move that can be undone", JsonScreen(live, me).update()
                live.now = table
                assert after.match.state.chance == table.match.state.chance


@pytest.mark.parametrize(
    ("deal", "people", "redeal"), [(0, 2, "resampled"), (1, 4, "reversed by hand")]
)
async def test_no_byte_sent_to_a_seat_depends_on_what_it_cant_know(
    tmp_path, monkeypatch, deal, people, redeal
):
    rng, cookies = Random(deal), [new_secret() for _ in range(people)]
    async with serving(tmp_path / "true") as server:
        live, tickets = await server.lobby(people)
        for ticket, cookie in zip(tickets, cookies, strict=True):
            await live.claim(ticket.token, cookie)
        monkeypatch.setattr("app.tables.live.new_secret", lambda: f"deal {deal}")
        await live.start(tickets[0].player_id)
        await play_on(live, rng)
    me = tickets[-1]
    copy_with_other_secrets(tmp_path / "true", tmp_path / "other", me, REDEALS[redeal])
    rows = list(stored_games(tmp_path / "true" / "kaijus.db")[me.code].values())
    positions = sample_of_positions(rows, me.seat, rng)

    sent = {}
    for world in ("true", "other"):
        async with serving(tmp_path / world) as server:
            sent[world] = [x async for x in everything_sent(server, me, cookies[-1], positions)]

    for true, other in zip(sent["true"], sent["other"], strict=True):
        assert true == other
    assert any(GAME.load(rows[position].state).question for position in positions)
    kinds = {name for name, text in sent["true"] if text}
    assert {"preview", "move that can be undone", "refusal"} <= kinds
    assert any("data-suggests" in text for name, text in sent["true"] if name == "phone hint")


@pytest.mark.parametrize("redeal", REDEALS.values(), ids=REDEALS)
def test_the_other_world_really_has_other_secrets(redeal):
    """Each secret is read from the saved form, which is all there is to a game."""
    for state in states(range(4)):
        true, other = (json.loads(GAME.save(s)) for s in (state, redeal(state, 0)))
        unseen = true["backs"].keys() - true["kaijus"][0]["seen_backs"]

        assert true["chance"]["seed"] != other["chance"]["seed"]
        assert any(true["backs"][stack] != other["backs"][stack] for stack in unseen)
        for deck, hidden in [
            ("skill_deck", true["skills_unseen"]),
            ("plot_deck", true["plots_unseen"]),
            ("champion_deck", len(true["champion_deck"])),
        ]:
            # A shuffle may well leave a few cards as they were.
            assert true[deck][:hidden] != other[deck][:hidden] or hidden < 5


def test_any_card_that_nobody_has_seen_can_come_out_on_top():
    state, rng = next(states([0])), Random(0)
    guesses = [GAME.resample(state, 0, rng) for _ in range(300)]

    for deck in ("skill_deck", "plot_deck", "champion_deck"):
        assert {getattr(guess, deck)[0] for guess in guesses} == set(getattr(state, deck))
    assert {guess.backs[state.kaijus[0].left] for guess in guesses} == set(BACKS)
