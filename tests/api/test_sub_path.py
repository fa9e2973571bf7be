import httpx

from support.json_client import Api
from support.live_server import LiveServer


def test_a_sub_path_works_whether_or_not_the_proxy_strips_it(tmp_path):
    with LiveServer(tmp_path, "--public-url=https://example.org/games") as server:
        for base in (server.url, f"{server.url}/games"):
            with Api(base) as api:
                created = api.post("/tables", json={"name": "Ada"}).json()
                with api.game()[0].socket() as socket:
                    assert socket.receive()["status"] == "playing"
            assert created["url"].startswith(f"https://example.org/games/t/{created['code']}/")
            assert httpx.get(f"{base}/healthz", trust_env=False).status_code == 200
