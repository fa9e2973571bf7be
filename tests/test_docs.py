"""The manual keeps up with the code."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import TypeAdapter

from app.engine.space.cards import operations

ROOT = Path(__file__).parent.parent
CARDS_PAGE = (ROOT / "docs/cards.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("union", "tag"), [(operations.Step, "op"), (operations.Rule, "rule")])
def test_every_operation_and_rule_is_listed_with_its_fields(union, tag):
    for model in get_args(get_args(union)[0]):
        (name,) = get_args(model.model_fields[tag].annotation)
        (fields,) = re.findall(rf"^\| `{name}` \|([^|]*)\|", CARDS_PAGE, flags=re.MULTILINE)

        assert set(re.findall(r"`(\w+)`", fields)) == set(model.model_fields) - {tag}


def test_the_example_effect_reads_as_the_page_says():
    (example,) = re.findall(r"```json\n(.*?)```", CARDS_PAGE, flags=re.DOTALL)
    effect = TypeAdapter(operations.Effect).validate_python(json.loads(example))

    assert operations.rules_text(effect, yours=True) in " ".join(CARDS_PAGE.split())


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_to_files(page):
    links = re.findall(r'(?:\]\(|src=")([\w./-]+)[#)"]', page.read_text(encoding="utf-8"))

    assert [link for link in links if not (page.parent / link).exists()] == []
