import json
import logging
import re
import sys
from random import Random

import httpx
import pytest
from pydantic import TypeAdapter, ValidationError
from websockets import InvalidHandshake
from websockets.sync.client import connect

from app.server.logs import SafeFormatter
from app.settings import Settings
from support.json_client import Api, next_move
from support.live_server import LiveServer
from tests.server import faulty

EACH_FORMAT = pytest.mark.parametrize("log_format", ["text", "json"])
FORGERY = "2026-01-01T00:00:00.000+00:00 INFO forged"


def logged(log_format, message, error=None, **extra):
    """Return what the log shows of a line, and of the error that it reports."""
    record = logging.makeLogRecord({"name": "app", "levelname": "ERROR", "msg": message, **extra})
    if error:
        try:
            raise error
        except Exception:
            record.exc_info = sys.exc_info()
    return SafeFormatter(Settings(log_format=log_format, metrics_token="hunter2")).format(record)


def test_a_line_shows_its_table_if_it_has_one():
    assert re.fullmatch(r"\S+ ERROR \[7692X\] Déjà vu", logged("text", "Déjà vu", table="7692X"))
    assert re.fullmatch(r"\S+ ERROR Stopped", logged("text", "Stopped"))


def test_a_json_line_has_the_documented_fields_and_no_others():
    line = json.loads(logged("json", "failed", KeyError("dial"), table="7692X", cookie="crumbs"))

    assert line.keys() == {"time", "level", "logger", "message", "table", "traceback"}
    assert (line["level"], line["table"], line["message"]) == ("ERROR", "7692X", "failed")
    assert line["traceback"].endswith("KeyError: 'dial'")


@EACH_FORMAT
@pytest.mark.parametrize("line_break", ["\n", "\r", "\x0b", "\x85", "\u2028", "\x1b[1G", "\u202e"])
def test_a_users_text_starts_no_line_of_its_own(log_format, line_break):
    text = f"Gloop\ud800{line_break}{FORGERY}"

    first, *rest = logged(log_format, text, ValueError(text), table=text).split("\n")

    assert all(line.startswith("  | ") for line in rest)
    assert all(line.isprintable() for line in (first, *rest))


@EACH_FORMAT
@pytest.mark.parametrize(
    "text",
    [
        "GET /games/t/7692X/seat/s3cr3t HTTP/1.1",
        "GET /crews/1f2e/key/s3cr3t HTTP/1.1",
        "(b'authorization', b'Bearer s3cr3t')",
        "Cookie: theme=dark; kaijus=s3cr3t",
        "postgresql://me:s3cr3t@db.test/kaijus",
        "Chance(seed='s3cr3tTOvQ-nrmvMl15vjN8WDupyP8hd', draws=4)",
        "the metrics token is hunter2",
    ],
)
def test_a_secret_is_hidden_in_a_message_and_in_a_traceback(log_format, text):
    shown = logged(log_format, text, ValueError(text))

    assert shown.count("[hidden]") == 2
    assert not re.search("s3cr3t|hunter2", shown)


def test_a_secret_that_pydantic_has_cut_short_is_hidden():
    body = {"name": "Gloop" * 9, "token": "s3cr3t"}
    with pytest.raises(ValidationError) as refused:
        TypeAdapter(int).validate_python(body)

    assert "s3cr3t" in str(refused.value)
    assert "s3cr3t" not in logged("text", "failed", refused.value)


def test_the_settings_show_no_secret():
    settings = Settings(database_url="postgresql://me:hunter2@db.test/db", metrics_token="hunter2")

    assert "hunter2" not in repr(settings)


def test_a_real_server_whose_bugs_quote_secrets_logs_none(tmp_path):
    with (
        LiveServer(tmp_path, "--log-format=json", command=faulty.COMMAND) as server,
        Api(server.url) as api,
        httpx.Client(base_url=server.url, trust_env=False) as browser,
    ):
        seat, action = next_move(api.game(), Random(0))
        link = f"/t/{seat.code}/seat/{seat.token}"
        cookie = browser.get("/").cookies["kaijus"]
        assert browser.get(link).status_code == 500
        assert seat.act(action["id"]).status_code == 500
        with seat.socket() as socket:
            socket.receive()
        with pytest.raises(InvalidHandshake):
            connect(f"ws://127.0.0.1:{server.port}{link}", proxy=None)

    output = server.output
    assert "RuntimeError: [hidden] [hidden]" in output
    assert "seed='[hidden]'" in output
    assert [secret for secret in (seat.token, cookie, "/seat/") if secret in output] == []
    lines = [json.loads(line) for line in output.splitlines()]
    assert any(line.get("table") == seat.code and "traceback" in line for line in lines)
