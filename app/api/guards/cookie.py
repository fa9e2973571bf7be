"""The browser's secret, as it travels."""

import re

from starlette.requests import HTTPConnection

COOKIE = "kaijus"
_AS_WE_MAKE_THEM = re.compile(r"[A-Za-z0-9_-]{32}")


def browser_secret(connection: HTTPConnection) -> str | None:
    """Ignore a value that can't be ours: with a seat hung on ``1``, anybody could guess it."""
    value = connection.cookies.get(COOKIE, "")
    return value if _AS_WE_MAKE_THEM.fullmatch(value) else None
