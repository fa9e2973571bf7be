"""``kaijus cards``, and the card files that ``simulate`` reads in the same way."""

import json
import shutil

import pytest

from app.cardsets.files import shipped_cards
from app.games import TITLES
from app.resources import resource_dir
from support.command_line import kaijus
from support.live_server import ROOT


def test_cards_that_name_no_game_are_for_the_one_asked_for_or_else_the_default(tmp_path):
    folder, file = resource_dir("content") / "kday", tmp_path / "set.json"
    file.write_text(json.dumps(shipped_cards(TITLES["kday"])))

    for path in (folder, file):
        unasked = kaijus("cards", "check", path)

        assert unasked.exit_code == 1
        assert "Without --game" in unasked.output
        assert kaijus("cards", "check", "--game=kday", path).exit_code == 0


@pytest.mark.parametrize("command", [("cards", "check"), ("simulate", "--games=1", "--cards")])
def test_an_export_is_for_the_game_that_it_names(tmp_path, command):
    path = tmp_path / "set.csv"
    kaijus("cards", "convert", "--game=kday", resource_dir("content") / "kday", path)

    unasked, other = kaijus(*command, path), kaijus(*command, path, "--game=kday-pacific")

    assert (unasked.exit_code, other.exit_code) == (0, 1)
    assert "K-Day" in unasked.output
    assert "is for “K-Day” (kday), not for “K-Day: Pacific” (kday-pacific)" in other.output


@pytest.mark.parametrize(
    "command",
    [
        ("cards", "check", "set.csv"),
        ("cards", "convert", "set.csv", "set.json"),
        ("simulate", "--games=1", "--bot=random", "--cards=set.csv"),
    ],
)
def test_a_code_page_must_be_named(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "set.csv"
    kaijus("cards", "convert", resource_dir("content"), path)
    text = path.read_text("utf-8-sig").replace("Foul Breath", "Zły oddech")
    path.write_text(text.replace("generated text", "notes"), "windows-1250", errors="replace")

    unasked, named = kaijus(*command), kaijus(*command, "--encoding=windows-1250")

    assert (unasked.exit_code, named.exit_code) == (1, 0)
    assert "is not UTF-8 text" in unasked.stderr
    assert "--encoding windows-1250  Zły oddech" in unasked.stderr
    assert "is passed over, as no card has a field `notes`" in named.stderr
    assert kaijus(*command, "--encoding=base64").exit_code == 2


def test_a_file_for_an_unknown_game_is_told_the_known_ones(tmp_path):
    (tmp_path / "set.json").write_text('{"game": "chess"}')

    result = kaijus("cards", "check", tmp_path / "set.json")

    assert result.exit_code == 1
    assert "is for an unknown game, `chess`; the games are space, kday, " in result.output


def test_the_shipped_cards_pass_the_check():
    assert kaijus("cards", "check", resource_dir("content")).exit_code == 0


@pytest.mark.parametrize("command", [("cards", "check"), ("simulate", "--cards")])
def test_a_fault_is_named_by_file_card_and_field(tmp_path, command):
    folder = shutil.copytree(resource_dir("content"), tmp_path / "cards")
    champions = json.loads((folder / "champions.json").read_text("utf-8"))
    del champions[0]["name"]
    (folder / "champions.json").write_text(json.dumps(champions))

    result = kaijus(*command, folder)

    assert result.exit_code == 1
    assert all(part in result.output for part in ("champions.json", champions[0]["id"], "name"))


@pytest.mark.parametrize("command", [("cards", "check"), ("simulate", "--cards")])
def test_a_spreadsheets_fault_in_play_is_named_by_row_and_column(tmp_path, command):
    path = tmp_path / "set.csv"
    kaijus("cards", "convert", resource_dir("content"), path)
    path.write_bytes(path.read_bytes().replace(b"skill,foul-breath,", b"skill,digestion,"))

    result = kaijus(*command, path)

    assert result.exit_code == 1
    assert f"{path}: row 4, column B: digestion: id: is already taken" in result.output


@pytest.mark.parametrize(
    ("row", "out", "cause"),
    [
        ("plot,a,maybe", "set.csv", "row 2, column C"),
        ("plot,a,yes", "set.ods", "should end in one of .json, .csv, .xlsx"),
        ("plot,a,yes", "nowhere/set.csv", "can't be written"),
    ],
)
def test_a_failed_conversion_of_cards_changes_nothing(tmp_path, row, out, cause):
    path, text = tmp_path / "set.csv", f"card kind,id,twist\n{row}\n"
    path.write_text(text)

    result = kaijus("cards", "convert", path, tmp_path / out)

    assert result.exit_code != 0
    assert cause in result.output
    assert [file.read_text() for file in tmp_path.iterdir()] == [text]


def test_the_published_schema_of_cards_is_the_present_one():
    published = json.loads((ROOT / "docs/card-set.schema.json").read_text())

    assert json.loads(kaijus("cards", "schema").stdout) == published, (
        "Run kaijus cards schema > docs/card-set.schema.json"
    )
