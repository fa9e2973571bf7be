"""Tells our own pages from other websites, which can make a browser send its cookies here."""

from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.api.guards.limits import GuardError
from app.metrics import LIMITS_MET

SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
_DEFAULT_PORTS = {"http": 80, "https": 443}


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int


def require_own_site(connection: HTTPConnection, public_url: str | None) -> None:
    """Raise `GuardError` if another website is behind this. Scripts name no site, and pass."""
    headers = connection.headers
    if connection.scope.get("method") in SAFE_METHODS:
        # Another site may link here, but not load a private link unseen, as a picture or a frame.
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        foreign = elsewhere and headers.get("sec-fetch-dest") != "document"
    else:
        foreign = "origin" in headers and not _is_own(headers["origin"], connection, public_url)
    if foreign:
        LIMITS_MET.labels("origin").inc()
        raise GuardError(
            403,
            "That came from another website, so it was refused. "
            "If this server is behind a proxy, it needs a --public-url.",
        )


def came_by_https(connection: HTTPConnection, public_url: str | None) -> bool:
    """A proxy may not say so. Then it shows in the request having been made to the public URL."""
    if _is_secure(connection):
        return True
    public, headers = _origin_of(public_url or ""), connection.headers
    if public is None or public.scheme != "https":
        return False
    named = (f"https://{headers.get('host', '')}", headers.get("origin", ""))
    return public in map(_origin_of, named)


def _is_own(claimed: str, connection: HTTPConnection, public_url: str | None) -> bool:
    origin = _origin_of(claimed)
    if origin is None:
        return False
    # What looks like plain http from here may have been https as far as a proxy.
    scheme = "https" if _is_secure(connection) else origin.scheme
    own = (f"{scheme}://{connection.headers.get('host', '')}", public_url or "")
    return origin in map(_origin_of, own)


def _is_secure(connection: HTTPConnection) -> bool:
    return connection.scope["scheme"] in ("https", "wss")


def _origin_of(url: str) -> Origin | None:
    """There is none in ``null``, nor in anything else that is not a web address."""
    try:
        parts = urlsplit(url)
        port = parts.port or _DEFAULT_PORTS[parts.scheme]
    except (ValueError, KeyError):
        return None
    return Origin(parts.scheme, parts.hostname, port) if parts.hostname else None
