"""Chromium 87, the browser of a TV from about 2022. Debian has it inside Qt 5."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any, Self

PYTHON = "/usr/bin/python3"
QT = Path("/usr/lib/python3/dist-packages/PyQt5")
SETTINGS = {
    "QT_QPA_PLATFORM": "offscreen",
    "QT_QUICK_BACKEND": "software",
    "QTWEBENGINE_DISABLE_SANDBOX": "1",
    "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu --no-proxy-server",
}
PATIENCE_MS = 20_000


def is_installed() -> bool:
    return any(QT.glob("QtWebEngineWidgets.*"))


class OldTV:
    """Use it in a ``with``. `errors` collects what its console reports."""

    def __enter__(self) -> Self:
        self.errors: list[str] = []
        self._window = subprocess.Popen(
            [PYTHON, "-I", Path(__file__).with_name("old_tv_window.py")],
            env=os.environ | SETTINGS,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.open("about:blank")
        return self

    def __exit__(self, *_exception: object) -> None:
        self._window.kill()
        self._window.communicate()

    def open(self, url: str) -> None:
        assert self._order("open", url), f"{url} did not load."

    def resize(self, width: int, height: int) -> None:
        self._order("resize", width, height)
        self.wait_for(f"innerWidth === {width} && innerHeight === {height}")

    def evaluate(self, expression: str) -> Any:
        """Return its value, or what it resolves to."""
        result = self._order(
            "run",
            f"""Promise.race([
              (async () => ({{ value: await ({expression}) }}))(),
              new Promise((_, fail) => setTimeout(fail, {PATIENCE_MS}, "Timed out")),
            ])
              .catch((error) => ({{ failure: String(error) }}))
              .then((result) => console.log("answer " + JSON.stringify(result)))""",
        )
        assert "failure" not in result, (result, expression, self.errors)
        return result.get("value")

    def wait_for(self, condition: str) -> None:
        self.evaluate(
            f"""new Promise(function check(done) {{
              if ({condition}) done();
              else setTimeout(check, 20, done);
            }})"""
        )

    def screenshot(self, path: Path) -> None:
        self._order("screenshot", str(path))

    def _order(self, *order: object) -> Any:
        print(json.dumps(order), file=self._window.stdin, flush=True)
        for message in map(json.loads, self._window.stdout):
            if "answer" in message:
                return message["answer"]
            self.errors.append(message["error"])
        raise RuntimeError("Chromium 87 has stopped.")
