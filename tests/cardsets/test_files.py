import json

import pytest

from app.cardsets.files import playable_game, read_path
from app.cardsets.formats import CardFileError
from app.engine.space.game import SPACE
from app.games import TITLES
from support import flagship

STOMP = {"op": "damage", "target": "city", "amount": 1}


def write(folder, document, encoding="utf-8"):
    for part, cards in document.items():
        (folder / f"{part}.json").write_bytes(
            json.dumps(cards, ensure_ascii=False).encode(encoding)
        )
    return folder


def faults(path):
    with pytest.raises(CardFileError) as caught:
        playable_game(read_path(TITLES, SPACE, path))
    return [line.removeprefix(str(path))[1:].strip() for line in caught.value.lines]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_folder_opens_however_an_editor_encoded_it(tmp_path, encoding):
    game = playable_game(read_path(TITLES, SPACE, write(tmp_path, flagship.DOCUMENT, encoding)))

    assert game.catalog.cards == flagship.GAME.catalog.cards


def test_one_file_can_hold_the_whole_set(tmp_path):
    (tmp_path / "set.json").write_text(json.dumps(flagship.DOCUMENT))

    game = playable_game(read_path(TITLES, SPACE, tmp_path / "set.json"))
    assert game.catalog.cards == flagship.GAME.catalog.cards


@pytest.mark.parametrize(
    ("card", "changes", "fault"),
    [
        ("big-stomp", {"name": " "}, "skills.json: big-stomp: name: "),
        ("big-stomp", {"colour": "red"}, "skills.json: big-stomp: colour: is not a field"),
        ("big-stomp", {"effects": []}, "skills.json: big-stomp: effects: can't be empty"),
        ("big-stomp", {"effects": 3}, "skills.json: big-stomp: effects: should be a list"),
        (
            "big-stomp",
            {"overdrive": [STOMP | {"amount": "lots"}]},
            "skills.json: big-stomp: overdrive.0.amount: should be a valid integer",
        ),
        (
            "big-stomp",
            {"effects": [STOMP | {"amount": True}]},
            "skills.json: big-stomp: effects.0.amount: should be a valid integer",
        ),
        (
            "big-stomp",
            {"effects": [{"op": "damge"}]},
            "skills.json: big-stomp: effects.0: `damge` is no known op; did you mean `damage`?",
        ),
        (
            "big-stomp",
            {"effects": [{"op": "choose", "options": [{"id": "a", "then": [{"op": "stun"}]}]}]},
            "skills.json: big-stomp: effects.0.options.0.then.0.target: is missing",
        ),
        (
            "big-stomp",
            {"effects": [STOMP | {"target": "chosen"}]},
            "skills.json: big-stomp: effects.0.target: `chosen` needs a chosen player",
        ),
        (
            "big-stomp",
            {"effects": [STOMP | {"plus": "number"}]},
            "skills.json: big-stomp: effects.0.plus: `number` needs a number",
        ),
        ("big-stomp", {"id": "browbeat"}, "skills.json: browbeat: id: is already taken"),
        ("wrecks", {"class": 7}, "sheets.json: wrecks: class: should be less than or equal to 6"),
        ("wrecks", {"id": None}, "sheets.json: card 1: id: should be a valid string"),
        (
            "megacolossus",
            {"entry": [STOMP | {"target": "you"}]},
            "champions.json: megacolossus: entry.0.target: `you` needs a kaiju",
        ),
        (
            "megacolossus",
            {"passive": [{"rule": "cant", "target": "defenders", "what": "be_damaged"}]},
            "champions.json: megacolossus: passive.0.what: a passive can't make the defenders",
        ),
        (
            "wrecks",
            {"passive": [{"rule": "cant", "target": "you", "what": "act"}]},
            "sheets.json: wrecks: passive.0.what: a passive can't stop kaijus",
        ),
        ("jamming", {"hole": None}, "plot_cards.json: jamming: needs both sides"),
        ("base-1", {"sectors": "AOALAL"}, "dials.json: base-1: the `sectors` of a base dial have"),
        ("unstable-1", {"sectors": "OAOLOL"}, "dials.json: unstable-1: the `sectors` of an unst"),
        ("base-1", {"sectors": "ALLLLL"}, "dials.json: base-1: a dial's `sectors` have at most 4"),
        (
            "base-1",
            {"form": "charged"},
            "dials.json: five kaijus need at least 6 base dials, not 5",
        ),
        (
            "city",
            {"sectors": [["all1"]] * 9 + [["plot"]]},
            "human_dials.json: city: sectors.9: needs a damage symbol",
        ),
    ],
)
def test_a_fault_names_its_file_card_and_field(tmp_path, card, changes, fault):
    document = flagship.document()
    flagship.card(document, card).update(changes)

    (found,) = faults(write(tmp_path, document))

    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("depth", "fault"),
    [(12, "nests steps more than 8 deep"), (250, "is nested too deeply: more than 50 levels")],
)
def test_steps_nested_without_end_are_refused(tmp_path, depth, fault):
    document, effect = flagship.document(), [STOMP]
    for _ in range(depth):
        effect = [{"op": "each", "target": "you", "then": effect}]
    flagship.card(document, "big-stomp")["effects"] = effect

    (found,) = faults(write(tmp_path, document))

    assert found.startswith("skills.json: ")
    assert found.endswith(fault)


def test_every_fault_is_reported_at_once(tmp_path):
    document = flagship.document()
    flagship.card(document, "wrecks")["threat"] = 0
    del flagship.card(document, "goliath-alpha")["name"]

    assert len(faults(write(tmp_path, document))) == 2


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"[{,]", "line 1, column 3: is not JSON"),
        (b"", "line 1, column 1: is not JSON"),
        (b'["caf\xe9"]', "line 1: is not UTF-8"),
        (b"[" * 100_000, "is nested too deeply"),
        (b" " * 5_000_001, "is larger than 5 MB"),
        (b'[{"id": "a", "name": "b", "name": "c"}]', "a: name: is given twice"),
        (b"{}", "should be a list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_says_why(tmp_path, data, fault):
    write(tmp_path, flagship.DOCUMENT)
    (tmp_path / "sheets.json").write_bytes(data)

    assert faults(tmp_path)[0].startswith(f"sheets.json: {fault}")


def test_each_missing_file_that_a_set_needs_is_named(tmp_path):
    assert [line.split(":")[0] for line in faults(tmp_path)] == [
        f"{part}.json"
        for part in ("skills", "plot_cards", "champions", "sheets", "dials", "human_dials")
    ]
