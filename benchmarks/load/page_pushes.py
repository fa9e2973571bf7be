"""All that the benchmark knows of what the page socket sends."""

import re
from html import unescape

from support.screen_models import PageModel

_VERSION = re.compile(rb'data-version=\\"(\d+)')  # Inside a JSON string, so the quote is escaped.
_ACTION = re.compile(r'data-action="([^"]+)"')
_PREVIEW = re.compile(r'data-preview="([^"]+)"')
_BRIEF_PREVIEW = re.compile(r'class="brief" data-preview="([^"]+)"')


class PagePushes:
    """Keeps a page's pushes, and applies them only when asked what is on show."""

    def __init__(self) -> None:
        self._model = PageModel()
        self._unread: list[bytes] = []

    @staticmethod
    def version_of(message: bytes) -> int | None:
        found = _VERSION.search(message)
        return int(found[1]) if found else None

    @staticmethod
    def is_refusal(message: bytes) -> bool:
        return message.startswith(b'["#refusal"')

    @staticmethod
    def is_preview(message: bytes) -> bool:
        return message.startswith(b'["[data-preview')

    def feed(self, push: bytes) -> None:
        if push != b"{}":  # A heartbeat.
            self._unread.append(push)

    def version(self) -> int:
        return self._page().version

    def action_ids(self) -> list[str]:
        return self._ids(_ACTION)

    def previewed_ids(self) -> list[str]:
        """The actions that have a preview, whether on show or inside a closed card."""
        return self._ids(_PREVIEW)

    def briefly_previewed_ids(self) -> list[str]:
        """The answers whose preview is on show."""
        return self._ids(_BRIEF_PREVIEW)

    def _ids(self, attribute: re.Pattern[str]) -> list[str]:
        return [unescape(id_) for id_ in attribute.findall(self._page().html)]

    def _page(self) -> PageModel:
        for push in self._unread:
            self._model.receive(push.decode())
        self._unread.clear()
        return self._model
