"""run.py, with stand-ins for pip and for the program that it starts."""

import subprocess
import sys

import pytest

import run
from support.live_server import PATIENCE_SECONDS, ROOT

OFFLINE = """WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'
ERROR: No matching distribution found for hatchling"""
# As a console does, it sends Ctrl-C to run.py as well. Then it takes a while to stop.
STOPS_SLOWLY = """
import os, signal, time
os.kill(os.getppid(), signal.SIGINT)
time.sleep(0.3)
raise SystemExit(7)
"""


@pytest.mark.parametrize(
    ("pip_says", "cause"),
    [
        (OFFLINE, "couldn't reach its package index"),
        ("ERROR: Failed building wheel for argon2-cffi-bindings", "no ready-made build for Python"),
        ("ERROR: No matching distribution found for psycopg-binary", "no ready-made build"),
        ("OSError: [Errno 28] No space left on device", "The disk is full"),
        ("OSError: [Errno 13] Permission denied", "pip says why above"),
    ],
)
def test_a_failed_installation_names_its_cause(monkeypatch, tmp_path, capsys, pip_says, cause):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path)
    monkeypatch.setattr(run, "find_pip", lambda: [sys.executable, "-c", f"exit({pip_says!r})"])

    with pytest.raises(SystemExit, match=cause):
        run.install()

    assert pip_says in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_on_windows_ctrl_c_waits_for_the_program_and_shows_no_traceback():
    script = (
        "import run, sys; run.IS_WINDOWS, run.PYTHON = True, sys.executable; "
        f"sys.exit(run.become('-c', {STOPS_SLOWLY!r}))"
    )

    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=PATIENCE_SECONDS
    )

    assert (done.returncode, done.stderr) == (7, b"")
