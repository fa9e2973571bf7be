"""A card set is playable, or is refused with its faults. Nothing else may happen."""

import json
from functools import reduce
from operator import getitem

from hypothesis import event, example, given
from hypothesis import strategies as st

from app.cardsets.files import CardFileError, playable_game, read_path
from app.engine.game import BadCardsError
from app.engine.space.game import SPACE
from app.games import TITLES
from support import flagship
from support.sampling import SCALARS, json_values, sample


def places(node, path=()):
    """Yield the path and value of everything inside."""
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield (*path, key), child
            yield from places(child, (*path, key))


PLACES = list(places(flagship.DOCUMENT))
KEYS = st.sampled_from(sorted({path[-1] for path, _ in PLACES if isinstance(path[-1], str)}))
ANY_PLACE = st.integers(0, len(PLACES) - 1).map(lambda index: PLACES[index])
PIECES = ANY_PLACE.map(lambda place: place[1])
VALUES = PIECES | SCALARS | json_values(KEYS | st.text(max_size=4), SCALARS | PIECES)


def copied(value):
    return json.loads(json.dumps(value))


@st.composite
def mutants(draw):
    document = copied(flagship.DOCUMENT)
    # Deepest first, so that no change takes away the place of another.
    paths = {path for path, _ in draw(st.lists(ANY_PLACE, min_size=1, max_size=3))}
    for *path, key in sorted(paths, reverse=True):
        parent = reduce(getitem, path, document)
        match draw(st.sampled_from(["swap", "replace", "delete", "add", "bury"])):
            case "swap":
                kin = [value for other, value in PLACES if other[-1] == key]
                parent[key] = copied(kin[draw(st.integers(0, len(kin) - 1))])
            case "replace":
                parent[key] = copied(draw(VALUES))
            case "delete":
                del parent[key]
            case "add" if isinstance(parent, dict):
                parent[draw(KEYS)] = copied(draw(VALUES))
            case "add":
                parent.append(copied(parent[key]))
            case "bury":
                for _ in range(draw(st.sampled_from([1, 9, 150]))):
                    parent[key] = [{"op": "roll", "at_least": 4, "then": parent[key]}]
    return document


ARBITRARY = st.dictionaries(st.sampled_from(SPACE.cards.parts) | st.text(max_size=4), VALUES)


@sample(100)
@given(mutants() | ARBITRARY | VALUES)
@example([])
@example({"\ud800": 1})
def test_any_document_is_playable_or_has_faults(document):
    try:
        game = SPACE.with_cards(document)
    except BadCardsError as error:
        faults = error.faults
        assert faults
        assert all(fault.problem for fault in faults)
    else:
        event("playable")
        state, _ = game.setup(flagship.NAMES, {}, "seed")
        assert game.waiting_for(state)


@st.composite
def damaged_files(draw):
    data = json.dumps(flagship.DOCUMENT).encode()
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 9)) :]


FILES = (mutants() | ARBITRARY | VALUES).map(lambda value: json.dumps(value).encode())


@sample(50)
@given(FILES | damaged_files() | st.binary())
def test_any_file_opens_or_gets_printable_lines_that_name_it(tmp_path, data):
    path = tmp_path / "set.json"
    path.write_bytes(data)

    try:
        playable_game(read_path(TITLES, SPACE, path))
    except CardFileError as error:
        lines = error.lines
        assert lines
        assert all(line.startswith(str(path)) and line.isprintable() for line in lines)
