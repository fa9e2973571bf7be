import pytest

from app.tables.errors import BadInputError
from app.tables.names import MAX_LENGTH, clean_name, look_alike

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name",
    ["Zoë", "ゴジラ", "محمد", "अनु", "🦖", FAMILY * MAX_LENGTH, "<b>Bo</b>", "x" * MAX_LENGTH],
)
def test_any_script_and_emoji_are_kept_as_typed(name):
    assert clean_name(name) == name


def test_a_name_is_composed_and_its_spaces_are_tidied():
    assert clean_name("  Zoe\u0308 \u00a0 B ") == "Zo\u00eb B"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "blank"),
        (" \u3000 ", "blank"),
        ("\u200b\u200d", "blank"),
        ("\u3164", "blank"),
        ("\u2800", "blank"),
        ("\u0301\ufe0f", "blank"),
        ("x" * (MAX_LENGTH + 1), "too long"),
        (FAMILY * (MAX_LENGTH + 1), "too long"),
        ("x" + "\u0301" * 200, "too long"),
        ("A\nda", "control"),
        ("A\0da", "control"),
        ("\u202eAda", "control"),
        ("\ud800", "control"),
    ],
    ids=ascii,
)
def test_an_unusable_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(BadInputError, match=reason):
        clean_name(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "aDA"),
        ("Ada", "A\u200bda"),
        ("Ada", "Ada\ufe0f"),
        ("Ada", "\u0410d\u0430"),
        ("Bo", "\u0412\u043e"),
        ("Ian", "\u0406an"),
        ("Ada", "\uff21\uff44\uff41"),
        ("Mary Jo", "MaryJo"),
        ("\u0418\u0432\u0430\u043d", "\u0438\u0432\u0430\u043d"),
    ],
)
def test_names_that_look_the_same(one, other):
    assert look_alike(one, other)


@pytest.mark.parametrize(
    ("one", "other"), [("Ada", "Ida"), ("Zoe", "Zoë"), ("🦖", "🦕"), ("अनु", "अनू"), ("カ", "ガ")]
)
def test_names_that_look_different(one, other):
    assert not look_alike(one, other)
