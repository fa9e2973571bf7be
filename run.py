#!/usr/bin/env python3
"""Runs Kaijus from a checkout, after installing what it needs into .venv.

python3 run.py [FLAGS]        serve; anything that the `kaijus` command takes works here too
python3 run.py test [FLAGS]   run the tests, with pytest's flags
python3 run.py lint           check style, types and imports
"""

import hashlib
import importlib.util
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)

LINTERS = ("ruff check", "ruff format --check", "mypy", "lint-imports")


def install(extra: str = "") -> None:
    """Do nothing if the same requirements are already installed for this folder."""
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join([bytes(ROOT), *inputs])).hexdigest()
    stamp = VENV / f"installed-{extra or 'server'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV} ...", file=sys.stderr, flush=True)
    if not PYTHON.exists():
        venv.create(VENV, symlinks=os.name != "nt")
    target = f".[{extra}]" if extra else "."
    flags = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    if subprocess.call([*find_pip(), "install", *flags, "--editable", target], cwd=ROOT):
        sys.exit("The installation failed. The first run needs to reach a package index.")
    stamp.write_text(wanted)


def find_pip() -> "list[str]":
    """Some systems have pip but can't put it in a new environment, and some the reverse."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if subprocess.call([PYTHON, "-m", "ensurepip"], stdout=subprocess.DEVNULL):
        sys.exit("This Python has no pip. Install it (on Debian: apt install python3-pip).")
    return [str(PYTHON), "-m", "pip"]


def become(*arguments: str) -> int:
    """Hand the process over, so that signals reach the program itself. Windows can only wait."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def uses_postgres(arguments: "list[str]") -> bool:
    given = [*arguments, os.environ.get("KAIJUS_DATABASE_URL", "")]
    return any(re.match(r"(--database-url=)?postgres[\w+]*://", value) for value in given)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Kaijus needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        return become("-m", "pytest", *arguments[1:])
    if arguments == ["lint"]:
        install("lint")
        commands = (linter.split() for linter in LINTERS)
        return max(subprocess.call([BIN / name, *flags], cwd=ROOT) for name, *flags in commands)
    install("postgres" if uses_postgres(arguments) else "")
    # -P keeps a folder named "app" in the caller's directory from standing in for ours.
    return become("-P", "-m", "app", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
