"""From publishing a set to playing it."""

from random import Random

import pytest
from msgspec.structs import replace

from app.cardsets.errors import WorkshopError
from app.cardsets.lab import trial
from app.tables.errors import NotHostError, NotNowError
from support.admin_client import log_in, own_set
from support.in_process import play_on, serving

pytestmark = pytest.mark.anyio

GOLIATH = ("champion", "goliath-alpha")


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


async def publish(server, set_id, goliath):
    library = server.services.library
    old = (await library.open(set_id)).card(GOLIATH)
    new = replace(old, fields=old.fields | {"name": goliath})
    await library.edit(set_id, lambda draft: draft.with_changed(GOLIATH, old.stamp, new))
    draft = await library.open(set_id)
    await library.publish(draft, draft.playable(), "")


async def goliath_at(server, code):
    server.tables.unload_idle(0)
    return (await server.tables.open(code)).now.match.game.catalog.champions[GOLIATH[1]].name


async def test_a_game_keeps_its_revision_and_a_rematch_takes_the_newest(server):
    draft, (live, (host, _)) = await own_set(server), await server.lobby(2)
    await publish(server, draft.id, "First")
    await live.choose_cards(host.player_id, draft.id)
    await live.start(host.player_id)

    await publish(server, draft.id, "Second")
    await play_on(live, Random(0))
    rematch = await live.rematch(host.player_id)
    await server.services.library.delete(draft)

    assert await goliath_at(server, host.code) == "First"
    assert await goliath_at(server, rematch) == "Second"


async def test_only_the_host_picks_and_only_a_published_set(server):
    draft, (live, (host, guest)) = await own_set(server), await server.lobby(2)

    with pytest.raises(NotNowError, match="isn't published"):
        await live.choose_cards(host.player_id, draft.id)
    await publish(server, draft.id, "First")
    with pytest.raises(NotHostError):
        await live.choose_cards(guest.player_id, draft.id)


async def test_a_set_that_is_deleted_after_it_was_picked_is_not_swapped_in_silence(server):
    draft, (live, (host, _)) = await own_set(server), await server.lobby(2)
    await publish(server, draft.id, "First")
    await live.choose_cards(host.player_id, draft.id)
    await server.services.library.delete(draft)

    with pytest.raises(NotNowError, match="“Mine” has been deleted"):
        await live.start(host.player_id)
    await live.choose_cards(host.player_id, None)
    await live.start(host.player_id)
    assert await goliath_at(server, host.code) == "Goliath Alpha"


async def test_bots_that_take_too_long_are_stopped(server, monkeypatch):
    draft = await own_set(server)
    monkeypatch.setattr(trial, "TIMEOUT_SECONDS", 0)

    with pytest.raises(WorkshopError, match="hadn't ended"):
        await trial.check_bots_finish(draft.title, draft.playable())


async def test_cards_are_found_by_their_words_and_kind(server):
    await log_in(server)

    async def found(**query):
        html = (await server.http.get("/admin/sets/space", params=query)).text
        return html.count('class="card-face"')

    assert await found(kind="dial") == 18
    assert await found(kind="sheet", q="second box") == 6
    assert await found(q="ALPHA  gólíath") == 1
    assert await found(q="goliath", kind="dial") == 0
