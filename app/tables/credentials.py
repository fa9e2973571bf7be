"""The secrets that stand for a browser or a seat. Only their hashes are kept."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field

from app.engine.game import Seat


@dataclass(frozen=True)
class Ticket:
    """A new place, in a seat or the audience. This is the only time that its token is known."""

    code: str
    player_id: str
    seat: Seat | None
    token: str = field(repr=False)


def new_secret() -> str:
    """Return a value for a seat's token, a browser's cookie or a game's seed."""
    return secrets.token_urlsafe(24)


def link_token(browser: str, player_id: str) -> str:
    """Return a token that this browser can be shown again, and that tells nothing of its cookie."""
    derived = hmac.digest(browser.encode(), player_id.encode(), "sha256")
    return urlsafe_b64encode(derived[:24]).decode()


def digest(secret: str) -> str:
    """A fast hash is enough: unlike passwords, these secrets are too random to guess."""
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


def address_key(stored_hash: str, player_id: str, hides_hands: bool) -> str:
    """Return what a player's address needs in order to open their seat in another browser.

    It changes when a hand is dealt, in case a rival was sent the address as an invitation.
    """
    return digest(f"{stored_hash} {player_id} {hides_hands}")[:32]
