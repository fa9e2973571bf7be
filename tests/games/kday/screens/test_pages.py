"""Whole games on the real pages, and their endings."""

from datetime import datetime
from random import Random
from types import SimpleNamespace

import pytest

from app.engine.kday.recap import recap
from support.in_process import random_move, serving
from support.staging import TEMPLATES
from tests.games.kday.positions import japan
from tests.games.kday.staging import Stage


@pytest.mark.anyio
@pytest.mark.parametrize("game", ["kday", "kday-pacific"])
async def test_every_moment_of_a_game_has_its_screens_and_previews(tmp_path, game):
    async with serving(tmp_path) as server:
        live, (ticket,) = await server.game(1, game, daily="2026-12-25")
        phone, tv, rng = server.page(live, ticket.player_id), server.page(live, None), Random(0)
        assert f"/rules/{game}" in phone.update()

        while move := random_move(live.now, rng):
            assert await phone.handle(f'{{"do": "preview", "action": "{move[1].id}"}}')
            assert await phone.handle('{"do": "detail", "sheet": "briefing"}')
            assert tv.update()
            await live.act(move[0], move[1].id)
            pushed = phone.update()

        assert "Daily challenge 2026-12-25" in pushed
        for path in ("recap", "replay?move=3", "replay?move=999"):
            assert (await server.http.get(f"/t/{ticket.code}/{path}")).status_code == 200


def test_an_unknown_sheet_has_no_detail():
    assert Stage(japan()).detail("nonsense") is None


def recap_page(*scores, is_won=True):
    """This game, HERE, is won at 310 points or lost at 10."""
    if is_won:
        position = japan(points=300).raze("kobe").do("claim")
    else:
        position = japan(day=14).raze("kobe").do("pass")
    best = [
        SimpleNamespace(
            code=code,
            score=score,
            status="won",
            options={},
            daily=daily,
            changed_at=datetime.now(),
        )
        for code, score, daily in scores
    ]
    return TEMPLATES.get_template("kday/recap.html").render(
        recap=recap(position.state, position.log),
        view=position.view,
        catalog=position.game.catalog,
        best=best,
        code="HERE",
    )


@pytest.mark.parametrize(
    ("scores", "is_new"),
    [
        ([], False),
        ([("HERE", 310, None)], True),
        ([("HERE", 310, None), ("OLD", 300, None)], True),
        ([("HERE", 310, None), ("OLD", 310, None)], False),
        ([("OLD", 320, None), ("HERE", 310, None)], False),
        ([("OLD", 200, None)], False),
    ],
)
def test_only_beating_this_browsers_other_games_is_a_new_best(scores, is_new):
    assert ("A new best!" in recap_page(*scores)) is is_new


def test_a_loss_is_a_new_best_only_if_it_beats_an_earlier_score():
    assert "A new best!" not in recap_page(("HERE", 10, None), is_won=False)
    assert "A new best!" in recap_page(("HERE", 10, None), ("OLD", 0, None), is_won=False)


def test_the_recap_lists_the_feats_and_marks_daily_challenges():
    page = recap_page(("OLD", 320, "2026-12-25"), ("HERE", 310, None))

    assert "Kobe" in page
    assert "+10" in page
    assert page.count(">Daily<") == 1
