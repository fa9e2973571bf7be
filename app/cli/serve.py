"""``kaijus serve``: from flags to settings."""

import os
from ipaddress import ip_network
from typing import Any, get_args
from urllib.parse import urlsplit

import click

from app.cli.options import data_dir_option, database_url_option, setting
from app.settings import LogFormat, Network, Settings, host_name


def _public_url(_ctx: click.Context, _param: click.Parameter, value: str | None) -> str | None:
    if not value:
        return None
    try:
        url = urlsplit(value)
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or "@" in url.netloc or any(char in value for char in "?# "):
        raise click.BadParameter("give an address like https://example.org/games")
    return value.rstrip("/")


def _hosts(_ctx: click.Context, _param: click.Parameter, value: str | None) -> tuple[str, ...]:
    """A port, or a whole address pasted from a browser, is as good as its name."""
    parts = (value or "").replace(",", " ").split()
    try:
        return tuple(host_name(part if "//" in part else f"//{part}") for part in parts)
    except ValueError as error:
        raise click.BadParameter("give a list like games.example.org,*.example.net") from error


def _networks(_ctx: click.Context, _param: click.Parameter, value: str) -> tuple[Network, ...]:
    try:
        return tuple(ip_network(part) for part in value.replace(",", " ").split())
    except ValueError as error:
        raise click.BadParameter(f"{error}; give a list like 10.0.0.5,172.17.0.0/16") from error


def _token(_ctx: click.Context, _param: click.Parameter, value: str | None) -> str | None:
    if value and not all("!" <= char <= "~" for char in value):
        raise click.BadParameter("it is sent in a header, so use ASCII with no spaces")
    return value or None


@click.command()
@setting("--host", default=Settings.host, help="The address to listen on.")
@setting("--port", default=Settings.port, type=click.IntRange(0, 65535), help="0 picks a free one.")
@data_dir_option
@database_url_option
@setting(
    "--workers",
    default=Settings.workers,
    type=click.IntRange(1, 256),
    help="How many processes serve the port. More than one need PostgreSQL.",
)
@setting("--public-url", callback=_public_url, help="The address for players. May have a path.")
@setting(
    "--allowed-hosts",
    callback=_hosts,
    help="More host names to answer to, with commas between them. A * stands for anything.",
)
@setting(
    "--trusted-proxies",
    default=",".join(map(str, Settings.trusted_proxies)),
    callback=_networks,
    help="The addresses or networks whose X-Forwarded headers count.",
)
@setting(
    "--bot-pace",
    default=Settings.bot_pace,
    type=click.FloatRange(0, 60),
    help="Seconds that a bot waits before each move.",
)
@setting(
    "--grace",
    default=Settings.grace,
    type=click.FloatRange(0, 3600),
    help="Seconds for which a player who has looked away still counts as online.",
)
@setting(
    "--keep-days",
    type=click.IntRange(1, 36_500),
    help="Delete a started game after so many days without a change.  [default: never]",
)
@setting(
    "--log-format",
    default=Settings.log_format,
    type=click.Choice(get_args(LogFormat)),
    help="Lines for people, or for programs.",
)
@setting("--metrics-token", callback=_token, help="Serve /metrics to the bearer of this token.")
@setting("--no-rate-limits", is_flag=True, help="Lift the limits, for load tests.")
def serve(no_rate_limits: bool, **settings: Any) -> None:
    """Migrate the database, and serve games.

    KAIJUS_ADMIN_PASSWORD sets the password for /admin. Without it, the first start shows one.
    """
    # The web stack takes a second to import, which the other commands needn't wait for.
    from app.server import serving

    # It has no flag, which any user of the machine could read in the list of processes.
    password = os.environ.get("KAIJUS_ADMIN_PASSWORD") or None
    settings["command"] = click.get_current_context().find_root().command_path
    serving.serve(Settings(rate_limits=not no_rate_limits, admin_password=password, **settings))
