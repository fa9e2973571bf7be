"""What a client makes of the pushes that it gets, by the rules of docs/api.md and of htmx."""

import json
import re

PARTIAL = re.compile(r'<hx-partial hx-target="#([\w-]+)" hx-swap="(\w+)">(.*?)</hx-partial>', re.S)


class JsonModel:
    def __init__(self) -> None:
        self.fields, self.log = {}, []

    @property
    def version(self) -> int:
        return self.fields["version"]

    def receive(self, message: str) -> None:
        push = json.loads(message)
        for entry in push.pop("log", ()):
            if entry["kind"] == "undone":
                self.log = [old for old in self.log if old["version"] <= entry["facts"]["to"]]
            self.log.append(entry)
        self.fields |= push

    def check_against(self, fresh: "JsonModel") -> None:
        assert self.fields == fresh.fields
        # A client keeps old entries for longer than a snapshot does.
        assert self.log[len(self.log) - len(fresh.log) :] == fresh.log


class PageModel:
    def __init__(self) -> None:
        self.html = '<div id="screen"></div>'

    @property
    def version(self) -> int:
        return int(re.search(r'data-version="(\d+)"', self.html)[1])

    def receive(self, message: str) -> None:
        assert PARTIAL.sub("", message) == ""
        for id_, style, html in PARTIAL.findall(message):
            assert style == "outerMorph"
            start, end = self._span_of(id_)
            self.html = self.html[:start] + html + self.html[end:]

    def check_against(self, fresh: "PageModel") -> None:
        assert self.html == fresh.html

    def _span_of(self, id_: str) -> tuple[int, int]:
        start = self.html.rindex("<", 0, self.html.index(f' id="{id_}"'))
        name, depth = re.match(r"<([\w-]+)", self.html[start:])[1], 0
        for tag in re.compile(rf"<(/?){name}(?![\w-])[^>]*?(/?)>").finditer(self.html, start):
            depth += -1 if tag[1] else 0 if tag[2] else 1
            if depth == 0:
                return start, tag.end()
        raise AssertionError(f"#{id_} is never closed")
