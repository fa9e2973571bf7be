import tracemalloc

import pytest

from app.api import rate_limits
from app.api.guards.limits import GuardError, Limit
from app.api.rate_limits import Quota, RateLimit, address_of
from support.json_client import Api
from support.live_server import LiveServer

TWO = Limit("test", 2, 429, "Enough.")


def test_a_limit_is_for_one_address_and_one_minute():
    now = 0
    limit = RateLimit(TWO, clock=lambda: now)
    limit.spend("here")
    now = 59
    limit.spend("here")

    with pytest.raises(GuardError, match="Enough"):
        limit.spend("here")
    limit.spend("there")
    now = 61
    limit.spend("here")


def test_the_limiter_forgets_rather_than_grows():
    limit = RateLimit(TWO, clock=lambda: 0)
    for address in range(rate_limits.MAX_CALLERS + 1):
        limit.spend(address)
        limit.spend(address)

    assert [limit.is_used_up(address) for address in (0, 1)] == [False, True]


def test_a_quota_keeps_nothing_of_those_who_have_left():
    quota = Quota(TWO)
    tracemalloc.start()
    for group in range(2_000):
        with quota.hold(group), quota.hold(group), quota.hold(group, evict_oldest=True):
            pass
    kept = tracemalloc.take_snapshot().filter_traces(
        [tracemalloc.Filter(True, rate_limits.__file__)]
    )
    tracemalloc.stop()

    assert len(kept.traces) < 200


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("fe80::1%eth0", "not:an:address", False),
    ],
)
def test_which_addresses_count_as_one(one, other, same):
    assert (address_of({"client": (one, 1)}) == address_of({"client": (other, 2)})) == same


def flood(api):
    return [
        [api.post("/tables", json={"name": "Ada"}) for _ in range(121)],
        [api.get("/tables/XXXXX") for _ in range(121)],
    ]


def test_too_many_tables_or_wrong_codes_are_refused(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        tables, guesses = flood(api)

    assert [response.status_code for response in tables[-2:] + guesses[-2:]] == [201, 429, 404, 429]
    assert "Wait a minute" in guesses[-1].json()["detail"]


def test_the_limits_can_be_lifted(api):
    assert [responses[-1].status_code for responses in flood(api)] == [201, 404]
