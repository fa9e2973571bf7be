"""A set travels with its pictures as one ZIP, whose pictures are checked."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from app.cardsets import imaging
from app.cardsets.cards import cards_of
from app.cardsets.files import shipped_cards
from app.cardsets.formats import CardFileError, read_file, write_cards
from app.cli.cards import cards
from app.games import TITLES
from app.picture_names import name_of
from support.photos import WHOLE, photo, quarters, saved

DUEL = TITLES["duel"]
WEBP = imaging.cropped(photo(), **WHOLE)
NAME = name_of(WEBP)


def packed(webp, name=None, folder=""):
    first, *rest = cards_of(DUEL.cards, shipped_cards(DUEL))
    name, file = name or name_of(webp), io.BytesIO()
    pictured = [replace(first, fields=first.fields | {"art": name}), *rest]
    with ZipFile(file, "w", ZIP_DEFLATED) as bundle:
        bundle.writestr(f"{folder}cards.json", write_cards(DUEL, pictured, "json"))
        bundle.writestr(f"{folder}pictures/{name}.webp", webp)
    return file.getvalue()


def test_the_command_keeps_the_pictures_or_says_that_it_leaves_them_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.zip").write_bytes(packed(WEBP, folder="packed again/"))

    def run(words):
        result = CliRunner().invoke(cards, words.split())
        assert result.exit_code == 0, result.output
        return result.stderr

    assert run("convert a.zip b.zip") == run("check b.zip") == ""
    assert read_file(TITLES, None, (tmp_path / "b.zip").read_bytes(), "b").pictures == {NAME: WEBP}
    assert "c.csv: leaves out the pictures" in run("convert b.zip c.csv")
    assert "c.csv: serrated-claws: names an uploaded picture that is not" in run("check c.csv")


@pytest.mark.parametrize(
    ("webp", "name", "problem"),
    [
        (WEBP + b"\0\0", NAME, "is not the picture that the workshop made"),
        (b"<svg/>", None, "is not the picture that the workshop made"),
        (saved(quarters(), "WEBP"), None, "is not the picture that the workshop made"),
        (bytes(1_000_001), NAME, "is larger than 1 MB"),
    ],
    ids=["changed", "no picture", "another size", "large"],
)
def test_a_picture_that_the_workshop_didnt_make_is_refused(webp, name, problem):
    with pytest.raises(CardFileError, match=rf"a\.zip: pictures/photo-\w+\.webp: {problem}"):
        read_file(TITLES, None, packed(webp, name), "a.zip")
