"""The event loop for Windows, and a listener that keeps within what that loop can watch.

Windows' default loop stops listening for good if a phone gives up while it is connecting (CPython
issue 93821). The selector loop doesn't, but its ``select`` ends the server at the 513th socket.
"""

import logging
import socket
from typing import Any

logger = logging.getLogger(__name__)

LOOP = "asyncio:SelectorEventLoop"
MOST_CONNECTIONS = 500


class CappedListener(socket.socket):
    """It takes over a listening socket, and hangs up on whoever comes while it is full."""

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(listener.family, listener.type, fileno=listener.detach())
        self._connections: list[socket.socket] = []
        self._has_warned = False

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        self._connections = [each for each in self._connections if each.fileno() != -1]
        if len(self._connections) < MOST_CONNECTIONS:
            self._connections.append(connection)
            return connection, address
        connection.close()
        if not self._has_warned:
            self._has_warned = True
            logger.warning("On Windows, connections beyond %d are refused", MOST_CONNECTIONS)
        raise ConnectionAbortedError  # asyncio passes over this one in silence.
