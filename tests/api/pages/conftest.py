import pytest

from support.visitor import Visitor


@pytest.fixture
def visitor(shared_server):
    with Visitor(shared_server.url) as visitor:
        yield visitor


@pytest.fixture
def stranger(shared_server):
    with Visitor(shared_server.url) as stranger:
        yield stranger
