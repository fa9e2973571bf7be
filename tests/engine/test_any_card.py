"""Whatever card the workshop lets through has a text."""

from hypothesis import given

from app.cardsets.cards import face_of, sound_card
from app.engine.space.game import SPACE
from tests.engine.any_card import any_card
from tests.fuzz.sampling import sample


@sample(100)
@given(any_card())
def test_any_card_is_sound_and_has_a_face(drawn):
    kind, fields = drawn

    face = face_of(SPACE.cards, sound_card(SPACE.cards, SPACE.cards.kind(kind), fields))

    assert face.name
    assert face.tryouts
    assert all(text for _, text in face.lines)
