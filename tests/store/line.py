"""A line to a test's own PostgreSQL, on which the answers can be lost."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import make_url


class Line:
    """Use it in a ``with``, and connect to its `url`."""

    def __init__(self, database_url: str) -> None:
        self._port = make_url(database_url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = database_url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")
        self._is_open = threading.Event()
        self._is_open.set()
        self._last_words: bytes | None = None

    def __enter__(self) -> "Line":
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_exception: object) -> None:
        _hang_up(self._listener)

    def cut_at(self, answer: bytes) -> None:
        """Hang up in place of passing on the next answer that holds these bytes."""
        self._last_words = answer

    @contextmanager
    def silent(self) -> Iterator[None]:
        """Hold every answer back, as a frozen database would."""
        self._is_open.clear()
        try:
            yield
        finally:
            self._is_open.set()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                database = socket.create_connection(("127.0.0.1", self._port))
                for way in ((client, database, False), (database, client, True)):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source: socket.socket, target: socket.socket, is_answer: bool) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                if is_answer:
                    self._is_open.wait()
                    if self._last_words and self._last_words in data:
                        self._last_words = None
                        break
                target.sendall(data)
        _hang_up(target)


def _hang_up(end: socket.socket) -> None:
    with suppress(OSError), end:
        end.shutdown(socket.SHUT_RDWR)
