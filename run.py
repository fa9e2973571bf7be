#!/usr/bin/env python3
"""Runs Kaijus from a checkout, after installing what it needs into .venv.

python3 run.py [FLAGS]        serve; anything that the `kaijus` command takes works here too
python3 run.py test [FLAGS]   run the tests, with pytest's flags
python3 run.py lint           check style, types and imports
"""

import hashlib
import importlib.util
import os
import platform
import re
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
IS_WINDOWS = os.name == "nt"
BIN = VENV / ("Scripts" if IS_WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if IS_WINDOWS else "python")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130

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
        venv.create(VENV, symlinks=not IS_WINDOWS)
    target = f".[{extra}]" if extra else "."
    flags = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    command = [*find_pip(), "install", *flags, "--editable", target]
    pip = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace")
    print(pip.stderr, end="", file=sys.stderr)
    if pip.returncode:
        sys.exit(f"The installation failed. {cause_of_failure(pip.stderr)}")
    stamp.write_text(wanted)


def cause_of_failure(pip_errors: str) -> str:
    if "No space left" in pip_errors:
        return "The disk is full."
    if re.search(r"Retrying \(|ConnectionError|timed out|Could not fetch URL", pip_errors):
        return "pip couldn't reach its package index: the first run needs the internet."
    if re.search(r"Failed (building|to build)|No matching distribution|not run succ", pip_errors):
        return (
            f"A package has no ready-made build for Python {platform.python_version()} on "
            f"{sysconfig.get_platform()}. Delete {VENV}, and use a 64-bit Python 3.11 to 3.15."
        )
    return "pip says why above."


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
    if not IS_WINDOWS:
        os.execv(PYTHON, command)
    # Ctrl-C reaches both of us. If it ended the wait, the program would be killed as it stops.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def uses_postgres(arguments: "list[str]") -> bool:
    given = [*arguments, os.environ.get("KAIJUS_DATABASE_URL", "")]
    return any(re.match(r"(--database-url=)?postgres[\w+]*://", value) for value in given)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Kaijus needs Python 3.11 or newer, and this is {platform.python_version()}.")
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
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
