"""A pytest plugin: Chromium, and parties of phones and a TV in it."""

from contextlib import ExitStack
from functools import cache, partial

import pytest
from playwright.sync_api import sync_playwright

from support.json_client import Api
from support.live_server import LiveServer
from support.party import Party, find_chromium
from support.rigged import COMMAND

FLAGS = [
    # Unlike localhost, this name is as insecure to a browser as a LAN's own.
    "--host-resolver-rules=MAP game.lan 127.0.0.1",
    "--no-proxy-server",
    "--enable-features=NetworkServiceInProcess2",  # A page loads with a sixth less work.
]
_running = ExitStack()


@cache
def _launched(chromium):
    _running.callback(_launched.cache_clear)
    playwright = _running.enter_context(sync_playwright())
    return playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """One browser serves file after file, but its event loop would upset other kinds of test."""
    try:
        return (yield)
    finally:
        if not nextitem or (nextitem.path != item.path and "browser" not in nextitem.fixturenames):
            _running.close()


@pytest.fixture(scope="module")
def browser():
    chromium = find_chromium()
    if chromium is None:
        pytest.skip("The browser tests need chromium on the PATH.")
    yield (browser := _launched(chromium))
    for context in browser.contexts:
        context.close()


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path) as server:
        yield server


@pytest.fixture
def party_at(browser):
    # Playwright waits for an animation to end before it taps.
    yield partial(Party, browser, reduced_motion="reduce")
    for context in browser.contexts:
        context.close()


@pytest.fixture
def party(party_at, shared_server):
    return party_at(shared_server.url)


@pytest.fixture
def own_party(party_at, server):
    """A party on the test's own `server`, which takes a while to start."""
    return party_at(server.url)


@pytest.fixture
def lan_party(party_at, shared_server):
    """A party on the server that `api` talks to, reached over plain http by a name."""
    return party_at(f"http://game.lan:{shared_server.port}")


@pytest.fixture(scope="session")
def rigged_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rigged")
    with LiveServer(folder, "--no-rate-limits", command=COMMAND) as server:
        yield server


@pytest.fixture
def rigged_api(rigged_server):
    with Api(rigged_server.url) as api:
        yield api


@pytest.fixture
def rigged_party(party_at, rigged_server):
    """A party on the server that `rigged_api` talks to."""
    return party_at(f"http://game.lan:{rigged_server.port}")
