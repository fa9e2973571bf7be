"""Tells the host where to find the server."""

import io
import json
import logging
import sys
from contextlib import suppress

import click
import segno

from app.lan import Lan, http_url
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
    lan = Lan(settings)
    if url := lan.url:
        say(f"Phones join at {url} and a TV at {url}/tv")
    else:
        say("Phones have no address to join at. Leave out --host, or give a --public-url.")
    if others := lan.networks.others:
        say(f"This machine is also at {', '.join(f'{each.ip} ({each.name})' for each in others)}")
    if url and for_people:
        _print_qr_code(url)
    workshop = f"The card workshop is at {http_url(here, settings.port)}{settings.root_path}/admin"
    if new_password:
        # It goes past the log, which keeps no secrets.
        told = f"{workshop}, and its password is {new_password} (shown only this once)"
        click.echo(told if for_people else json.dumps({"message": told}))
    else:
        say(workshop)
    sys.stdout.flush()


def _print_qr_code(url: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(url, error="m").terminal(drawing, compact=True, border=2)
    with suppress(UnicodeEncodeError):  # Not every terminal has block characters.
        drawing.getvalue().encode(sys.stdout.encoding)
        click.echo(drawing.getvalue(), nl=False)
