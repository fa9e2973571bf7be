"""Files as people save them give the same cards, or say where and why not."""

import csv
import json
import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.cardsets.formats import FORMATS, CardFileError, read_file, write_cards
from app.engine.space.game import SPACE
from app.games import TITLES
from support.live_server import ROOT
from support.sampling import sample
from tests.cardsets.spreadsheets import (
    CARDS,
    HEADER,
    ROAR,
    ROWS,
    STEPS,
    as_csv,
    as_ods,
    as_xlsx,
    patched,
    read,
    refusal,
    rex_with,
)

both = pytest.mark.parametrize("save", [as_csv, as_xlsx])
each_format = pytest.mark.parametrize("save", [as_csv, as_xlsx, as_ods])


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_any_separator_and_encoding(delimiter, encoding):
    assert read(as_csv(ROWS, encoding, delimiter=delimiter)) == CARDS


@pytest.mark.parametrize("ending", [b"\n", b"\r", b"\r\n"])
def test_any_line_ending_even_within_a_cell(ending):
    data = b"sep=,\n" + as_csv(ROWS, lineterminator="\n", quoting=csv.QUOTE_ALL)

    assert read(data.replace(b"\n", ending)) == CARDS


SAME = {
    "a title": [["My cards; all, of them"], [], *ROWS],
    "empty rows": [ROWS[0], [], ["", " "], *ROWS[1:], [""] * 30],
    "empty columns": [["", *row, ""] for row in ROWS],
    "another order": [row[::-1] for row in [ROWS[0], ROWS[2], ROWS[1]]],
    "another case": [[name.title().replace("_", " ") for name in HEADER], *ROWS[1:]],
    "padding": [[f" {cell} " for cell in row] for row in ROWS],
    "a repeated header": [*ROWS[:2], HEADER, ROWS[2]],
    "2.0 for 2": rex_with(**{"class": "2.0", "threat": "4,00"}),
    "exponents": rex_with(threat="4.00E+00"),
    "an apostrophe before a dash": rex_with(activated=f"'{STEPS}"),
    "numbers": rex_with(**{"class": 2.0, "threat": 4}),
    "a kind by its name": rex_with(**{"card kind": "Kaiju Sheet"}),
    "JSON in a cell": rex_with(activated=json.dumps(ROAR)),
    "capitals": rex_with(activated="- op: Damage\n  target: City\n  amount: 2.0\n- op: extra_turn"),
    "dashes for hyphens": rex_with(activated=STEPS.replace("- ", "\u2013 ")),
    "a curled apostrophe": rex_with(activated=f"\u2019{STEPS}"),
    "a game in some rows": [[*HEADER, "Game ID"], [*ROWS[1], " Space "], ROWS[2]],
    "other text": [[*HEADER, "generated text"], *([*row, "Win."] for row in ROWS[1:])],
}


@each_format
@pytest.mark.parametrize("rows", SAME.values(), ids=SAME)
def test_untidy_rows_give_the_same_cards(save, rows):
    assert read(save(rows)) == CARDS


