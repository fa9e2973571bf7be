import pytest

from app import cli
from app.server import serving


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    for option in cli.main.commands["serve"].params:
        monkeypatch.delenv(option.envvar, raising=False)


@pytest.fixture
def served(monkeypatch):
    """The settings with which the server would have started."""
    calls = []
    monkeypatch.setattr(serving, "serve", calls.append)
    return calls
