"""What a release saved or exported for a game must open in every later one.

A game numbers its saves and its card sets separately. Folder ID/N has those that reached N:

- a saved game: `state.json`, paused in mid-play, and `names.json`;
- a card set: `cards.json.gz`, as a revision is stored, and its exports.

Never regenerate a file. When a format changes, write an upgrade and add the new format's files.
"""

import json
from random import Random

import pytest

from app.cardsets.cards import cards_of
from app.cardsets.files import playable_game, read_path
from app.cardsets.formats import read_file
from app.games import TITLES
from scripts import game_fixture
from scripts.game_fixture import (
    CARDS,
    EXPORTS,
    FIXTURES,
    cards_folder,
    content,
    frozen_game,
    saves_folder,
    stored_names,
)
from support.playouts import each_title

VOTE = {"op": "vote", "prompt": "no: #1 🦖", "then": [{"op": "extra_turn"}]}
ESCAPED = {"id": "007", "name": "=1+1", "tagline": "a\r\n\x01_x000D_", "art": "egg"}
ONLY_IN_EXPORTS = {FIXTURES / "space" / "1": {"champions": [ESCAPED | {"entry": [VOTE]}]}}
"""A card whose text needed every escape."""


def each(name):
    """Go by the folders, so that a title's id can't change unnoticed."""
    found = sorted(FIXTURES.glob(f"*/*/{name}"))
    return pytest.mark.parametrize(
        "fixture", found, ids=lambda path: path.relative_to(FIXTURES).as_posix()
    )


def title_of(fixture):
    return TITLES[fixture.parent.parent.name]


@each_title
def test_the_present_formats_have_their_files(title):
    cards, saves = cards_folder(title), saves_folder(title)
    wanted = [cards / name for name in (CARDS, *EXPORTS.values())]
    wanted += [saves / "state.json", saves / "names.json"]

    assert not [path for path in wanted if not path.exists()], (
        f"Run python -m scripts.game_fixture {title.id}, and commit what it makes."
    )
    assert json.loads(content(saves / "state.json"))["format"] == int(saves.name)


@each_title
def test_no_stored_name_is_renamed_or_removed_within_a_format(title):
    promised, names = json.loads(content(saves_folder(title) / "names.json")), stored_names(title)

    assert not promised.keys() - names.keys()
    assert not [(key, name) for key in promised for name in promised[key] if name not in names[key]]


@each(CARDS)
def test_an_old_card_set_opens_whole(fixture, tmp_path):
    title, path = title_of(fixture), tmp_path / "cards.json"
    path.write_bytes(content(fixture))
    document = json.loads(content(fixture))
    ids = {card["id"] for part in document.values() if isinstance(part, list) for card in part}

    playable_game(read_path(TITLES, title, path))

    assert {card.id for card in cards_of(title.cards, document) if not card.parent} == ids


@each("export.*")
def test_an_old_export_gives_the_game_and_cards_that_it_was_made_from(fixture):
    title, document = title_of(fixture), json.loads(content(fixture.with_name(CARDS)))
    for part, cards in ONLY_IN_EXPORTS.get(fixture.parent, {}).items():
        document[part] += cards

    found = read_file(TITLES, None, content(fixture), fixture.name)

    assert (found.title.id, found.cards) == (title.id, cards_of(title.cards, document))


@each("pictured.zip")
def test_an_old_export_brings_its_picture(fixture):
    found = read_file(TITLES, None, content(fixture), fixture.name)

    assert list(found.pictures) == [found.cards[0].fields["art"]]


@each("state.json")
def test_an_old_saved_game_can_be_finished(fixture):
    game = frozen_game(title_of(fixture))
    state, rng = game.load(fixture.read_bytes()), Random(0)

    assert not game.outcome(state)
    while waiting := game.waiting_for(state):
        state, _ = game.apply(state, waiting[0], rng.choice(game.actions(state, waiting[0])).id)
    assert game.outcome(state)


@each_title
def test_the_script_makes_what_is_missing_and_overwrites_nothing(title, tmp_path, monkeypatch):
    monkeypatch.setattr(game_fixture, "FIXTURES", tmp_path)
    monkeypatch.setattr(game_fixture, "frozen_game", game_fixture.game_of)
    monkeypatch.setattr("sys.argv", ["game_fixture", title.id])
    kept = cards_folder(title) / CARDS
    kept.parent.mkdir(parents=True)
    kept.write_bytes(b"old")

    game_fixture.main()
    with pytest.raises(SystemExit, match="never made again"):
        game_fixture.main()

    assert kept.read_bytes() == b"old"
    assert {path.name for path in tmp_path.glob("*/*/*")} == {CARDS, "state.json", "names.json"}
