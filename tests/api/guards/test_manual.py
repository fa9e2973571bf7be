import re

from app.api.guards import limits
from app.server.serving import MAX_MESSAGE_BYTES
from app.tables.audience import MOST_GUESTS
from app.tables.chat import MOST_CHARACTERS, MOST_MESSAGES
from app.tables.handover import MOST_ASKERS
from app.tables.names import MAX_LENGTH
from app.tables.pairings import MOST_PAIRINGS
from app.tables.registry import MOST_LIVE
from app.tables.seating import MOST_BROWSERS
from support.live_server import ROOT


def test_the_manual_lists_every_limit_with_its_value():
    manual = (ROOT / "docs/security.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (?:`(\w+)` )?\| ([\d,]+) \|", manual, flags=re.MULTILINE)
    guards = [(v.name, v.maximum) for v in vars(limits).values() if isinstance(v, limits.Limit)]
    others = [("", most) for most in (MAX_MESSAGE_BYTES, MAX_LENGTH, MOST_ASKERS, MOST_BROWSERS)]
    others += [("", most) for most in (MOST_CHARACTERS, MOST_MESSAGES, MOST_GUESTS)]
    others += [("live_tables", MOST_LIVE), ("pairings", MOST_PAIRINGS)]

    assert sorted(rows) == sorted((name, f"{most:,}") for name, most in guards + others)
