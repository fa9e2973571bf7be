"""A window of Chromium 87, for old_tv.py. It runs under Debian's own Python, which has Qt.

Each line of its input is an order, in JSON. Each line of its output is an answer, or an error from
the page's console.
"""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication


def say(**message):
    print(json.dumps(message), flush=True)


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, text, line, source):  # noqa: N802 (Qt's name)
        if text.startswith("answer "):
            say(answer=json.loads(text.removeprefix("answer ")))
        elif level == self.ErrorMessageLevel or "keyframe" in text.lower():  # Only a warning.
            say(error=f"{text} ({source}:{line})")


def obey():
    match json.loads(sys.stdin.readline() or "null"):
        case ["open", url]:
            view.load(QUrl(url))
        case ["resize", width, height]:
            view.resize(width, height)
            say(answer=None)
        case ["run", script]:
            view.page().runJavaScript(script)
        case ["screenshot", path]:
            say(answer=view.grab().save(path))
        case None:
            app.quit()


app = QApplication(["old-tv"])
view = QWebEngineView()
view.setPage(Page(QWebEngineProfile(app), view))  # A profile with no name stores nothing.
view.loadFinished.connect(lambda is_loaded: say(answer=is_loaded))
view.show()
orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
orders.activated.connect(obey)
app.exec()
