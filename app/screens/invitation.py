"""How other people's phones get to a table."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from markupsafe import Markup


@dataclass(frozen=True)
class Invitation:
    url: str
    site: str
    """The server's address, as short as it can be typed."""

    @property
    def is_on_lan(self) -> bool:
        """A server on the internet has HTTPS."""
        return self.url.startswith("http://")


def qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff", border=4))


@lru_cache(maxsize=256)
def invite(base_url: str | None, code: str) -> Invitation | None:
    """There is no invitation if the server has no address that phones can reach."""
    if base_url is None:
        return None
    return Invitation(f"{base_url}/t/{code}", base_url.removeprefix("http://"))
