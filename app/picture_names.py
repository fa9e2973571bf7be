"""An uploaded picture is a WebP file, which a card's `art` names by its hash.

The name also says how to draw it: a photo in a frame, and a cutout, which has see-through parts,
without one. A creature that was built in the workshop has no file, and its name is its recipe.
"""

import hashlib
import re

_NAME = re.compile("(?:photo|cutout)-[0-9a-f]{32}")
_RECIPE = re.compile("kit(-[a-z]+){6}")
_ALPHA_FLAG = 0x10


def name_of(webp: bytes) -> str:
    has_alpha = webp[12:16] == b"VP8X" and int.from_bytes(webp[20:21]) & _ALPHA_FLAG
    return f"{'cutout' if has_alpha else 'photo'}-{hashlib.sha256(webp).hexdigest()[:32]}"


def is_upload(art: str) -> bool:
    return bool(_NAME.fullmatch(art))


def is_photo(art: str) -> bool:
    return art.startswith("photo-") and is_upload(art)


def recipe_in(art: str) -> list[str]:
    """Return a built creature's choice for each slot, and nothing for any other name."""
    return art.split("-")[1:] if _RECIPE.fullmatch(art) else []


def uploads_in(cards_json: bytes) -> set[str]:
    """It goes by the text, so that it also works on the cards of a newer release."""
    return set(_NAME.findall(cards_json.decode("latin-1")))
