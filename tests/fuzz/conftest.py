import pytest

from support.json_client import Api
from support.live_server import LiveServer


@pytest.fixture(scope="package")
def fuzzed_server(tmp_path_factory):
    # Its bots stay still, so that an example plays the same way each time.
    flags = ("--no-rate-limits", "--bot-pace=60")
    with LiveServer(tmp_path_factory.mktemp("fuzzed"), *flags) as server:
        yield server


@pytest.fixture
def api(fuzzed_server):
    """A crash that a client can't see still fails the test, through the server's log."""
    logged = len(fuzzed_server.output)
    with Api(fuzzed_server.url) as api:
        yield api
    assert "Traceback" not in fuzzed_server.output[logged:]
