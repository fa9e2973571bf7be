"""Every game's cards can be listed, edited, previewed, printed and read."""

import json
import re
from collections import Counter
from html import unescape

import pytest
from msgspec.structs import replace

from app.cardsets.cards import cards_of, document_of, face_of, flaws_of, names_in, valid_card
from app.cardsets.files import shipped_cards
from app.cardsets.search import search
from app.games import TITLES
from app.screens.assets import shipped_assets
from app.screens.jinja import environment
from support.admin_client import own_set
from support.playouts import each_title

pytestmark = pytest.mark.anyio

MARKUP = "<u x='\">&{{7*7}}"


@pytest.fixture(params=TITLES)
async def mine(workshop, request):
    draft = await own_set(workshop, game=request.param)
    yield draft
    await workshop.services.library.delete(draft)


async def page(workshop, draft, path="", **query):
    answer = await workshop.http.get(f"/admin/sets/{draft.id}{path}", params=query)
    return answer.raise_for_status().text


async def post(workshop, draft, path, **form):
    return await workshop.http.post(f"/admin/sets/{draft.id}{path}", data=form)


def one_of_each_kind(draft):
    return {card.kind: card for card in draft.cards}.values()


def with_markup(fields):
    """Put it in every text that an admin is free to write."""
    if isinstance(fields, list):
        return [with_markup(each) for each in fields]
    if not isinstance(fields, dict):
        return fields
    free = {"name", "flavour", "ability"}
    return {
        name: MARKUP if name in free and isinstance(value, str) else with_markup(value)
        for name, value in fields.items()
    }


async def test_what_the_admin_writes_on_any_kind_of_card_stays_text(workshop, mine):
    for card in one_of_each_kind(mine):
        form = {"card": json.dumps(with_markup(card.fields)), "was": card.id, "stamp": card.stamp}
        preview = (await post(workshop, mine, f"/previews/{card.kind}", **form)).json()
        (await post(workshop, mine, f"/cards/{card.kind}", **form)).raise_for_status()

        assert preview["faults"] == []
        assert f'data-kind="{card.kind}"' in preview["preview"]
        assert "<u x" not in preview["preview"] + await page(
            workshop, mine, f"/cards/{card.kind}/{card.id}"
        )

    title, saved = mine.title, await workshop.services.library.open(mine.id)
    catalog = title.with_cards(document_of(title.cards, saved.cards)).catalog
    gallery = environment("").get_template(f"{title.folder}/gallery.html")
    pages = [await page(workshop, mine, path) for path in ("", "/publish", "/print")]
    galleries = (gallery.render(title=title, catalog=catalog, more=more) for more in (False, True))
    for html in (*pages, "".join(galleries)):
        assert "<u x" not in html
        assert MARKUP in unescape(html)


async def test_a_wording_is_read_everywhere_in_place_of_the_text_which_is_one_tap_away(
    workshop, mine
):
    rules, cards, texts = mine.title.cards, [], []
    for card in mine.cards:
        fields = card.fields
        if "wording" in rules.kind(card.kind).model.model_fields:
            fields = fields | {"wording": f"Said of {card.id}!"}
        cards.append(replace(card, fields=fields))
        if fields is not card.fields:
            before, face = (
                face_of(rules, each, names_in(mine.cards)) for each in (card, cards[-1])
            )
            assert fields["wording"] in [text for _, text in face.lines]
            assert any(text in face.really for _, text in before.lines) or face.really == "Nothing."
            texts.append((fields["wording"], face.really))
    await workshop.services.library.edit(mine.id, lambda _: cards)

    catalog = mine.title.with_cards(document_of(rules, cards)).catalog
    gallery = environment("").get_template(f"{mine.title.folder}/gallery.html")
    shown = "".join(gallery.render(title=mine.title, catalog=catalog, more=m) for m in (0, 1))
    shown, printed = unescape(shown), unescape(await page(workshop, mine, "/print"))
    for wording, really in texts:
        assert wording in shown
        assert wording in printed
        assert f"What it really does</summary>{really}" in shown


@each_title
def test_each_starting_point_makes_a_sound_card(title):
    rules = title.cards
    for card in {card.kind: card for card in cards_of(rules, shipped_cards(title))}.values():
        for fields in rules.starters.get(card.kind, {}).values():
            started = valid_card(rules, rules.kind(card.kind), card.fields | fields)
            assert flaws_of(rules, [started]) == []


async def test_every_copy_of_every_card_is_printed(workshop, mine):
    html = await page(workshop, mine, "/print", one_sided=True)
    fronts = r'data-shape="(.*?)" data-id="(.*?)"\s+data-name="[^"]* \(([^"(]*), front\)"'
    printed = Counter(re.findall(fronts, html))

    rules = mine.title.cards
    assert {(id_, kind, count) for (_, id_, kind), count in printed.items()} == {
        (card.id, rules.kind(card.kind).name, face_of(rules, card).facts.get("copies", 1))
        for card in mine.cards
        if not card.parent
    }


async def test_a_set_that_has_lost_a_card_of_each_kind_is_still_listed_and_printed(workshop, mine):
    # The sheet stays, so that what it prints has to do without a playable set.
    for card in one_of_each_kind(mine):
        if card.kind != "sheet" and not card.parent:
            path = f"/cards/{card.kind}/{card.id}/remove"
            assert (await post(workshop, mine, path, stamp=mine.whole_stamp(card))).is_redirect

    for path in ("", "/print"):
        assert 'class="card-face' in await page(workshop, mine, path)


async def test_the_editor_finds_each_picture_in_its_own_sprite(workshop):
    html = (await workshop.http.get("/admin/sets/duel/cards/sheet/sheet")).text
    start = json.loads(unescape(re.search('id="picture-choices" value="(.*?)"', html)[1]))[
        "shipped"
    ]

    assert start.keys() == shipped_assets().art.keys()
    for name, address in start.items():
        sprite = shipped_assets().files[address.split("/", 3)[3].removesuffix(f"#{name}")]
        assert f'<symbol id="{name}"'.encode() in sprite.plain


@each_title
async def test_the_gallery_names_every_card_and_the_rules_have_rulings(workshop, title):
    box = await workshop.services.library.open(title.id)
    gallery, more, rules = [
        unescape((await workshop.http.get(path.format(title.id))).text)
        for path in ("/cards/{}", "/cards/{}?more=1", "/rules/{}")
    ]

    named = (card.fields["name"] for card in box.cards if "name" in card.fields)
    assert [name for name in named if name not in gallery + more] == []
    assert 'class="ruling"' in rules


async def test_a_search_for_a_monster_finds_its_deck(workshop):
    draft = await own_set(workshop, game="clash")
    deck = {card.id for card in draft.cards if card.fields.get("monster") == "gravlok"}

    assert deck
    assert {found.card.id for found in search(draft, "Gravlok", "card")} == deck
