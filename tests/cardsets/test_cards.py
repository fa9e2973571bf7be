from collections import Counter

import pytest

from app.cardsets.cards import Card, cards_of, document_of, extras_in, face_of, valid_card
from app.cardsets.files import shipped_cards
from app.engine.game import BadCardsError
from app.engine.space.game import SPACE

RULES = SPACE.cards
CARDS = cards_of(RULES, shipped_cards(SPACE))
STOMP = {"op": "damage", "target": "city", "amount": 2}


def faults(call, *arguments):
    with pytest.raises(BadCardsError) as refused:
        call(RULES, *arguments)
    return [(fault.card, fault.field, fault.problem) for fault in refused.value.faults]


def test_the_box_unpacks_into_its_cards_and_packs_again_unchanged():
    counts = {"stack": 12, "skill": 36, "back": 12, "plot": 20, "champion": 12, "sheet": 6}
    extras = extras_in(RULES, CARDS)
    printed = Counter(card.kind for card in CARDS if card not in extras)
    assert printed == counts | {"dial": 18, "human-dial": 2}
    assert RULES.schema(**document_of(RULES, CARDS)) == RULES.schema(**shipped_cards(SPACE))


def test_a_set_without_the_later_kinds_gains_nothing():
    extras = extras_in(RULES, CARDS)
    printed = [card for card in CARDS if card not in extras]

    document = document_of(RULES, printed)

    assert " ".join(document) == "format skills plot_cards champions sheets dials human_dials"
    assert cards_of(RULES, document) == printed


def test_every_shipped_card_is_sound_by_itself_and_has_a_face():
    for card in CARDS:
        assert valid_card(RULES, RULES.kind(card.kind), card.fields, card.parent) == card
        assert face_of(RULES, card).name


def test_a_card_has_one_spelling():
    wordy = {"effects": [STOMP | {"by": None}], "origin": "original", "name": " Stomp ", "id": "a"}
    plain = {"id": "a", "name": "Stomp", "effects": [STOMP]}

    assert valid_card(RULES, RULES.kind("back"), wordy).stamp == Card("back", plain).stamp


@pytest.mark.parametrize(
    ("step", "field"),
    [
        (STOMP | {"amount": 99}, "effects.0.amount"),
        (STOMP | {"target": "chosen"}, "effects.0.target"),
        ({"op": "choose", "options": [{"id": "one"}]}, "effects.0.options.0.then"),
    ],
)
def test_a_fault_within_a_card_names_its_field(step, field):
    fields = {"id": "stomp", "name": "Stomp", "effects": [step]}

    assert [fault[:2] for fault in faults(valid_card, RULES.kind("back"), fields)] == [
        ("stomp", field)
    ]


def test_a_skills_stack_must_be_there_and_have_room():
    stack, skill, *others = CARDS
    astray = Card(skill.kind, skill.fields, "nowhere")

    assert faults(document_of, [stack, astray, *others]) == [
        (skill.id, "parent", "needs the id of a stack in this set"),
    ]
    fourth = Card(skill.kind, skill.fields | {"id": "fourth"}, stack.id)
    assert faults(document_of, [*CARDS, fourth]) == [(stack.id, "", "needs 3 skills, not 4")]
