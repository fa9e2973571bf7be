"""All that the benchmark knows of what the JSON socket sends."""

import msgspec


class _Action(msgspec.Struct):
    id: str


class _Heading(msgspec.Struct):
    version: int | None = None


class _Push(msgspec.Struct):
    version: int
    status: str
    actions: list[_Action]


_read_heading = msgspec.json.Decoder(_Heading).decode
_read_push = msgspec.json.Decoder(_Push).decode


class JsonPushes:
    """Keeps only the latest push, because each has the version, the status and the actions."""

    @staticmethod
    def version_of(message: bytes) -> int | None:
        return _read_heading(message).version

    @staticmethod
    def is_refusal(message: bytes) -> bool:
        return message.startswith((b'{"key"', b'{"detail"'))

    def feed(self, push: bytes) -> None:
        self._latest = push

    def version(self) -> int:
        return _read_push(self._latest).version

    def status(self) -> str:
        return _read_push(self._latest).status

    def action_ids(self) -> list[str]:
        return [action.id for action in _read_push(self._latest).actions]
