"""One table's line to the server: plain HTTP, and a count of every byte that comes back."""

import asyncio
import json
from contextlib import closing
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, NamedTuple

from benchmarks.load.errors import DisconnectedError, HttpError

HOST = "127.0.0.1"


class Answer(NamedTuple):
    headers: dict[str, str]
    body: bytes


@dataclass
class Line:
    """It writes its own requests, because the driver's time in httpx would count as latency."""

    port: int
    bytes_received: int = 0

    async def api(self, method: str, path: str, body: object = None, token: str = "") -> Any:
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        content = b"" if body is None else json.dumps(body).encode()
        return json.loads((await self.request(method, f"/api/v1{path}", headers, content)).body)

    async def request(
        self, method: str, path: str, headers: dict[str, str], content: bytes = b""
    ) -> Answer:
        """Each has a connection to itself, as most would come from different phones."""
        own = {"Host": f"{HOST}:{self.port}", "Connection": "close", "Content-Length": len(content)}
        fields = "".join(f"{name}: {value}\r\n" for name, value in (own | headers).items())
        reader, writer = await asyncio.open_connection(HOST, self.port)
        with closing(writer):
            writer.write(f"{method} {path} HTTP/1.1\r\n{fields}\r\n".encode() + content)
            response = await reader.read()
        self.bytes_received += len(response)
        if not response:
            raise DisconnectedError(f"{method} {path} was not answered.")

        head, _, body = response.partition(b"\r\n\r\n")
        first_line, *lines = head.decode().split("\r\n")
        if (status := int(first_line.split()[1])) >= HTTPStatus.BAD_REQUEST:
            raise HttpError(status, f"{method} {path} was answered with {status}: {body[:200]!r}")
        pairs = (line.split(": ", 1) for line in lines)
        return Answer({name.lower(): value for name, value in pairs}, body)
