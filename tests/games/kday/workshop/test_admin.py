"""The workshop's pages, on both versions of K-Day."""

import json
import re
from html import unescape

import pytest

from app.cardsets.formats import FORMATS, read_file
from app.cardsets.lab import runner
from app.games import TITLES
from support.admin_client import own_set
from tests.games.kday.boxes import BOTH, id_of

pytestmark = pytest.mark.anyio

TOKYO = ("city", "tokyo")


@pytest.fixture(params=BOTH, ids=id_of)
async def mine(workshop, request):
    draft = await own_set(workshop, game=request.param.id)
    yield Desk(workshop, draft)
    await workshop.services.library.delete(draft)


class Desk:
    """A copy of a shipped set, as it was made, and its pages."""

    def __init__(self, workshop, draft):
        self.http, self.draft, self.path = workshop.http, draft, f"/admin/sets/{draft.id}"

    async def page(self, path="", **query):
        answer = await self.http.get(self.path + path, params=query)
        assert answer.status_code == 200, path
        return unescape(answer.text)

    async def post(self, path, **form):
        return await self.http.post(self.path + path, data=form)

    async def change(self, key, **fields):
        old = self.draft.card(key)
        card = json.dumps(old.fields | fields)
        answer = await self.post(f"/cards/{old.kind}", card=card, was=old.id, stamp=old.stamp)
        assert answer.status_code == 200, answer.text

    async def printed(self, **choices):
        return re.findall(
            r'data-shape="(.*?)" data-id="(.*?)"', await self.page("/print", **choices)
        )


async def test_every_kind_of_card_is_listed_edited_previewed_and_tried(mine):
    listed = await mine.page()

    assert listed.count('class="card-face"') == len(mine.draft.cards)
    assert "Add a city" in listed
    assert "Add an ocean or site" in listed
    assert "Add a game sheet" not in listed
    for kind, card in {card.kind: card for card in mine.draft.cards}.items():
        form = {"card": json.dumps(card.fields), "was": card.id}
        preview = (await mine.post(f"/previews/{kind}", **form)).json()
        assert ('id="board"' in await mine.page(f"/cards/{kind}/{card.id}")) == bool(
            preview["board"]
        )
        assert ('class="marked"' in preview["board"]) or kind not in (
            "city",
            "site",
            "wall",
            "track",
        )
        assert f'data-kind="{kind}"' in preview["preview"]
        dealt = await mine.post(f"/tryouts/{kind}", tryout="play", **form)
        assert (await mine.http.get(dealt.headers["Location"])).status_code == 200


async def test_a_set_with_a_hole_in_its_map_is_drawn_and_printed_but_not_published(mine):
    await mine.post("/cards/city/tokyo/remove", stamp=mine.draft.card(TOKYO).stamp)

    refusals = [
        await mine.post("/publish", edition=mine.draft.edition + 1),
        await mine.post("/lab", games="25"),
    ]

    for answer in refusals:
        assert (answer.status_code, "“Tokyo” is not another space" in answer.text) == (422, True)
    assert 'class="map' in await mine.page("/cards/city")
    assert "The map can be drawn once" in await mine.page("/print")


async def test_a_change_is_shown_published_and_dealt_at_a_table_of_that_game_only(workshop, mine):
    await mine.change(TOKYO, points=111)
    assert "<ins>111</ins>" in await mine.page("/publish")

    assert (await mine.post("/publish", edition=mine.draft.edition + 1)).status_code == 303

    for title in BOTH:
        host = await workshop.tables.create("Ann", title.id)
        live = await workshop.tables.open(host.code)
        if title is not mine.draft.title:
            assert await live.archive.cards.sets(live.now.title) == []
            continue
        await live.choose_cards(host.player_id, mine.draft.id)
        await live.start(host.player_id)
        assert live.now.match.game.catalog.cities["tokyo"].points == 111
        assert "</b> 111" in (await mine.http.get(f"/t/{host.code}/cards")).text


@pytest.mark.parametrize("ending", FORMATS)
async def test_a_set_survives_each_file_format(mine, ending):
    data = (await mine.http.get(f"{mine.path}/export.{ending}")).content

    assert read_file(TITLES, mine.draft.title, data, ending).cards == list(mine.draft.cards)


async def test_the_lab_says_nothing_of_table_sizes(workshop, mine, monkeypatch):
    async def two_pairs(job):
        for findings, _ in zip((f for f in job() if f.tallies), range(2), strict=False):
            yield findings

    monkeypatch.setattr(runner, "in_worker", two_pairs)
    monkeypatch.setattr(runner, "BOT", "random")
    monkeypatch.setattr(runner, "STORE_EVERY_SECONDS", 0.01)
    await mine.change(("sheet", "sheet"), days=2)
    before = await mine.page("/lab")

    await mine.post("/lab", games="25")
    while "Bots are playing" in (after := await mine.page("/lab")):
        pass

    assert "The bots won <b>0%</b> of their games with the draft" in after
    assert "table size" not in before + after


async def test_every_card_is_printed_and_the_map_follows_any_change(mine):
    pieces = await mine.printed(one_sided=True)
    assert sorted(pieces) == sorted([("map", "sheet"), *(card.key for card in mine.draft.cards)])
    assert await mine.printed(only_changed=True) == []

    await mine.change(TOKYO, name="Edo")

    assert {("map", "sheet"), TOKYO} <= set(await mine.printed(only_changed=True))
    assert "Tokyo" not in await mine.page("/print")


async def test_cards_call_a_renamed_city_by_its_new_name(mine):
    far = next(card for card in mine.draft.cards if card.kind == "city" and card.key != TOKYO)
    linked = far.fields | {"links": [*far.fields["links"], "tokyo"]}
    await mine.change(TOKYO, name="Edo")
    await mine.change(far.key, links=linked["links"])

    preview = await mine.post("/previews/city", card=json.dumps(linked))
    readings = {
        "list": await mine.page(),
        "preview": preview.json()["preview"],
        "export": await mine.page("/export.csv"),
    }

    assert [place for place, text in readings.items() if "Tokyo" in text or "Edo" not in text] == []
    assert f'/cards/city/{far.id}"' in await mine.page(q="edo")
    assert (await mine.page("/publish")).count("Edo</ins>") == 2
