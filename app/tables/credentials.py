"""The secrets that stand for a browser or a seat. Only their hashes are kept."""

import hashlib
import secrets


def new_secret() -> str:
    """Return a value for a seat's token, a browser's cookie or a game's seed."""
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """A fast hash is enough: unlike passwords, these secrets are too random to guess."""
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()
