"""The cookie that holds a browser's secret."""

import re

from starlette.requests import HTTPConnection

COOKIE = "kaijus"
_SECRET_FORMAT = re.compile(r"[A-Za-z0-9_-]{32}")


def browser_secret(connection: HTTPConnection) -> str | None:
    """Ignore a value that we can't have issued, such as ``1``, which anybody could guess."""
    value = connection.cookies.get(COOKIE, "")
    return value if _SECRET_FORMAT.fullmatch(value) else None
