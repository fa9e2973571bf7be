"""Runs the app on a port, and tells the host where to find it."""

import errno
import logging
import socket
import sys
from contextlib import suppress
from dataclasses import replace

import click
import segno
import uvicorn

from app.api.factory import create_app
from app.lan import http_url, lan_url
from app.settings import Settings
from app.store.database import UnusableDatabaseError

MAX_MESSAGE_BYTES = 16_384


def serve(settings: Settings) -> None:
    """Serve until interrupted. A failure to start is a `ClickException` of one line."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("app").setLevel(logging.INFO)
    # The port comes first, so that a second server started by mistake leaves the database alone.
    with _listen(settings.host, settings.port) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        try:
            app = create_app(settings)
        except UnusableDatabaseError as error:
            raise click.ClickException(str(error)) from error
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,  # A private link has its seat's token in the path.
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_ping_interval=10,
            ws_ping_timeout=10,
            timeout_graceful_shutdown=2,  # A client that has stopped reading never says goodbye.
        )
        _announce(settings)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use: stop what is using it, or pick another with --port."
        elif error.errno == errno.EACCES:
            problem = f"Port {port} needs more privileges: pick one above 1023 with --port."
        else:
            problem = f"Can't listen on {host}: give --host an address of this machine."
        raise click.ClickException(problem) from error
    # Connections inherit this. Without it, a small push can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(settings: Settings) -> None:
    here = "localhost" if settings.host in ("0.0.0.0", "::") else settings.host
    click.echo(f"Kaijus is serving at {http_url(here, settings.port)} (Ctrl-C stops it)")
    if url := lan_url(settings):
        click.echo(f"Phones join at {url}")
        with suppress(UnicodeEncodeError):  # Not every terminal has block characters.
            segno.make_qr(url, error="m").terminal(compact=True, border=2)
    else:
        click.echo("Phones have no address to join at. Leave out --host, or give a --public-url.")
    sys.stdout.flush()
