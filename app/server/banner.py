"""Tells the host where to find the server."""

import logging
import sys
from contextlib import suppress

import click
import segno

from app.lan import http_url, lan_url
from app.settings import Settings

logger = logging.getLogger(__name__)


def announce(settings: Settings) -> None:
    # Whatever collects JSON lines is given nothing else.
    for_people = settings.log_format == "text"
    say = click.echo if for_people else logger.info
    here = "localhost" if settings.host in ("0.0.0.0", "::") else settings.host
    say(f"Kaijus is serving at {http_url(here, settings.port)} (Ctrl-C stops it)")
    if url := lan_url(settings):
        say(f"Phones join at {url}")
    else:
        say("Phones have no address to join at. Leave out --host, or give a --public-url.")
    if url and for_people:
        with suppress(UnicodeEncodeError):  # Not every terminal has block characters.
            segno.make_qr(url, error="m").terminal(compact=True, border=2)
    sys.stdout.flush()
