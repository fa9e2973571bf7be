"""Firefox and WebKit, driven by Selenium. Playwright can't drive a system's own builds of them."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import pytest
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from support.live_server import PATIENCE_SECONDS
from support.party import PATIENCE_MS, UNGUARDED

DESKTOP = {"width": 1400, "height": 900}
MINI_BROWSER = "*/webkit2gtk-4.1/MiniBrowser"
FIREFOX_PREFERENCES = {
    "devtools.jsonview.enabled": False,
    # With no names and no proxy, its own services are out of its reach.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "dom.screenwakelock.enabled": False,  # As on a LAN's plain http.
    "fission.autostart": False,  # Fewer processes to start.
}
# Neither browser's window can be as narrow as a phone, and WebDriver can't run a script ahead of a
# page's own. A frame can have any size, and its first page keeps the listeners of the blank one.
OPEN = """
  const [src, size] = arguments;
  const frame = Object.assign(document.createElement("iframe"), size, { src, frameBorder: 0 });
  document.body.replaceChildren(frame);
  const page = frame.contentWindow;
  page.errors = [];
  const note = (type, describe) =>
    page.addEventListener(type, (event) => page.errors.push(`${describe(event)}`), true);
  note("error", (event) => event.message ?? `Can't load ${event.target.outerHTML}`);
  note("unhandledrejection", (event) => event.reason);
  note("securitypolicyviolation", (event) => `${event.violatedDirective} ${event.blockedURI}`);
  with (page) PRELUDE
  return new Promise((resolve) => (frame.onload = () => page.location.host && resolve(frame)));"""
TAPPABLE = """
  const matches = [...document.querySelectorAll(arguments[0])];
  const target = matches.find((match) => match.getClientRects().length);
  if (!target) return null;
  target.closest("dialog")?.getAnimations().forEach((rising) => rising.finish());
  target.scrollIntoView({ block: "center" });
  return target;"""


class Window:
    """One page at a time."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver
        driver.command_executor.client_config.timeout = PATIENCE_SECONDS
        driver.set_window_size(**DESKTOP)

    def open(self, url: str, size: dict[str, int], prelude: str = UNGUARDED) -> None:
        """The page runs the block `prelude` before its own scripts, and lists its `errors`."""
        self.driver.get(urljoin(url, "/healthz"))
        frame = self.driver.execute_script(OPEN.replace("PRELUDE", prelude), url, size)
        self.driver.switch_to.frame(frame)

    def evaluate(self, expression: str):
        return self.driver.execute_script(f"return {expression}")

    def has(self, selector: str) -> bool:
        return self.driver.execute_script("return !!document.querySelector(arguments[0])", selector)

    def wait_until(self, expression: str) -> None:
        self._wait(lambda: self.evaluate(expression), expression)

    def wait_for(self, selector: str) -> None:
        self._wait(lambda: self.has(selector), selector)

    def tap(self, selector: str) -> None:
        """Press the first match that is on show, with the browser's own pointer."""
        self._wait(lambda: self.driver.execute_script(TAPPABLE, selector), selector).click()

    def _wait(self, find, wanted: str):
        waiting = WebDriverWait(self.driver, PATIENCE_MS / 1000, poll_frequency=0.03)
        return waiting.until(lambda _: find(), f"Still waiting for {wanted}")


def _program(*names: str) -> str:
    """Given the paths, Selenium never runs its manager, which downloads and sends statistics."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"This test needs {names[0]} on the PATH.")


def _at_home(folder: Path) -> dict[str, str]:
    """An environment that has none of the developer's settings, proxies or desktop."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


@contextmanager
def firefox(folder: Path) -> Iterator[Window]:
    options, log = webdriver.FirefoxOptions(), folder / "firefox.log"
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        _program("geckodriver"), log_output=str(log), env=_at_home(folder)
    )
    with webdriver.Firefox(options, service) as driver:
        yield Window(driver)


@contextmanager
def webkit(folder: Path) -> Iterator[Window]:
    options, log = webdriver.WebKitGTKOptions(), folder / "webkit.log"
    program = _program("WebKitWebDriver")
    options.binary_location = _program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob(MINI_BROWSER))
    )
    options.add_argument("--automation")
    with _display() as display:
        env = _at_home(folder) | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(
            program, service_args=["--host=127.0.0.1"], log_output=str(log), env=env
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield Window(driver)


@contextmanager
def _display() -> Iterator[str]:
    """WebKitGTK has no headless mode."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
