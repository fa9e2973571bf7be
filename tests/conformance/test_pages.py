"""Every game has all the screens that the shared pages look for."""

import json
import re
from random import Random

import pytest
from markupsafe import escape

from app.screens.assets import shipped_assets
from app.tables.chat import Say
from support.in_process import random_move, serving
from support.json_client import NAMES
from support.playouts import each_title, smallest_and_largest
from support.screen_models import PageModel
from support.screens import repeated_ids, sheets_on

pytestmark = pytest.mark.anyio

MARKUP = "<u x='\">&{{7*7}}"
MOVES_PER_CLOSER_LOOK = 7


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


async def whole_page(server, path):
    """Fetch a page, and all that it links to in the static folder."""
    html = (await server.http.get(path, follow_redirects=True)).raise_for_status().text
    for asset in set(re.findall(r'(?:href|src)="(/static/[^"#]+)', html)):
        (await server.http.get(asset)).raise_for_status()
    assert "<u x" not in html
    assert repeated_ids(html) == []
    return html


@each_title
async def test_a_game_is_on_the_home_page_and_has_its_rules_and_cards(server, title):
    assert title.art in shipped_assets().art
    assert escape(title.blurb) in await whole_page(server, "/")
    for path in (f"/rules/{title.id}", f"/cards/{title.id}"):
        html = await whole_page(server, path)

        assert f" · {escape(title.name)}</title>" in html
        assert all(f'href="/{page}/{title.id}"' in html for page in ("rules", "cards"))


@smallest_and_largest
async def test_every_screen_follows_a_whole_game(server, title, players):
    host, rng = await server.tables.create(MARKUP, title.id), Random(players)
    live, table_path = await server.tables.open(host.code), f"/t/{host.code}"
    ids = [host.player_id, *[(await live.join(name)).player_id for name in NAMES[1:players]]]
    guest = await live.join_audience("<u x>", wants_seat=False)
    await live.do(guest.player_id, Say(MARKUP))
    screens = {id_: (server.page(live, id_), PageModel()) for id_ in (*ids, guest.player_id, None)}

    def follow():
        for screen, model in screens.values():
            model.receive(screen.update() or "{}")
            assert model.version == live.now.version
            assert "<u x" not in model.html
            assert repeated_ids(model.html) == []

    async def look_closer(player_id, action=None):
        phone, model = screens[player_id]
        asked = [{"do": "detail", "sheet": sheet} for sheet in sheets_on(model.html)]
        for command in [*asked, {"do": "preview", "action": action.id}] if action else asked:
            reply = await phone.handle(json.dumps(command))
            assert reply, command
            assert "#refusal" not in reply
            assert "<u x" not in reply

    follow()
    assert "&lt;u x" in await whole_page(server, table_path + "/board")
    await live.start(host.player_id)
    for path in (f"/seat/{host.token}", "/tv", "/join", "/cards"):
        assert f" · {escape(title.name)}</title>" in await whole_page(server, table_path + path)
    assert 'id="emoji"' in await whole_page(server, f"{table_path}/seat/{guest.token}")
    while move := random_move(live.now, rng):
        follow()
        if live.now.version % MOVES_PER_CLOSER_LOOK == 0:
            await look_closer(*move)
            await look_closer(guest.player_id)
            board = await whole_page(server, table_path + "/board")
            assert escape(live.now.log[-1].entry.text) in board
        await live.act(move[0], move[1].id)
    follow()

    assert all('id="afterwards"' in model.html for _, model in screens.values())
    for path in ("", "/tv", "/recap", "/replay", "/replay?move=3", "/replay/100000"):
        await whole_page(server, table_path + path)
    assert "Tonight: 1 game" in await whole_page(server, table_path + "/board")
    assert escape(title.name) in await whole_page(server, "/games")
    rematch = await live.rematch(host.player_id)
    follow()
    await whole_page(server, f"/t/{rematch}")
