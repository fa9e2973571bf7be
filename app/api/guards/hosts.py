"""Answers only to names that are ours.

By DNS rebinding, any website can point a name of its own at a server on its visitor's network, and
then use it as that site's own pages.
"""

from fnmatch import fnmatchcase
from ipaddress import ip_address

from starlette.requests import HTTPConnection

from app.api.guards.limits import GuardError
from app.metrics import LIMITS_MET
from app.settings import Settings, host_name

# No stranger can point a name under these at us: RFC 6761, 6762 and 8375, AVM's and Tailscale's.
_HOME_DOMAINS = (
    *("localhost", "local", "localdomain", "home.arpa", "internal", "intranet", "private"),
    *("corp", "home", "lan", "fritz.box", "ts.net"),
)


def require_known_host(connection: HTTPConnection, settings: Settings) -> None:
    """Raise `GuardError` for any other name. Only scripts send none, and they pass."""
    header = connection.headers.get("host")
    if header and not _is_known(name := _name_in(f"//{header}"), settings):
        LIMITS_MET.labels("host").inc()
        raise GuardError(
            400,
            f"This server doesn't answer to the name {name or header}. Use its IP address, "
            "or have its host add that name to --allowed-hosts.",
        )


def _is_known(name: str, settings: Settings) -> bool:
    if name and ("." not in name or _is_ip_address(name)):
        return True
    own = _name_in(settings.public_url or ""), _name_in(f"//{settings.host}")
    patterns = (*(f"*.{domain}" for domain in _HOME_DOMAINS), *settings.allowed_hosts)
    return (name in own and name != "") or any(fnmatchcase(name, each) for each in patterns)


def _is_ip_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _name_in(url: str) -> str:
    try:
        return host_name(url)
    except ValueError:
        return ""
