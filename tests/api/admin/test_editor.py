"""What the card editor's script can ask of the server."""

import json
from functools import partial

import pytest
from msgspec.structs import replace

from support.admin_client import log_in, own_set
from support.in_process import serving

pytestmark = pytest.mark.anyio

HIT = [{"op": "damage", "target": "city", "amount": 3}]
STOMP = {"id": "lucky-stomp", "name": "Lucky <b>Stomp", "effects": HIT, "overdrive": HIT}
UNCHOSEN = [HIT[0] | {"target": "chosen"}]
NO_CHOICE = [{"op": "choose", "options": [{"id": "only", "then": HIT}]}]
DIGESTION = ["balanced-diet", "foul-breath", "seismic-belch", "swallow-it-whole"]


class Editor:
    def __init__(self, server, set_id):
        self.http, self.path = server.http, f"/admin/sets/{set_id}"
        self.draft = partial(server.services.library.open, set_id)
        self.store = partial(server.services.library.edit, set_id)

    async def send(self, deed, kind, card, **fields):
        text = card if isinstance(card, str) else json.dumps(card)
        return await self.http.post(f"{self.path}/{deed}/{kind}", data={"card": text, **fields})

    async def change(self, card, **changed):
        form = {"was": card.id, "stamp": card.stamp}
        return await self.send("cards", card.kind, card.fields | changed, **form)

    async def card(self, kind, card_id):
        return (await self.draft()).card((kind, card_id))

    async def move(self, skill, place):
        return await self.http.post(f"{self.path}/cards/skill/{skill}/place", data={"place": place})

    async def bench(self):
        return [card.id for card in (await self.draft()).bench()]

    async def inside(self, stack):
        draft = await self.draft()
        return [card.id for card in draft.inside(draft.card(("stack", stack)))]


@pytest.fixture
async def editor(tmp_path):
    async with serving(tmp_path) as server:
        await log_in(server)
        yield Editor(server, (await own_set(server)).id)


async def test_a_preview_has_the_cards_text_and_saves_nothing(editor):
    answer = await editor.send("previews", "skill", STOMP)

    assert answer.json()["faults"] == []
    assert "Deal 3 damage to the city." in answer.json()["preview"]
    assert "Lucky &lt;b&gt;Stomp" in answer.json()["preview"]
    assert "Overdrive: Weaker than" in answer.json()["preview"]
    assert (await editor.draft()).edition == 1


@pytest.mark.parametrize(
    ("card", "field", "problem"),
    [
        (STOMP | {"effects": [HIT[0] | {"amount": 21}]}, "effects.0.amount", "should be less"),
        (STOMP | {"overdrive": UNCHOSEN}, "overdrive.0.target", "inside a “Pick a player”"),
        (STOMP | {"effects": NO_CHOICE}, "effects.0.options", "or set “May be declined”"),
        (STOMP | {"\ud800": 1}, "", "broken character"),
        ('{"id": }', "", "line 1, column 8: is not JSON"),
        ("", "", "is not JSON"),
        ("[]", "", "should be an object"),
        ("[" * 5000, "", "is nested too deeply"),
    ],
    ids=range(8),
)
async def test_a_fault_names_its_field_and_stops_the_save(editor, card, field, problem):
    previewed = await editor.send("previews", "skill", card)
    saved = await editor.send("cards", "skill", card)

    assert saved.status_code == 422
    (fault,) = saved.json()["faults"]
    assert previewed.json()["faults"] == [fault]
    assert fault["field"] == field
    assert problem in fault["problem"]
    assert (await editor.draft()).edition == 1


async def test_a_new_card_whose_id_is_taken_gets_another(editor):
    twin = (await editor.card("champion", "goliath-alpha")).fields

    saved = await editor.send("cards", "champion", twin)

    assert saved.json() == {"saved": f"{editor.path}/cards/champion/goliath-alpha-2"}


async def test_a_new_card_gets_no_id_that_an_answer_has(editor):
    fields = (await editor.card("champion", "goliath-alpha")).fields | {"id": "decline"}

    await editor.send("cards", "champion", fields)

    assert (await editor.draft()).faults() == []


async def test_a_stored_card_with_a_flaw_is_played_and_imported_but_not_published(editor):
    stomp = await editor.card("skill", "big-stomp")
    flawed = replace(stomp, fields=stomp.fields | {"effects": NO_CHOICE})
    await editor.store(lambda draft: draft.with_changed(stomp.key, stomp.stamp, flawed))
    http, path = editor.http, editor.path

    faults = (await editor.draft()).faults()
    published = await http.post(f"{path}/publish", data={"edition": 2})
    export = await http.get(f"{path}/export.csv")
    await editor.change(flawed, effects=HIT)
    imported = await http.post(f"{path}/import", files={"file": ("old.csv", export.content)})

    assert faults == []
    assert (await editor.draft()).publications == ()
    for page in (published, imported):
        assert "What it does, step 1, Options: one option is no choice" in page.text
    assert "Import these changes" in imported.text


