"""A file that a release exported must import in every later one. Never regenerate these."""

import gzip
import json
from pathlib import Path

import pytest

from app.cardsets.cards import cards_of
from app.cardsets.formats import FORMATS, read_cards
from app.engine.space.game import SPACE

HERE = Path(__file__).parent


def content(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


@pytest.mark.parametrize("ending", FORMATS)
def test_the_present_format_has_an_export(ending):
    number = SPACE.cards.schema.model_fields["format"].default

    assert list((HERE / str(number)).glob(f"export.{ending}*"))


@pytest.mark.parametrize(
    "export", sorted(HERE.glob("*/export.*")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_an_old_export_gives_the_cards_that_it_was_made_from(export):
    """Those are the folder's card set, and a champion whose text needed every escape."""
    document = json.loads(content(export.with_name("cards.json.gz")))
    vote = {"op": "vote", "prompt": "no: #1 🦖", "then": [{"op": "extra_turn"}]}
    document["champions"].append(
        {"id": "007", "name": "=1+1", "tagline": "a\r\n\x01_x000D_", "art": "egg", "entry": [vote]}
    )

    assert read_cards(SPACE.cards, content(export), export.name) == cards_of(SPACE.cards, document)
