from random import Random

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from support.json_client import Api, next_move
from support.live_server import ROOT, LiveServer


def scrape(server, authorization=None):
    headers = {"Authorization": authorization} if authorization else {}
    return httpx.get(f"{server.url}/metrics", headers=headers, trust_env=False)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("metrics"), "--metrics-token=hunter2") as server:
        yield server


def test_without_a_token_there_are_no_metrics(shared_server):
    for authorization in (None, "Bearer", "Bearer None"):
        assert scrape(shared_server, authorization).status_code == 404


def test_a_stranger_is_refused(server):
    for wrong in (
        None,
        "Bearer",
        "Bearer hunter",
        "Bearer hunter22",
        "Basic hunter2",
        b"Bearer \xff",
    ):
        answer = scrape(server, wrong)

        assert (answer.status_code, answer.headers["WWW-Authenticate"]) == (401, "Bearer")
        assert "kaijus_" not in answer.text


def test_the_bearer_sees_what_was_played_but_not_by_whom(server):
    with Api(server.url) as api:
        seat, action = next_move(api.game(), Random(0))
        seat.act(action["id"]).raise_for_status()

    text = scrape(server, "Bearer hunter2").text

    assert 'kaijus_tables_opened_total{game="space"} 1.0' in text
    assert 'kaijus_changes_total{result="stored"} 3.0' in text  # A join, the start and the move.
    assert "kaijus_live_tables 1.0" in text
    assert seat.code not in text
    assert "Ada" not in text


def test_every_metric_is_in_the_manual(server):
    manual = (ROOT / "docs/operating.md").read_text("utf-8")
    names = [f.name for f in text_string_to_metric_families(scrape(server, "Bearer hunter2").text)]
    ours = [name for name in names if name.startswith("kaijus_") and not name.endswith("_created")]

    assert ours
    assert [name for name in ours if f"`{name}" not in manual] == []
