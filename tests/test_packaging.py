import re
import subprocess
import sys
from random import Random

import httpx

from app.games import TITLES
from support.json_client import Api, next_move
from support.live_server import ROOT, LiveServer


def test_installed_from_a_git_url_its_command_serves_a_game(tmp_path, monkeypatch):
    """As uvx and pipx do it, but with the dependencies that are already here."""
    site, repository = tmp_path / "site", tmp_path / "kaijus.git"
    subprocess.run(["git", "init", "--quiet", "--bare", repository], check=True)
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}", "-c", "commit.gpgsign=false"]
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "add", "--", ".", ":!tests", ":!docs"], cwd=ROOT, check=True)
    subprocess.run([*git, *author, "commit", "--quiet", "--message=Now"], check=True)
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--no-compile"]
    install = [sys.executable, "-m", "pip", "--quiet", "install", *offline, "--target", site]
    subprocess.run([*install, f"git+{repository.as_uri()}"], check=True)
    monkeypatch.setenv("PYTHONPATH", str(site))  # It comes before the checkout.

    installed = LiveServer(tmp_path, command=[site / "bin/kaijus"], cwd=tmp_path)
    with installed as server, Api(server.url) as api:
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
    assert "<code>kaijus password</code>" in login