STEPS_CELL = "row 3, column I: rex: activated"
FAULTY = [
    (rex_with(threat="2.5"), "row 3, column G: rex: threat: should be a valid integer"),
    (rex_with(threat="1.000"), "row 3, column G: rex: threat: should be a valid integer"),
    (rex_with(name=""), "row 3, column C: rex: name: is missing"),
    (rex_with(twist="yes"), "row 3, column J: rex: twist: should be empty for a kaiju sheet"),
    (rex_with(extra="note"), "row 3, column K: has no heading"),
    (rex_with(**{"card kind": "cat"}), "row 3, column A: rex: card kind: should be one of stack,"),
    (rex_with(activated="- op: damge"), f"{STEPS_CELL}.0: `damge` is no known op"),
    (rex_with(activated="- {op: draw}"), f"{STEPS_CELL}.0.side: is missing"),
    (rex_with(activated="- op: copy\n- {op"), f"{STEPS_CELL}: line 2 of the cell: "),
    (rex_with(activated="- {op: a, op: b}"), f"{STEPS_CELL}: line 1 of the cell: `op` is given tw"),
    (rex_with(activated="- &a {op: copy}\n- *a"), f"{STEPS_CELL}: line 1 of the cell: put text"),
    (rex_with(activated="- prompt: 🦖é is #1?"), f"{STEPS_CELL}: line 1 of the cell: put text"),
    (rex_with(activated="[]\n---\n[]"), f"{STEPS_CELL}: should be one list"),
    (rex_with(activated="[" * 60 + "]" * 60), f"{STEPS_CELL}: is nested too deeply"),
    ([["Title"], [], *ROWS, ROWS[2]], "row 6, column B: rex: id: is already taken"),
    ([ROWS[1], ROWS[0], ROWS[2]], "row 1: twist-1: is above the header"),
    ([[*HEADER, "Dair"]], "row 1, column K: `Dair` is no known column; did you mean `dare`?"),
    ([[*HEADER[:2], "nmae"]], "row 1, column C: `nmae` is no known column; did you mean `name`?"),
    ([["kind", *HEADER[1:]]], "row 1, column A: `kind` is no known column; did you mean `card k"),
    ([[*HEADER, "card place"], [*ROWS[1], "top"]], "row 2, column K: twist-1: card place: should"),
    ([[*HEADER, "NAME"]], "row 1, column K: the column `name` is given twice"),
    ([row[1:] for row in ROWS], "row 1: the column `card kind` is missing"),
    (
        [[*HEADER, "game id"], [*ROWS[1], "space"], [*ROWS[2], "kday"]],
        "row 3, column K: is for “K-Day” (kday), not for “Kaijus from Space!” (space)",
    ),
    (ROWS[1:], "has no header row"),
    (
        [["card kind", "id", "parent id", "twist"], ["plot", "a", "b", "x"]],
        "row 2, column C: a: parent id: ",
    ),
]


@both
@pytest.mark.parametrize(("rows", "fault"), FAULTY, ids=[fault for _, fault in FAULTY])
def test_a_fault_names_its_row_column_and_cause(save, rows, fault):
    (line,) = refusal(save(rows))

    assert line.startswith(fault)


@pytest.mark.parametrize(
    "heading", ["notes", "Remarks", "Date", "old name", "name 2", "dair notes", "✓"]
)
def test_a_column_of_the_authors_is_passed_over_aloud(heading):
    rows = [[*HEADER, heading], [*ROWS[1], "too strong?"], ROWS[2], [*[""] * 10, "try it"]]

    found = read_file(TITLES, SPACE, as_csv(rows), "set")

    assert found.cards == CARDS
    assert found.ignored == [
        f"set: row 1, column K: is passed over, as no card has a field `{heading}`"
    ]


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
def test_a_sheet_of_ideas_is_passed_over_aloud(save):
    ideas = [["id", "name", "dare", "status"], ["spin", "Spin", "Spin round", "maybe"]]

    found = read_file(TITLES, SPACE, save(ideas, ROWS), "set")

    assert found.cards == CARDS
    assert [line.split(", as ")[0] for line in found.ignored] == ["set: sheet Tab1: is passed over"]


def test_a_longer_name_for_a_column_that_is_missing_counts_as_misspelt():
    header = ["activated ability" if heading == "activated" else heading for heading in HEADER]

    (line,) = refusal(as_csv([header, *ROWS[1:]]))

    assert "did you mean `activated`?" in line


def test_a_misspelt_heading_does_not_make_a_sheet_of_cards_one_of_ideas():
    (line,) = refusal(as_xlsx(ROWS[:2], [["card knid", *HEADER[1:]], ROWS[2]]))

    assert line.startswith("sheet Tab2, row 1, column A: `card knid` is no known column")


