"""How a server is configured. The command line fills this in from flags and the environment."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

from platformdirs import user_data_path

LogFormat: TypeAlias = Literal["text", "json"]
Network: TypeAlias = IPv4Network | IPv6Network

LOOPBACK = (IPv4Network("127.0.0.0/8"), IPv6Network("::1/128"))


@dataclass(frozen=True)
class Settings:
    host: str = "0.0.0.0"
    port: int = 8000
    data_dir: Path = user_data_path("kaijus", appauthor=False)  # noqa: RUF009 (paths are immutable)
    database_url: str | None = field(default=None, repr=False)
    """Without one, the database is a file in `data_dir`."""
    workers: int = 1
    """How many processes serve the port. More than one need PostgreSQL."""
    public_url: str | None = None
    """The address that players use, with no slash at its end."""
    allowed_hosts: tuple[str, ...] = ()
    """More names to answer to, in which a * stands for anything."""
    rate_limits: bool = True
    bot_pace: float = 1.5
    """Seconds that a bot waits before each move."""
    grace: float = 90
    """Seconds for which a player who has looked away still counts as online."""
    keep_days: int | None = None
    """A started game is deleted after so many days without a change. By default, never."""
    trusted_proxies: tuple[Network, ...] = LOOPBACK
    """Whose ``X-Forwarded-For`` and ``X-Forwarded-Proto`` headers count."""
    log_format: LogFormat = "text"
    metrics_token: str | None = field(default=None, repr=False)
    """Without one, there is no ``/metrics``."""
    admin_password: str | None = field(default=None, repr=False)
    """Without one, the stored password stays, or else one is made up."""
    command: str = "kaijus"
    """What the host types to run this program."""

    @property
    def root_path(self) -> str:
        """The sub-path under which the server is published, such as ``/games``, or ``""``."""
        return urlsplit(self.public_url or "").path


def host_name(url: str) -> str:
    """Return a URL's host, spelt as a browser sends it, or raise `ValueError`."""
    return (urlsplit(url).hostname or "").removesuffix(".").encode("idna").decode()
