from msgspec.structs import replace

from app.cardsets.cards import Card, cards_of
from app.cardsets.diff import differences
from app.cardsets.files import shipped_cards
from app.engine.clash.game import CLASH
from app.engine.space.game import SPACE


def back(card_id, amount=2):
    effects = [{"op": "damage", "target": "city", "amount": amount}]
    return Card("back", {"id": card_id, "name": card_id.title(), "effects": effects}, "feet")


def test_cards_are_added_removed_or_changed_word_by_word():
    old, new = [back("a"), back("b"), back("c")], [back("a"), back("d"), back("c", 3)]

    removed, changed, added = differences(SPACE.cards, old, new)

    assert [card[:4] for card in (removed, changed, added)] == [
        ("removed", "back", "b", "B"),
        ("changed", "back", "c", "C"),
        ("added", "back", "d", "D"),
    ]
    pieces = (("kept", "Deal "), ("removed", "2"), ("added", "3"), ("kept", " damage to the city."))
    assert changed.lines == (("Text", pieces),)


def test_an_uploaded_picture_is_not_called_by_its_hash():
    old, new = (
        replace(back("a"), fields=back("a").fields | {"art": f"photo-{n * 32}"}) for n in "01"
    )

    (changed,) = differences(SPACE.cards, [old], [new])

    ((label, pieces),) = changed.lines
    assert label == "Picture"
    assert "".join(text for fate, text in pieces if fate != "removed") == "a new one of your own"


def test_a_new_order_of_cities_is_a_change_and_one_of_champions_is_not():
    box = cards_of(SPACE.cards, shipped_cards(SPACE))
    cities, champions = ([c for c in box if c.kind == kind][:2] for kind in ("city", "champion"))

    found = differences(SPACE.cards, cities + champions, cities[::-1] + champions[::-1])

    assert [(card.id, card.lines[0].label) for card in found] == [(c.id, "Place") for c in cities]


def test_a_new_order_within_a_stack_is_a_change():
    a, b, c = map(back, "abc")

    changes = differences(SPACE.cards, [a, b, c], [a, c, b])

    assert [(change.id, change.lines) for change in changes] == [
        ("b", (("Place", (("removed", "2"), ("added", "3"))),)),
        ("c", (("Place", (("removed", "3"), ("added", "2"))),)),
    ]


def test_a_change_that_the_text_does_not_show_is_told_by_its_field():
    layout = next(c for c in cards_of(CLASH.cards, shipped_cards(CLASH)) if c.kind == "layout")
    turned = replace(layout, fields=layout.fields | {"slots": layout.fields["slots"][::-1]})

    (change,) = differences(CLASH.cards, [layout], [turned])

    assert [line.label for line in change.lines] == ["Slots"]


def test_such_a_change_is_told_beside_one_that_shows():
    layout = next(c for c in cards_of(CLASH.cards, shipped_cards(CLASH)) if c.kind == "layout")
    edits = {"slots": layout.fields["slots"][::-1], "first_square": 15}

    (change,) = differences(CLASH.cards, [layout], [replace(layout, fields=layout.fields | edits)])

    assert {"Track", "Slots"} <= {line.label for line in change.lines}


def test_a_move_to_another_stack_is_a_change():
    (moved,) = differences(SPACE.cards, [back("a")], [replace(back("a"), parent="tail")])

    assert moved.lines == (("Stack", (("removed", "feet"), ("added", "tail"))),)
