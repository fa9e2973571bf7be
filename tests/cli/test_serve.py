"""``kaijus serve`` and its settings."""

from ipaddress import ip_network

import pytest

from app.settings import Settings
from support.command_line import kaijus


def test_with_no_command_it_serves(served):
    kaijus()
    kaijus("--port", 9000, "--no-rate-limits")

    assert served == [Settings(port=8000), Settings(port=9000, rate_limits=False)]


def test_flags_win_over_their_twins_in_the_environment(served):
    kaijus(
        "--port=2",
        KAIJUS_PORT="1",
        KAIJUS_PUBLIC_URL="https://example.org/games/",
        KAIJUS_NO_RATE_LIMITS="1",
    )

    assert served == [Settings(port=2, public_url="https://example.org/games", rate_limits=False)]


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "http://a:b", "http://a/?b"])
def test_a_public_url_must_be_a_web_address(served, url):
    result = kaijus("--public-url", url)

    assert (result.exit_code, served) == (2, [])
    assert "--public-url" in result.stderr


def test_the_settings_for_operators_have_twins_too(served):
    kaijus(
        KAIJUS_KEEP_DAYS="30",
        KAIJUS_LOG_FORMAT="json",
        KAIJUS_METRICS_TOKEN="hunter2",
        KAIJUS_TRUSTED_PROXIES="10.0.0.5, fd00::/8",
    )

    proxies = (ip_network("10.0.0.5/32"), ip_network("fd00::/8"))
    assert served == [
        Settings(keep_days=30, log_format="json", metrics_token="hunter2", trusted_proxies=proxies)
    ]


@pytest.mark.parametrize(
    "flag",
    [
        "--keep-days=0",
        "--log-format=xml",
        "--metrics-token=hunter2 é",
        "--public-url=https://me:hunter2@example.org",
        "--trusted-proxies=*",
        "--trusted-proxies=proxy.test",
        "--trusted-proxies=10.0.0.5/8",
    ],
)
def test_serve_names_a_bad_flag(served, flag):
    result = kaijus(flag)

    assert (result.exit_code, served) == (2, [])
    assert flag.partition("=")[0] in result.stderr
    assert "hunter2" not in result.output
