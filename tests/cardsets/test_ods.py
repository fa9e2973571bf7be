"""The ways in which LibreOffice writes cells."""

import pytest

from tests.cardsets.spreadsheets import CARDS, ROWS, as_ods, patched, read, refusal

BOOK = as_ods(ROWS)
PLOT = ("plot", "a")


def text(inside, attributes=""):
    return f'<table:table-cell office:value-type="string" {attributes}>{inside}</table:table-cell>'


def with_row(*cells, times=1):
    cells = [cell if cell.startswith("<") else text(f"<text:p>{cell}</text:p>") for cell in cells]
    row = (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )
    return patched(BOOK, b"</table:table>", f"{row}</table:table>".encode(), "content.xml")


def blank(times):
    return f'<table:table-cell table:number-columns-repeated="{times}"/>'


def test_the_blank_rest_of_a_sheet_costs_nothing():
    assert read(with_row(blank(16_384), times=1_048_000)) == CARDS


def test_a_cell_gives_its_text_or_value_and_not_its_looks():
    comment = "<office:annotation><text:p>Too big?</text:p></office:annotation>"
    name = text(f'{comment}<text:p>Big <text:a xlink:href="x">Rex</text:a></text:p>')
    tagline = text(
        '<text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c</text:p>'
    )
    twos = (
        '<table:table-cell office:value-type="float" office:value="2" '
        'table:number-columns-repeated="2"><text:p>2,000</text:p></table:table-cell>'
    )

    card = read(with_row("sheet", "a", name, tagline, "egg", twos, "Roar", "- op: extra_turn"))[-1]

    wanted = {"name": "Big Rex", "tagline": "a  b\nc", "class": 2, "threat": 2}
    assert wanted.items() <= card.fields.items()


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ('office:value-type="string" calcext:value-type="error"', "shows the error"),
        ('office:value-type="percentage" office:value="1"', "into a percentage"),
        ('office:value-type="date" office:date-value="2026-01-02"', "into a date"),
        ('table:formula="of:=1"', "formula with no saved result"),
    ],
)
def test_a_cell_whose_text_is_lost_is_refused(attributes, cause):
    (line,) = refusal(with_row(*PLOT, blank(7), f"<table:table-cell {attributes}/>"))

    assert line.startswith("row 4, column J: a: twist: ")
    assert cause in line


@pytest.mark.parametrize(
    ("cells", "times", "cause"),
    [
        (PLOT, 10**9, "has more than 5,000 cards"),
        ([text("<text:p>a</text:p>", 'table:number-columns-repeated="999999999"')], 1, "200 col"),
        (['a<text:s text:c="999999999"/>'], 1, "has more than 5,000,000 characters"),
    ],
)
def test_a_count_cant_swell_a_small_file(cells, times, cause):
    assert cause in refusal(with_row(*cells, times=times))[0]
