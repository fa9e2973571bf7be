"""What a release stored must open in every later one.

Each numbered folder holds files as that format wrote them. Never regenerate them: when a format
changes, write an upgrade and add a folder.
"""

import gzip
import json
from pathlib import Path
from random import Random

import httpx
import msgspec
import pytest

from app.cardsets.files import open_cards
from app.engine.game import Event
from app.engine.space import events
from app.engine.space.game import SPACE
from app.engine.space.state import FORMAT, State
from tests.json_client import Api, Seat, next_move
from tests.live_server import LiveServer

HERE = Path(__file__).parent
EACH_FORMAT = pytest.mark.parametrize("folder", sorted(HERE.glob("[0-9]*")), ids=lambda p: p.name)


def unpack(packed, to):
    to.parent.mkdir(parents=True, exist_ok=True)
    to.write_bytes(gzip.decompress(packed.read_bytes()))
    return to


def stored_names():
    """The class and field names that end up in saved states and logs."""
    saved = msgspec.json.schema(State)["$defs"]
    logged = [c for c in vars(events).values() if isinstance(c, type) and issubclass(c, Event)]
    return {
        **{name: sorted(s["properties"]) for name, s in saved.items() if "properties" in s},
        **{event.__name__: sorted(event.__struct_fields__) for event in logged},
    }


def test_no_stored_name_is_renamed_or_removed_within_a_format():
    promised, names = json.loads((HERE / str(FORMAT) / "names.json").read_text()), stored_names()

    assert {name: set(fields) - set(names.get(name, ())) for name, fields in promised.items()} == {
        name: set() for name in promised
    }
    assert promised.keys() <= names.keys()


@EACH_FORMAT
def test_an_old_card_set_opens(folder, tmp_path):
    game = open_cards(SPACE, unpack(folder / "cards.json.gz", tmp_path / "cards.json"))

    assert len(game.catalog.skills) == 48


@EACH_FORMAT
def test_an_old_database_opens_and_its_paused_game_can_be_finished(folder, tmp_path):
    server = LiveServer(tmp_path)
    unpack(folder / "kaijus.db.gz", server.data_dir / "kaijus.db")
    tables = json.loads((folder / "tables.json").read_text())

    with server, Api(server.url) as api:
        seats = {
            name: [Seat(api, t["code"], token) for token in t["tokens"]]
            for name, t in tables.items()
        }
        for name, table in tables.items():
            found = seats[name][0].snapshot()
            damage = found["view"] and [kaiju["damage"] for kaiju in found["view"]["kaijus"]]
            assert (found["version"], found["status"]) == (table["version"], table["status"])
            assert damage == table["damage"]
            httpx.get(f"{server.url}/t/{table['code']}/tv", trust_env=False).raise_for_status()

        paused, rng = seats["mid-card"], Random(0)
        assert paused[0].snapshot()["view"]["question"]["kind"] == "vote"
        while move := next_move(paused, rng):
            move[0].act(move[1]["id"]).raise_for_status()
        assert paused[0].snapshot()["status"] in ("won", "lost")
