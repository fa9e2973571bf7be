"""Any sound card can be dealt in, whatever else its draft holds."""

from dataclasses import replace

import pytest

from app.cardsets.cards import Card, face_of
from app.cardsets.tryouts import among_its_own
from app.engine.game import BadCardsError
from support.drafts import box_of, draft_with, like
from support.playouts import each_title

SPACE, CLASH, KDAY = map(box_of, ("space", "clash", "kday"))


def dealt(draft, card):
    """Return the cards that were dealt with it, by their keys."""
    title = draft.title
    staged = among_its_own(draft, card, box_of(title.id))
    way = next(iter(face_of(title.cards, card).tryouts))
    staged.game.setup_for(["Ann", "Bo"][: title.seats[0]], {}, "seed", staged.key, way)
    cards = {each.key: each for each in staged.cards}
    assert face_of(title.cards, cards[staged.key]).name == face_of(title.cards, card).name
    return cards


@each_title
def test_a_card_of_any_kind_is_dealt_though_its_draft_has_no_other(title):
    box = box_of(title.id)
    for card in {card.kind: Card(card.kind, card.fields) for card in box.cards}.values():
        dealt(replace(box, cards=(card,)), card)


@pytest.mark.parametrize("parent", [None, "half", "digestion"], ids=["spare", "half", "overfull"])
def test_a_skill_is_dealt_from_anywhere_with_the_sound_parts_of_its_draft(parent):
    joke, foe = like(SPACE, "skill", parent, name="Joke"), like(SPACE, "champion", id="foe")
    dials = [card.id for card in SPACE.cards if card.kind == "dial"]
    draft = draft_with(SPACE, like(SPACE, "stack", id="half"), joke, foe, but=dials)

    assert foe.key in dealt(draft, joke)


def test_a_monster_with_no_deck_borrows_one_and_so_does_its_first_card():
    monster = like(CLASH, "monster", name="Newt")
    card = like(CLASH, "card", id="bite", name="Bite", monster=monster.id)
    draft = draft_with(CLASH, monster, card)

    for tried in (monster, card):
        assert "Newt" in [each.fields.get("name") for each in dealt(draft, tried).values()]


def test_a_card_that_is_itself_at_fault_is_refused_by_name():
    lost = like(KDAY, "site", name="Atlantis", links=["nowhere"])

    with pytest.raises(BadCardsError) as refused:
        dealt(draft_with(KDAY, lost), lost)

    said = [(fault.name, fault.problem) for fault in refused.value.faults]
    assert ("Atlantis", "“Nowhere” is not another space in this set") in said