@pytest.mark.parametrize(
    "step", ["- op: vote\n  prompt: %s\n  then: %s", "- {op: vote, prompt: %s, then: %s}"]
)
@pytest.mark.parametrize(
    ("typed", "prompt"),
    [
        ("“Who is hungriest, right now?”", "Who is hungriest, right now?"),
        ("„Wer: du, oder ich?“", "Wer: du, oder ich?"),
        ("« Qui, moi ? »", "Qui, moi ?"),
        ("\u2018Who\u2019s next, then?\u2019", "Who\u2019s next, then?"),
        ("“Who said “boo”, and why?”", "Who said “boo”, and why?"),
        ("Who said “boo”", "Who said “boo”"),
        ("“Boo” or “Baa”", "“Boo” or “Baa”"),
        ('"“Boo”"', "“Boo”"),
    ],
)
def test_curled_quotes_around_a_steps_text_are_quotes(step, typed, prompt):
    cell = step % (typed, "[{op: heal, target: chosen, amount: 1}]")

    assert read(as_csv(rex_with(activated=cell)))[1].fields["activated"][0]["prompt"] == prompt


def test_an_unclosed_quotation_mark_swallows_no_rows():
    data = b'card kind,id,twist,generated text\nplot,a,yes,"Draw\nplot,b,yes,Draw\n'

    assert refusal(data)[0].startswith("row 2: is not CSV")


@pytest.mark.parametrize(
    ("value", "cause"),
    [(date(2026, 1, 2), "into a date"), ("=A1", "formula with no saved"), ("#NAME?", "the error")],
)
def test_a_cell_whose_text_is_lost_is_refused(value, cause):
    (line,) = refusal(as_xlsx([["Saved on", value], *rex_with(name=value)]))

    assert line.startswith("row 4, column C: rex: name: ")
    assert cause in line


def test_a_formula_gives_its_saved_result():
    workbook = as_xlsx(rex_with(threat="=2+2"))

    assert read(patched(workbook, b"</f>", b"</f><v>4</v>")) == CARDS


def test_excels_escape_for_a_line_ending_is_understood():
    assert read(as_xlsx(rex_with(tagline="Two_x000D_\nlines"))) == CARDS


def test_cards_may_lie_on_several_sheets_beside_notes():
    assert read(as_xlsx([["Notes"]], ROWS[:2], [HEADER, ROWS[2]])) == CARDS
    assert refusal(as_xlsx([["Notes"]], rex_with(name="")))[0].startswith("sheet Tab2, row 3,")


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("claimed", FORMATS)
def test_the_content_counts_and_not_the_ending(ending, claimed):
    assert read(write_cards(SPACE, CARDS, ending), f"set.{claimed}") == CARDS


FILES = [write_cards(SPACE, CARDS, "json"), as_csv(ROWS), as_csv(ROWS, "utf-16"), as_xlsx(ROWS)]
FILES += [as_ods(ROWS)]


@sample(200)
@given(st.sampled_from(FILES), st.floats(0, 1), st.binary(max_size=4), st.integers(0, 4))
def test_a_damaged_file_is_read_or_refused(data, where, junk, lost):
    at = int(where * len(data))
    try:
        lines = [card.id for card in read(data[:at] + junk + data[at + lost :])]
    except CardFileError as error:
        lines = error.lines

    assert lines
    assert all(line.isprintable() for line in lines)


def test_the_manuals_cell_of_steps_can_be_imported():
    page = (ROOT / "docs/card-files.md").read_text(encoding="utf-8")
    (cell,) = re.findall(r"```yaml\n(.*?)```", page, flags=re.DOTALL)

    steps = read(as_csv(rex_with(activated=cell)))[1].fields["activated"]

    assert [step["op"] for step in steps] == ["damage", "vote"]
    assert steps[1]["prompt"] == "Who is hungriest, right now?"


@pytest.mark.parametrize("minus", ["-", "\N{MINUS SIGN}", "\N{EN DASH}"])
def test_a_number_cell_may_have_any_minus(minus):
    header = ["card kind", "id", "name", "tagline", "art", "health", "weakness"]
    weakness = "[{rule: at, event: token_earned, then: [{op: boss_health, change: -1}]}]"

    (boss,) = read(as_csv([header, ["boss", "b", "B", "Grr", "egg", f"{minus}1", weakness]]))

    assert boss.fields["health"] == -1
