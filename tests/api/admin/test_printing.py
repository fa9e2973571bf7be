"""What is on each printed page, and what lies behind it."""

import re
from html import unescape
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from support.admin_client import log_in, own_set
from support.flagship import GAME
from support.in_process import serving

pytestmark = pytest.mark.anyio

BOX = {"sheet": 6, "dial": 18, "stack": 12, "champion": 12, "plot": 20, "human-dial": 2}
ESCALATION = ("back", "violence-escalation")


class Cell(NamedTuple):
    shape: str
    id: str
    drawing: str


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        await log_in(server)
        yield server


async def printed(server, set_id="space", **choices):
    choices = {"no_extras": True} | choices
    answer = await server.http.get(f"/admin/sets/{set_id}/print", params=choices)
    assert answer.status_code == 200
    return answer.text


def pages_of(html):
    """Each page is rows of cells, with none for a gap."""

    def cell(part):
        found = re.search(
            r'data-shape="(.*?)" data-id="(.*?)".*?">(.*?)(?:</div>|\s)*$', part, re.DOTALL
        )
        return found and Cell(found[1], found[2], unescape(found[3]))

    return [
        [
            [cell(part) for part in row.split('<div class="print-cell">')[1:]]
            for row in page.split('<div class="print-row">')[1:]
        ]
        for page in re.findall(r'class="print-page"(.*?)<p class="print-label">', html, re.DOTALL)
    ]


def cells_of(pages):
    return [cell for page in pages for row in page for cell in row if cell]


async def change(server, draft, key, **fields):
    old = draft.card(key)
    new = replace(old, fields=old.fields | fields)
    await server.services.library.edit(draft.id, lambda d: d.with_changed(key, old.stamp, new))


@pytest.mark.parametrize("paper", ["a4", "letter"])
async def test_the_whole_box_is_printed_with_each_back_behind_its_front(server, paper):
    pages = pages_of(await printed(server, paper=paper))
    fronts, backs = pages[::2], pages[1::2]

    shapes = [cell.shape for cell in cells_of(fronts)]
    assert {shape: shapes.count(shape) for shape in shapes} == BOX | {"human-board": 2}
    assert any(None in page[-1] for page in fronts), "a part-filled row must be among them"
    for front, back in zip(fronts, backs, strict=True):
        assert len({len(row) for row in front}) == 1
        seen_through = [[cell and cell[:2] for cell in reversed(row)] for row in back]
        assert seen_through == [[cell and cell[:2] for cell in row] for row in front]


async def test_a_stack_has_its_three_skills_in_order_and_its_own_back(server):
    pages = pages_of(await printed(server, kind="stack"))
    front, back = (cell.drawing for cell in cells_of(pages) if cell.id == "intimidation")

    assert front.index("Assert Dominance") < front.index("Browbeat") < front.index("Dirty Look")
    assert "Violence Escalation" not in front
    assert GAME.catalog.skills[ESCALATION[1]].text in back
    assert {cell.shape for cell in cells_of(pages)} == {"stack"}


async def test_a_city_comes_with_its_boss_and_its_two_dials(server):
    catalog, kinds = GAME.catalog, ["city", "alert", "champion"]
    city, last_alert = catalog.cards.cities[0], catalog.cards.alerts[-1]

    fronts = cells_of(pages_of(await printed(server, kind=kinds, no_extras=False))[::2])

    own = {cell.shape: cell.drawing for cell in fronts if cell.id in (city.id, last_alert.id)}
    assert set(own) == {"city", "boss", "city-dial", "defenders-dial", "alert"}
    assert catalog.cities[city.id].rule in own["city"]
    assert catalog.bosses[city.boss.id].weakness in own["boss"]
    assert own["defenders-dial"].count("glyphs.svg") == sum(map(len, city.defenders_dial))
    assert f"Alert level {len(catalog.cards.alerts)}" in own["alert"]
    marked = {cell.id for cell in fronts if "Second box" in cell.drawing}
    assert marked == catalog.second_box & catalog.champions.keys()


async def test_backs_give_away_nothing_but_a_dials_form(server):
    backs = cells_of(pages_of(await printed(server))[1::2])

    for shape, patterns in {"plot": 1, "champion": 1, "sheet": 1, "dial": 3}.items():
        assert len({cell.drawing for cell in backs if cell.shape == shape}) == patterns


async def test_without_backs_the_unleashed_skills_are_still_printed(server):
    html = await printed(server, one_sided=True, kind=["stack", "champion"])

    assert 'data-side="back"' not in html
    assert "Destruction token" not in html
    assert "Violence Escalation" in html
    assert len(cells_of(pages_of(html))) == 2 * BOX["stack"] + BOX["champion"]


async def test_only_what_reads_differently_from_the_box_is_printed_again(server):
    draft = await own_set(server)
    assert "nothing to print" in await printed(server, draft.id, only_changed=True)

    await change(server, draft, ESCALATION, name='<b>"Ruckus"</b>')
    await change(server, draft, ("champion", "goliath-alpha"), origin="original")
    html = await printed(server, draft.id, only_changed=True)

    assert [cell.id for cell in cells_of(pages_of(html))] == ["intimidation", "intimidation"]
    assert "&lt;b&gt;&#34;Ruckus&#34;&lt;/b&gt;" in html


async def test_a_draft_prints_with_a_back_missing_and_its_revision_as_published(server):
    library, draft = server.services.library, await own_set(server)
    await library.publish(draft, draft.playable(), "")
    await library.edit(draft.id, lambda d: d.without(ESCALATION, d.card(ESCALATION).stamp))

    now = await printed(server, draft.id, kind="stack")
    then = await printed(server, draft.id, kind="stack", revision=1)

    assert len(cells_of(pages_of(now))) == 2 * BOX["stack"]
    assert "needs 1 back, not 0" in now
    assert "Violence Escalation" not in now
    assert "needs 1 back" not in then
    assert "Violence Escalation" in then


async def test_a_choice_that_does_not_exist_is_refused(server):
    for query, status, reason in [
        ("paper=a3", 422, "The paper can be: a4, letter."),
        ("kind=skill", 422, "The kinds that can be printed are: stack, "),
        ("revision=1", 404, "no such revision"),
    ]:
        answer = await server.http.get(f"/admin/sets/space/print?{query}")
        assert answer.status_code == status
        assert reason in answer.text
