"""The board for browsers that can't run the TV's page. tests/conformance has every game's."""

import re
from random import Random

import pytest

from support.in_process import random_move, serving

pytestmark = pytest.mark.anyio


async def test_the_plain_board_follows_a_table_from_its_lobby_to_the_next(tmp_path):
    async with serving(tmp_path) as server:
        live, [host, _] = await server.lobby()
        path, rng = f"/t/{host.code}/board", Random(1)

        async def board():
            html = (await server.http.get(path)).raise_for_status().text
            assert "<script" not in html
            return html, re.search(r'http-equiv="refresh" content="([^"]+)"', html)[1]

        tv = (await server.http.get(f"/t/{host.code}/tv")).text
        assert f'<noscript><meta http-equiv="refresh" content="0; url={path}">' in tv

        html, refresh = await board()
        assert refresh == "3"
        assert all(part in html for part in (host.code, "Ada", "Bo", 'class="qr"'))

        await live.start(host.player_id)
        html, _ = await board()
        assert "Waiting for <bdi>Ada</bdi> (offline), <bdi>Bo</bdi> (offline)" in html
        assert "Round <b>1</b>" in html

        while move := random_move(live.now, rng):
            await live.act(move[0], move[1].id)
        html, refresh = await board()
        assert ("Victory!" if live.now.status == "won" else "Defeat!") in html
        assert refresh == "3"

        await live.rematch(host.player_id, to_lobby=True)
        html, _ = await board()
        assert all(part in html for part in (f"<b>{host.code}</b>", "Tonight: 1 game", "(host)"))
