"""A helper lives beside the tests that use it, or above them, or else in `support`."""

import ast
from pathlib import Path

import pytest

from support.live_server import ROOT


def imports_from_tests(folder):
    """Each file under `folder`, with each module of `tests` that it imports, as relative paths."""
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in node.names:
                    package = getattr(node, "module", None) or ""
                    path = Path(*package.split("."), *name.name.split("."))
                    if path.parts[0] == "tests":
                        is_module = (ROOT / path).with_suffix(".py").exists()
                        yield file.relative_to(ROOT), path if is_module else path.parent


@pytest.mark.parametrize("folder", ["app", "benchmarks", "scripts", "support"])
def test_nothing_else_imports_the_tests(folder):
    assert list(imports_from_tests(folder)) == []


def test_a_test_imports_only_helpers_beside_it_or_above_it():
    strays = [
        (file, module)
        for file, module in imports_from_tests("tests")
        if module.name.startswith("test_") or module.parent not in file.parents
    ]

    assert strays == []
