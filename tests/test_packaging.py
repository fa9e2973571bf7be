import re
import subprocess
import sys
from random import Random

import httpx

from app.games import TITLES
from support.json_client import Api, next_move
from support.live_server import ROOT, LiveServer


def test_an_installed_wheel_serves_a_game_away_from_the_checkout(tmp_path):
    site = tmp_path / "site"
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", *offline, "--wheel-dir", tmp_path, ROOT], check=True)
    [wheel] = tmp_path.glob("*.whl")
    subprocess.run([*pip, "install", *offline, "--target", site, wheel], check=True)

    # Python looks in its working directory first, so this is the installed copy.
    with LiveServer(tmp_path, cwd=site) as server, Api(server.url) as api:
        seat, action = next_move(api.game(), Random(0))
        assert seat.act(action["id"]).status_code == 200
        home = httpx.get(server.url, trust_env=False).text
        stylesheet = re.search(r'href="/([^"]+\.css[^"]*)"', home)[1]
        for page in (
            *(f"cards/{game}" for game in TITLES),
            "rules",
            f"t/{seat.code}/tv",
            stylesheet,
        ):
            assert httpx.get(f"{server.url}/{page}", trust_env=False).status_code == 200
        login = httpx.get(f"{server.url}/admin/login", trust_env=False).text
    assert "<code>python -m app password</code>" in login
    assert list((site / "bin").glob("kaijus*"))
