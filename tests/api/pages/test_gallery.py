import pytest
from markupsafe import escape
from msgspec.structs import replace

from support.admin_client import own_set
from support.flagship import GAME
from support.in_process import serving

CATALOG = GAME.catalog


def test_the_gallery_has_every_card(visitor):
    plots = [face for plot in CATALOG.plots.values() for face in plot.values()]
    gallery = visitor.get("/cards").text + visitor.get("/cards?more=1").text

    for face in [*CATALOG.sheets.values(), *CATALOG.skills.values(), *plots]:
        assert escape(face.name) in gallery
        assert escape(face.text) in gallery
    assert all(escape(skill.overdrive) in gallery for skill in CATALOG.skills.values())
    assert all(escape(champion.name) in gallery for champion in CATALOG.champions.values())


def test_the_second_box_and_the_tour_have_a_page_of_their_own(visitor):
    first = visitor.get("/cards").text
    second, tour = visitor.get("/cards?more=1").text.split('<section id="cities"')

    for card, face in (CATALOG.sheets | CATALOG.stacks | CATALOG.champions).items():
        assert f"{escape(face.name)}</h3>" in (second if card in CATALOG.second_box else first)
    assert all(escape(face.rule) in tour for face in CATALOG.cities.values())
    assert all(escape(face.weakness) in tour for face in CATALOG.bosses.values())
    assert all(escape(face.text) in tour for face in CATALOG.traits.values())


def test_backs_are_shut_away_in_an_order_that_says_nothing_of_their_stacks(visitor):
    names = [stack.back.name for stack in CATALOG.cards.skills if stack.box == "first"]
    headings = [f"{escape(name)}</h3>" for name in sorted(names, key=str.lower)]

    on_show, shut = visitor.get("/cards").text.split("<details>")

    assert not any(heading in on_show for heading in headings)
    assert sorted(headings, key=shut.index) == headings


async def publish(library, set_id, goliath):
    old = (await library.open(set_id)).card(("champion", "goliath-alpha"))
    new = replace(old, fields=old.fields | {"name": goliath})
    await library.edit(set_id, lambda draft: draft.with_changed(old.key, old.stamp, new))
    draft = await library.open(set_id)
    await library.publish(draft, draft.playable(), "")


@pytest.mark.anyio
async def test_a_lobby_shows_its_sets_newest_cards_and_a_game_those_it_was_dealt_from(tmp_path):
    async with serving(tmp_path) as server:
        library, draft = server.services.library, await own_set(server)
        (lobby, (waiting, _)), (game, (playing, _)) = await server.lobby(), await server.lobby()

        async def gallery(live):
            return (await server.http.get(f"/t/{live.now.code}/cards")).text

        assert "Goliath Alpha" in await gallery(lobby)
        await publish(library, draft.id, "Goliath Beta")
        await lobby.choose_cards(waiting.player_id, draft.id)
        await game.choose_cards(playing.player_id, draft.id)
        await game.start(playing.player_id)
        await publish(library, draft.id, "Goliath Gamma")
        assert "Goliath Gamma" in await gallery(lobby)

        await library.delete(draft)
        assert "“Mine” has been deleted" in await gallery(lobby)
        assert "Goliath Beta" in await gallery(game)


@pytest.mark.anyio
async def test_a_tables_gallery_is_linked_and_says_nothing_of_the_deal(tmp_path):
    async with serving(tmp_path) as server:
        galleries = set()
        for live, (host, _) in [await server.lobby(), await server.game(), await server.game()]:
            path = f"/t/{live.now.code}/cards"
            phone = await server.http.get(
                f"/t/{host.code}/seat/{host.token}", follow_redirects=True
            )
            assert f'href="{path}"' in phone.text
            galleries.add((await server.http.get(path)).text.replace(f"Table {host.code}", ""))

        assert len(galleries) == 1
        assert (await server.http.get("/t/nowhere/cards")).status_code == 404
