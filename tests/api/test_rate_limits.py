import pytest

from app.api import rate_limits
from app.api.rate_limits import RateLimit, TooManyRequestsError
from tests.json_client import Api
from tests.live_server import LiveServer


def test_a_limit_is_for_one_address_and_one_minute():
    now = 0
    limit = RateLimit(2, "Enough.", clock=lambda: now)
    limit.count("here")
    now = 59
    limit.count("here")

    with pytest.raises(TooManyRequestsError, match="Enough"):
        limit.check("here")
    limit.check("there")
    now = 61
    limit.check("here")


def test_the_limiter_forgets_rather_than_grows():
    limit = RateLimit(1, "Enough.", clock=lambda: 0)
    for address in range(rate_limits.MAX_ADDRESSES + 1):
        limit.count(str(address))

    limit.check("0")
    with pytest.raises(TooManyRequestsError):
        limit.check("1")


def flood(api):
    return [
        [api.post("/tables", json={"name": "Ada"}) for _ in range(rate_limits.NEW_TABLES + 1)],
        [api.get("/tables/XXXXX") for _ in range(rate_limits.WRONG_CODES + 1)],
    ]


def test_too_many_tables_or_wrong_codes_are_refused(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        tables, guesses = flood(api)

    assert [response.status_code for response in tables[-2:] + guesses[-2:]] == [201, 429, 404, 429]
    assert "Wait a minute" in guesses[-1].json()["detail"]


def test_the_limits_can_be_lifted(api):
    assert [responses[-1].status_code for responses in flood(api)] == [201, 404]
