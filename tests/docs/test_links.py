"""The manual keeps up with the code."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_to_files(page):
    links = re.findall(r'(?:\]\(|src=")([\w./-]+)[#)"]', page.read_text(encoding="utf-8"))

    assert [link for link in links if not (page.parent / link).exists()] == []
