"""A real ``python -m app`` on 127.0.0.1, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import httpx

ROOT = Path(__file__).parent.parent
PATIENCE_SECONDS = 60
ADMIN_PASSWORD = "open sesame"
PLAIN_HTTP = {"timeout": PATIENCE_SECONDS, "trust_env": False, "verify": False}
"""For a client of ours. Loading certificates that it never needs would take 40 ms."""


def clean_environment() -> dict[str, str]:
    """The developer's own settings must not point a test at their real games."""
    return {name: value for name, value in os.environ.items() if not name.startswith("KAIJUS_")}


class LiveServer:
    """Use it in a ``with``. It keeps its data and its output in `folder`.

    Its bots never wait, and a player who leaves is offline at once. `flags` are added to those of
    ``kaijus serve``, and win over them.
    """

    def __init__(
        self,
        folder: Path,
        *flags: str,
        command: Sequence[str] = (sys.executable, "-m", "app"),
        cwd: Path = ROOT,
        admin_password: str = ADMIN_PASSWORD,
        database_url: str | None = None,
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = folder / "data"
        self.port = 0
        self.admin_password = admin_password
        self._output = folder / "server.log"
        self._command = [*command, "serve", "--host=127.0.0.1", f"--data-dir={self.data_dir}"]
        if database_url:
            self._command.append(f"--database-url={database_url}")
        self._flags = ["--bot-pace=0", "--grace=0", *flags]
        self._cwd = cwd

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self) -> str:
        """All that the server has printed, over every restart."""
        return self._output.read_text(encoding="utf-8", errors="replace")

    def start(self) -> None:
        """Return once it answers. The first start picks a free port, and later ones keep it."""
        with self._output.open("ab") as output:
            self.process = subprocess.Popen(
                [*self._command, f"--port={self.port}", *self._flags],
                cwd=self._cwd,
                env=clean_environment() | {"KAIJUS_ADMIN_PASSWORD": self.admin_password},
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)

    def stop(self) -> None:
        """Ask it to stop, as a service manager would."""
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.kill()

    def kill(self) -> None:
        """End it with no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        """Crash, and come back on the same port with the same data."""
        self.kill()
        self.start()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    def _answers(self) -> bool:
        announced = re.search(r"serving at http://127\.0\.0\.1:(\d+)", self.output)
        if not announced:
            return False
        self.port = int(announced[1])
        try:
            return httpx.get(f"{self.url}/healthz", **PLAIN_HTTP).is_success
        except httpx.TransportError:
            return False
