"""A set at its schema's extremes plays to an end, and every screen can draw it.

``FUZZ=50`` tries fifty times as many sets.
"""

from functools import cache
from random import Random

import pytest

from app.cardsets.cards import document_of
from app.games import TITLES
from support.admin_client import log_in, own_set, tryout_of
from support.in_process import serving
from support.playouts import NAMES, each_title, options_for, random_game
from support.sampling import TIMES
from support.screens import repeated_ids, sheets_on
from support.staging import TEMPLATES, Stage
from tests.conformance.extreme_sets import extreme_set

MOMENTS_DRAWN = 5

each_seed = pytest.mark.parametrize("seed", range(TIMES))


@cache
def cards_for(game_id, seed):
    return extreme_set(TITLES[game_id], seed)


def check(html):
    assert html.strip()
    assert "<u x" not in html
    assert repeated_ids(html) == []
    return html


@each_title
@each_seed
def test_a_game_ends_and_the_phone_and_the_tv_follow_it(title, seed):
    game, rng = title.with_cards(document_of(title.cards, cards_for(title.id, seed))), Random(seed)
    names = NAMES[: rng.choice([title.seats[0], title.seats[-1]])]

    played = random_game(game, names, options_for(title, seed), seed)
    moments = [(state, game.narrate(state, events)) for state, events in played]

    told = [(state, log) for state, log in moments if log]  # A table's log is never empty.
    for state, log in [*rng.choices(told, k=MOMENTS_DRAWN), moments[-1]]:
        seat = rng.choice(game.waiting_for(state) or [0])
        phone, tv = (Stage(title, game, state, names, at, log) for at in (seat, None))
        check(tv.html())
        for sheet in sheets_on(check(phone.html())):
            check(phone.detail(sheet))
        if actions := game.actions(state, seat):
            check(phone.preview(rng.choice(actions).id))
    recap = game.recap(state, [entry for _, log in moments for entry in log])
    shown = {"recap": recap, "view": game.view(state, None), "catalog": game.catalog, "best": []}
    check(TEMPLATES.get_template(f"{title.folder}/recap.html").render(shown, code="STAGE"))


@pytest.mark.anyio
@each_title
@each_seed
async def test_every_page_of_the_set_and_of_a_table_with_it_is_drawn(tmp_path, title, seed):
    cards = cards_for(title.id, seed)
    card = Random(seed).choice(cards)
    async with serving(tmp_path) as server:
        await log_in(server)
        library, set_id = server.services.library, (await own_set(server, game=title.id)).id
        await library.edit(set_id, lambda _: cards)
        tryout = tryout_of(await library.open(set_id), card.key)
        seat = await server.tables.create_sandbox(tryout, "browser")
        of_set = ("", "/print", f"/cards/{card.kind}/{card.id}")
        of_table = (f"/seat/{seat.token}", "/tv", "/replay", "/cards")

        for path in (
            *(f"/admin/sets/{set_id}{page}" for page in of_set),
            *(f"/t/{seat.code}{page}" for page in of_table),
            f"/rules/{title.id}",
        ):
            check((await server.http.get(path, follow_redirects=True)).raise_for_status().text)
