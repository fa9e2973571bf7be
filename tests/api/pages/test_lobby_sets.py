"""An open lobby keeps up with the workshop."""

import pytest

from support.admin_client import own_set
from support.in_process import serving

ASK = '{"do": "card_sets"}'


@pytest.mark.anyio
async def test_a_lobby_hears_of_a_set_once_it_is_published_and_once_it_is_deleted(tmp_path):
    async with serving(tmp_path) as server:
        live, (ada, _) = await server.lobby()
        page, library = server.page(live, ada.player_id), server.services.library
        draft = await own_set(server, "House cards")
        assert "House cards" not in await page.handle(ASK)

        await library.publish(draft, draft.playable(), "")
        assert "House cards" in await page.handle(ASK)
        await live.choose_cards(ada.player_id, draft.id)
        await library.delete(draft)

        assert "has been deleted. Pick other cards." in await page.handle(ASK)
