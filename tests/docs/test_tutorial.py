"""The game that docs/adding-a-game.md builds is a whole one."""

import json
import re
import shutil
import subprocess
import sys

from support.live_server import ROOT

PAGE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`([\w./]+)`\n\n```\w+\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE))
CHECKOUT = ("alembic", "app", "content", "scripts", "static", "support", "tests/conformance")


def build(checkout):
    for folder in CHECKOUT:
        shutil.copytree(ROOT / folder, checkout / folder)
    for file in ("pyproject.toml", "tests/conftest.py"):
        shutil.copy(ROOT / file, checkout / file)
    for name, text in FILES.items():
        (checkout / name).parent.mkdir(exist_ok=True)
        (checkout / name).write_text(text, encoding="utf-8")
    games = checkout / "app/games.py"
    source = games.read_text().replace(
        "from app.screens import ", "from app.screens import stomp, "
    )
    games.write_text(source.replace("clash.SCREENS", "clash.SCREENS, stomp.SCREENS"))


def test_the_game_is_one_folder_name_repeated():
    assert {name.rpartition("/")[0] for name in FILES} == {
        f"{top}/stomp"
        for top in ("app/engine", "app/screens", "app/templates", "static", "content")
    }


def test_the_game_passes_the_conformance_tests(tmp_path):
    build(tmp_path)

    command = [sys.executable, "-m", "pytest", "tests/conformance", "-k", "stomp", "-q"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert result.returncode == 0, result.stdout + result.stderr


def test_the_games_formats_can_be_frozen(tmp_path):
    build(tmp_path)

    subprocess.run(
        [sys.executable, "-m", "scripts.game_fixture", "stomp"], cwd=tmp_path, check=True
    )

    names = json.loads((tmp_path / "tests/formats/stomp/1/names.json").read_text())
    assert names["Banked"] == ["rubble", "seat"]
