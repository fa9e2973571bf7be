"""A set with its pictures: a ZIP of its JSON, and a WebP file for each upload that it names."""

import io
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from app.cardsets.errors import PictureError
from app.cardsets.formats.limits import MAX_BUNDLE_BYTES, MAX_FILE_BYTES, UnreadableError
from app.engine.card_kinds import Fault
from app.engine.game import BadCardsError
from app.picture_names import name_of, uploads_in

CARDS = "cards.json"
MAX_PICTURES = 1_000
MAX_PICTURE_BYTES = 1_000_000
_MAX_PARTS = 3 * MAX_PICTURES  # A Mac adds one for each file that it packs.
_LIMITS = f"{MAX_PICTURES:,} pictures and {MAX_BUNDLE_BYTES // 1_000_000} MB"


def write_bundle(cards_json: bytes, pictures: Mapping[str, bytes]) -> bytes:
    """Raise `BadCardsError` rather than write what could not be read."""
    packed, names = io.BytesIO(), sorted(uploads_in(cards_json) & pictures.keys())
    with ZipFile(packed, "w") as bundle:
        bundle.writestr(CARDS, cards_json, ZIP_DEFLATED)
        for name in names:
            bundle.writestr(f"pictures/{name}.webp", pictures[name])
    if len(names) > MAX_PICTURES or packed.tell() > MAX_BUNDLE_BYTES:
        raise BadCardsError([Fault("", "", "", f"one file may have up to {_LIMITS}")])
    return packed.getvalue()


def is_bundle(data: bytes) -> bool:
    """A damaged ZIP is left for the reader of workbooks to refuse."""
    with suppress(Exception), ZipFile(io.BytesIO(data)) as packed:
        return CARDS in _parts(packed)
    return False


def read_bundle(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    """Return the JSON, and by their names those of its pictures that are there."""
    if len(data) > MAX_BUNDLE_BYTES:
        raise UnreadableError(f"is larger than {MAX_BUNDLE_BYTES // 1_000_000} MB")
    with ZipFile(io.BytesIO(data)) as packed:
        if len(packed.infolist()) > _MAX_PARTS:
            raise UnreadableError(f"has more than {_MAX_PARTS:,} parts")
        parts = _parts(packed)
        cards_json = _unpacked(packed, parts[CARDS], MAX_FILE_BYTES)
        named = {n: parts[f"{n}.webp"] for n in uploads_in(cards_json) if f"{n}.webp" in parts}
        if len(named) > MAX_PICTURES or sum(p.file_size for p in named.values()) > MAX_BUNDLE_BYTES:
            raise UnreadableError(f"unpacks to more than the limit of {_LIMITS}")
        return cards_json, {name: _picture(packed, part, name) for name, part in named.items()}


def _parts(packed: ZipFile) -> dict[str, ZipInfo]:
    """Folders don't count, since a file that was unpacked and packed again often gains one."""
    return {PurePosixPath(part.filename).name: part for part in packed.infolist()}


def _unpacked(packed: ZipFile, part: ZipInfo, most: int) -> bytes:
    if part.file_size > most:
        raise UnreadableError(f"{part.filename}: is larger than {most // 1_000_000} MB")
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UnreadableError(f"{part.filename}: is packed in an unusual way")
    try:
        with packed.open(part) as file:
            return file.read(part.file_size)
    except Exception as error:  # Each kind of damage has an error of its own.
        raise UnreadableError(f"{part.filename}: is damaged, or has a password") from error


def _picture(packed: ZipFile, part: ZipInfo, name: str) -> bytes:
    from app.cardsets.imaging import require_cropped

    webp = _unpacked(packed, part, MAX_PICTURE_BYTES)
    with suppress(PictureError):
        if name_of(webp) == name:
            require_cropped(webp)
            return webp
    problem = "is not the picture that the workshop made; put a new one on its card there"
    raise UnreadableError(f"{part.filename}: {problem}")
