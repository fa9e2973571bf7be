"""What a client makes of the pushes that it gets, by the rules of docs/api.md and of patches.js."""

import json
import re

PLACEHOLDER = re.compile(r"<!--fragment:([\w-]+)-->")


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
        self.fragments = {}

    @property
    def html(self) -> str:
        return self._filled("screen")

    @property
    def version(self) -> int:
        return int(re.search(r'data-version="(\d+)"', self.fragments["version"])[1])

    def receive(self, message: str) -> list[str]:
        """Return the ids of the fragments that changed. A reply changes none."""
        push = json.loads(message) if message.startswith("{") else {}
        for id_, pieces in push.items():
            old = self.fragments.get(id_, "").split("\n")
            self.fragments[id_] = "\n".join(p if isinstance(p, str) else old[p] for p in pieces)
        return list(push)

    def check_against(self, fresh: "PageModel") -> None:
        assert self.html == fresh.html

    def _filled(self, id_: str) -> str:
        return PLACEHOLDER.sub(lambda found: self._filled(found[1]), self.fragments[id_])