async def test_a_new_skill_waits_on_the_bench_and_then_sends_a_holder_there(editor):
    saved = await editor.send("cards", "skill", STOMP, parent="digestion")  # Which is full.

    assert await editor.bench() == ["lucky-stomp"]
    assert "not in games yet" in (await editor.http.get(saved.json()["saved"])).text
    for page in ("", "/publish", "/cards/skill/lucky-stomp/place"):
        assert "Lucky &lt;b&gt;Stomp" in (await editor.http.get(editor.path + page)).text

    answers = [await editor.move("lucky-stomp", "foul-breath") for _ in range(2)]

    assert [answer.status_code for answer in answers] == [303, 409]
    assert await editor.inside("digestion") == [DIGESTION[0], "lucky-stomp", *DIGESTION[2:]]
    assert await editor.bench() == ["foul-breath"]


@pytest.mark.parametrize(
    ("form", "left"), [({}, DIGESTION), ({"with_inside": True}, [])], ids=["benched", "gone"]
)
async def test_a_removed_stacks_cards_go_only_if_the_admin_says_so(editor, form, left):
    stamp = (await editor.draft()).whole_stamp(await editor.card("stack", "digestion"))

    await editor.http.post(
        f"{editor.path}/cards/stack/digestion/remove", data=form | {"stamp": stamp}
    )

    assert await editor.bench() == left


async def test_a_skill_that_moves_swaps_with_the_holder_of_its_new_place(editor):
    brawling = await editor.inside("brawling")

    await editor.move("foul-breath", brawling[2])

    assert await editor.inside("digestion") == [DIGESTION[0], brawling[2], *DIGESTION[2:]]
    assert await editor.inside("brawling") == [*brawling[:2], "foul-breath", brawling[3]]


async def test_a_removed_skill_leaves_a_free_place_and_a_fault_until_it_is_filled(editor):
    stamp = (await editor.card("skill", "foul-breath")).stamp
    await editor.http.post(f"{editor.path}/cards/skill/foul-breath/remove", data={"stamp": stamp})

    assert "needs 3 skills, not 2" in (await editor.http.get(editor.path)).text
    await editor.send("cards", "skill", STOMP, parent="digestion")
    assert (await editor.draft()).faults() == []


async def test_a_copied_stack_gets_copies_of_its_cards(editor):
    stack = {"id": "gut", "name": "Gut", "art": "stomach"}

    await editor.send("cards", "stack", stack, like="digestion")

    assert await editor.inside("gut") == [f"{skill}-2" for skill in DIGESTION]
    assert await editor.inside("digestion") == DIGESTION
    assert (await editor.draft()).faults() == []


async def test_the_second_of_two_tabs_gets_a_conflict(editor):
    opened, other = [await editor.card("skill", skill) for skill in DIGESTION[:2]]
    await editor.change(opened, name="First")

    second = await editor.change(opened, name="Second")
    removal = await editor.http.post(
        f"{editor.path}/cards/skill/{opened.id}/remove", data={"stamp": opened.stamp}
    )

    assert (second.status_code, removal.status_code) == (409, 409)
    assert "<del>First</del><ins>Second</ins>" in second.json()["conflict"]
    assert (await editor.card("skill", opened.id)).fields["name"] == "First"
    assert (await editor.change(other, name="Unrelated")).status_code == 200


async def test_a_stack_is_not_removed_with_a_change_that_the_admin_hasnt_seen(editor):
    draft = await editor.draft()
    stamp = draft.whole_stamp(draft.card(("stack", "digestion")))
    await editor.change(draft.card(("skill", "foul-breath")), name="Fouler Breath")

    refused = await editor.http.post(
        f"{editor.path}/cards/stack/digestion/remove", data={"stamp": stamp}
    )

    assert refused.status_code == 409
    assert await editor.inside("digestion") == DIGESTION


async def test_a_new_id_for_a_stack_troubles_only_an_open_copy_of_it(editor):
    stack, skill = await editor.card("stack", "digestion"), await editor.card("skill", DIGESTION[0])
    await editor.change(stack, id="gut")

    copied = await editor.send("cards", "stack", stack.fields | {"id": "twin"}, like="digestion")

    assert copied.status_code == 409
    assert (await editor.change(skill, name="Diet")).status_code == 200
    assert await editor.inside("gut") == DIGESTION


async def test_a_stored_card_that_fails_a_newer_check_can_be_put_right(editor):
    old = await editor.card("skill", "foul-breath")
    faulty = replace(old, fields=old.fields | {"effects": [HIT[0] | {"target": "chosen"}]})
    await editor.store(lambda draft: draft.with_changed(old.key, old.stamp, faulty))

    assert "needs a chosen player" in (await editor.http.get(editor.path)).text
    assert (await editor.http.get(f"{editor.path}/cards/skill/foul-breath")).status_code == 200
    await editor.change(faulty, effects=HIT)
    assert (await editor.draft()).faults() == []


async def test_the_shipped_set_can_be_read_but_not_changed(editor):
    opened = await editor.card("champion", "goliath-alpha")
    editor.path = "/admin/sets/space"

    page = await editor.http.get(f"{editor.path}/cards/champion/goliath-alpha")
    refused = await editor.change(opened, name="Mine now")

    assert "data-read-only" in page.text
    assert refused.status_code == 422
    assert "Copy it" in refused.text


@pytest.mark.parametrize("path", ["spell", "spell/x", "skill?like=nothing", "skill/nothing"])
async def test_what_is_not_there_is_not_found(editor, path):
    assert (await editor.http.get(f"{editor.path}/cards/{path}")).status_code == 404
