import gc
import os
from collections.abc import Iterator

import pytest

from support.json_client import Api
from support.live_server import LiveServer

pytest_plugins = ["support.browser", "support.postgres", "support.workshop"]


gc.set_threshold(50_000)  # The default has it walk thousands of collected tests again and again.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _forbid_skipping_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skipping_in_ci((yield))


def _forbid_skipping_in_ci(report):
    """A test that quietly stops running protects nothing."""
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory) -> Iterator[LiveServer]:
    """For tests that only need tables of their own. Don't stop it."""
    with LiveServer(tmp_path_factory.mktemp("server"), "--no-rate-limits") as server:
        yield server


@pytest.fixture
def api(shared_server) -> Iterator[Api]:
    with Api(shared_server.url) as api:
        yield api
