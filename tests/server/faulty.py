"""The server with bugs that quote all that they were given."""

import sys
from unittest.mock import patch

from app.cardsets.files import shipped_cards
from app.cli import main
from app.engine.space.game import SPACE
from app.tables.live import LiveTable

COMMAND = (sys.executable, "-m", "tests.server.faulty")


def fail(_self, *arguments, **_keywords):
    raise RuntimeError(" ".join(map(str, arguments)))


if __name__ == "__main__":
    rules = type(SPACE.with_cards(shipped_cards(SPACE)))
    with patch.object(rules, "apply", fail), patch.object(LiveTable, "claim", fail):
        main()
