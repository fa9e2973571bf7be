import asyncio

import pytest
from msgspec.structs import replace

from app.cardsets.errors import StaleError, WorkshopError
from app.engine.game import BadCardsError
from support.admin_client import own_set
from support.in_process import serving

pytestmark = pytest.mark.anyio


def changed(card, **fields):
    new = replace(card, fields=card.fields | fields)
    return lambda draft: draft.with_changed(card.key, card.stamp, new)


async def test_edits_made_at_once_all_land_unless_they_are_to_one_card(tmp_path):
    async with serving(tmp_path) as server:
        library, draft = server.services.library, await own_set(server)
        edits = [changed(draft.cards[n], name=f"Edit {k}") for k, n in enumerate([0, 1, 2, 0])]

        results = await asyncio.gather(
            *(library.edit(draft.id, edit) for edit in edits), return_exceptions=True
        )

    assert [type(result) for result in results] == [type(None)] * 3 + [StaleError]
    async with serving(tmp_path) as restarted:
        cards = (await restarted.services.library.open(draft.id)).cards
    assert [card.fields["name"] for card in cards[:3]] == ["Edit 0", "Edit 1", "Edit 2"]


async def test_copies_and_renamings_at_once_give_a_name_to_one_set(tmp_path, database_url):
    async with serving(tmp_path, database_url) as server:
        library, mine = server.services.library, await own_set(server)
        claims = [library.copy(mine, "Größe"), library.copy(mine, "GRÖSSE")]

        results = await asyncio.gather(
            *claims, library.rename(mine, "größe"), return_exceptions=True
        )

        assert [found.name.casefold() for found in await library.sets()].count("grösse") == 1
    assert sum(isinstance(result, WorkshopError) for result in results) == 2


async def test_a_stacks_cards_follow_its_new_id_and_go_with_it(tmp_path):
    async with serving(tmp_path) as server:
        draft = await own_set(server)
    stack, skill = draft.cards[:2]

    assert [card.parent for card in changed(stack, id="gut")(draft)[:6]] == [
        None,
        *["gut"] * 4,
        None,
    ]
    assert draft.without(stack.key, draft.whole_stamp(stack)) == list(draft.cards[5:])
    with pytest.raises(BadCardsError, match="already taken"):
        changed(stack, id=skill.id)(draft)
