"""Tells the host where to find the server."""

import json
import logging
import sys
from contextlib import suppress

import click
import segno

from app.lan import http_url, lan_url
from app.settings import Settings
from app.store.location import locate, shown

logger = logging.getLogger(__name__)


def announce(settings: Settings, new_password: str | None) -> None:
    # Whatever collects JSON lines is given nothing else.
    for_people = settings.log_format == "text"
    say = click.echo if for_people else logger.info
    here = "localhost" if settings.host in ("0.0.0.0", "::") else settings.host
    say(f"Kaijus is serving at {http_url(here, settings.port)} (Ctrl-C stops it)")
    say(f"The database is {shown(locate(settings.data_dir, settings.database_url))}")
    if url := lan_url(settings):
        say(f"Phones join at {url}")
    else:
        say("Phones have no address to join at. Leave out --host, or give a --public-url.")
    if url and for_people:
        with suppress(UnicodeEncodeError):  # Not every terminal has block characters.
            segno.make_qr(url, error="m").terminal(compact=True, border=2)
    workshop = f"The card workshop is at {http_url(here, settings.port)}{settings.root_path}/admin"
    if new_password:
        # It goes past the log, which keeps no secrets.
        told = f"{workshop}, and its password is {new_password} (shown only this once)"
        click.echo(told if for_people else json.dumps({"message": told}))
    else:
        say(workshop)
    sys.stdout.flush()
