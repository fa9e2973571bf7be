"""Brings constraints.txt up to date with pyproject.toml, and records the pins' wheels for a test.

    python -m scripts.pin [--upgrade | --upgrade-package NAME]

It needs uv on the PATH, and asks the package index that uv is set up with.
"""

import json
import re
import subprocess
import sys
import tomllib

from support.live_server import ROOT

WHEELS = ROOT / "tests/wheels.json"
COMPILE = "uv pip compile pyproject.toml --quiet --universal --python-version=3.11 --no-header"
# A wheel's name ends with its tags. Those of other machines and Pythons would treble the file.
WANTED_TAGS = re.compile(
    r"-((?:py|cp)[\w.]+-(?:none|abi3|cp\d+)-"
    r"(?:any|win_amd64|macosx[\w.]+|manylinux[\w.]+(?:x86_64|aarch64)))\.whl$"
)


def compile_pins(*flags: str) -> str:
    return subprocess.check_output([*COMPILE.split(), *flags], cwd=ROOT, text=True)


def wheels_by_pin() -> dict[str, str]:
    """The test extra takes in all that a server needs, on either database."""
    lock = compile_pins("--extra=test", "--constraints=constraints.txt", "--format=pylock.toml")
    found = {}
    for package in tomllib.loads(lock)["packages"]:
        pin = f"{package['name']}=={package['version']}"
        if marker := package.get("marker"):
            pin += f" ; {marker}"
        matches = (WANTED_TAGS.search(wheel["url"]) for wheel in package.get("wheels", []))
        found[pin] = " ".join(sorted({match[1] for match in matches if match}))
    return found


def main() -> None:
    compile_pins("--all-extras", "--no-annotate", "--output-file=constraints.txt", *sys.argv[1:])
    WHEELS.write_text(json.dumps(wheels_by_pin(), indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
