"""A file that doesn't say how it is encoded is never guessed at."""

import json

import pytest

from app.cardsets.formats import CardFileError, read_file, write_cards
from app.engine.space.game import SPACE
from app.games import TITLES
from tests.cardsets.spreadsheets import CARDS, ROWS, as_csv, as_xlsx, read, refusal, rex_with


def readings(data):
    with pytest.raises(CardFileError, match="is not UTF-8 text") as caught:
        read(data)
    return {reading.encoding: reading.phrases for reading in caught.value.readings}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Zły oddech", "windows-1250"),
        ("Großer Biss", "mac-roman"),
        ("Smash \N{EN DASH} Again", "windows-1252"),
        ("Годзилла", "windows-1251"),
        ("Dağ", "windows-1254"),
        ("ゴジラ", "cp932"),
    ],
)
def test_a_code_page_is_asked_for_with_the_files_own_words(name, encoding):
    data = as_csv(rex_with(name=name), encoding)

    assert readings(data)[encoding] == [name]
    assert read_file(TITLES, SPACE, data, "set", encoding).cards[1].fields["name"] == name


def test_readings_that_differ_in_one_late_word_show_that_word():
    shown = readings(as_csv(rex_with(name="é,ü,ö,ä,ç,â,Dağ"), "windows-1254"))

    assert (shown["windows-1254"][0], shown["windows-1252"][0]) == ("Dağ", "Dað")


def test_encodings_that_give_the_same_text_are_offered_once():
    offered = readings(as_csv(rex_with(name="Café"), "windows-1252"))

    assert list(offered.values()).count(["Café"]) == 1


def test_json_is_asked_about_too():
    data = write_cards(SPACE, CARDS, "json").decode().encode("mac-roman")

    assert "Größe" in json.dumps(readings(data)["mac-roman"], ensure_ascii=False)
    assert read_file(TITLES, SPACE, data, "set", "mac-roman").cards == CARDS


@pytest.mark.parametrize("marked", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_outranks_a_choice(marked):
    assert read_file(TITLES, SPACE, as_csv(ROWS, marked), "set", "windows-1250").cards == CARDS


def test_a_stray_byte_is_named_by_its_line():
    assert refusal(as_csv(ROWS) + b"caf\xe9")[0].startswith("line 6: is not UTF-8")
    assert refusal(as_csv(ROWS, "utf-8-sig") + b"\xe9") == ["line 6: is damaged, or is not text"]


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
@pytest.mark.parametrize("mark", ["ï»¿", "Ôªø", "ď»ż"])
def test_a_mangled_byte_order_mark_is_named_as_the_cause(save, mark):
    (line,) = refusal(save([[mark + ROWS[0][0], *ROWS[0][1:]], *ROWS[1:]]))

    assert f"begins with `{mark}`, so a UTF-8 file was opened in another encoding" in line
