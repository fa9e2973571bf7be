"""Changing only what a seat can't know changes no byte that is sent to it."""

from random import Random

import pytest

from support.other_worlds import check_both_worlds
from support.playouts import game_of, smallest_and_largest

pytestmark = pytest.mark.anyio


@smallest_and_largest
async def test_no_page_push_preview_hint_or_replay_depends_on_a_secret(tmp_path, title, players):
    game, rng = game_of(title), Random(0)

    def other_seats_moves(state):
        return ["nonsense", *(a.id for seat in range(players) for a in game.actions(state, seat))]

    sent = await check_both_worlds(
        tmp_path,
        title,
        players,
        lambda state, seat: game.resample(state, seat, rng),
        other_seats_moves,
    )

    assert all(
        sent[name] for name in ("preview", "refusal", "replay", "phone push", "audience push")
    )
    assert '"reason"' in sent["JSON hint"]
