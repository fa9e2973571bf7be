"""The static folder, read and compressed once, and the addresses of its files."""

import gzip
import hashlib
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from app.resources import resource_dir
from app.screens.creatures.cast import FORMS, MOODS, cast, face_id, read, svg_of
from app.screens.creatures.own import around_upload, built, is_built, is_own

# Spelled out because the system's own table is often wrong about these on Windows.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
ART_FOLDER = "vendor/game-icons/"
GLYPH_SPRITE = "img/glyphs.svg"
BUNDLE = "bundle.css"
FALLBACK_ART = "claw-slashes"
OWN_FOLDER = "own/"
"""It is on no disk: each file is drawn when it is asked for."""
_COMMENT_OR_INDENT = re.compile(r"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)
_SCRIPT_COMMENT = re.compile(rb"^ *(//[^\n]*|/\*\*.*?\*/)", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Asset:
    media_type: str
    plain: bytes
    gzipped: bytes

    @classmethod
    def of(cls, name: str, body: bytes) -> "Asset":
        return cls(MEDIA_TYPES[posixpath.splitext(name)[1]], body, gzip.compress(body))


@dataclass(frozen=True, slots=True)
class Figure:
    """A creature's whole body in one form."""

    layers: str
    """The address of each layer, up to the dash before its name."""
    growth: str
    """Its form, or "full" for a creature that has only one size."""
    moods: tuple[str, ...] = MOODS


class Assets:
    """Every file under one digest, so that files can name each other by relative paths."""

    def __init__(self) -> None:
        folder = resource_dir("static")
        digest = hashlib.sha256()
        self.files: dict[str, Asset] = {}
        for path in sorted(folder.rglob("*")):
            if path.suffix in MEDIA_TYPES:
                body = path.read_bytes()
                digest.update(body)
                name = path.relative_to(folder).as_posix()
                if path.suffix == ".js" and not name.startswith("vendor/"):
                    body = _SCRIPT_COMMENT.sub(b"", body)  # They are a quarter of its weight.
                self.files[name] = Asset.of(name, body)
        creatures = {name: f"creatures/{name}.svg" for name in cast()}
        for creature, name in creatures.items():
            body = svg_of(creature, cast()[creature]).encode()
            digest.update(body)
            self.files[name] = Asset.of(name, body)
        digest.update(repr(read("builder")).encode())
        self.digest = digest.hexdigest()[:8]
        self.art = creatures | {
            picture: name
            for name, asset in self.files.items()
            if name.startswith(ART_FOLDER)
            for picture in re.findall(r'<symbol id="([^"]+)"', asset.plain.decode())
        }
        """Each picture's file: a creature's own, or a sprite of one game's icons."""

    def path(self, name: str) -> str:
        return f"/static/{self.digest}/{name}"

    def bundle_path(self, sheets: Sequence[str]) -> str:
        """Several stylesheets in one request, since plain http allows only six at a time."""
        return self.path(f"{BUNDLE}?of={','.join(sheets)}")

    def glyph_path(self, name: str) -> str:
        return f"{self.path(GLYPH_SPRITE)}#{name}"

    def art_path(self, name: str, form: str = "base") -> str:
        """A card may name any picture; one that we don't know gets a stand-in."""
        picture = name if name in self.art or is_own(name) else FALLBACK_ART
        drawn = form if form in _forms(picture) else "base"
        return f"{self._file_path(picture)}#{face_id(picture, drawn)}"

    def figure(self, name: str, form: str) -> Figure | None:
        """Nothing for a picture that is only an icon."""
        if not (forms := _forms(name)):
            return None
        form = form if form in forms else "base"
        return Figure(f"{self._file_path(name)}#{form}", form if forms == FORMS else "full")

    def _file_path(self, picture: str) -> str:
        return self.path(self.art.get(picture) or f"{OWN_FOLDER}{picture}.svg")


def _forms(name: str) -> tuple[str, ...]:
    return cast()[name].forms if name in cast() else FORMS if is_own(name) else ()


def upload_path(name: str) -> str:
    return f"/pictures/{name}.webp"


@lru_cache(maxsize=256)
def own_creature(name: str, prefix: str) -> Asset:
    """A browser finds an upload from the page that shows it, so that address must be whole."""
    creature = built(name) if is_built(name) else around_upload(name, prefix + upload_path(name))
    return Asset.of(f"{name}.svg", svg_of(name, creature).encode())


@cache
def stand_in() -> bytes:
    """The fallback art as a picture by itself, for an upload that is missing."""
    assets = shipped_assets()
    sprite = assets.files[assets.art[FALLBACK_ART]].plain.decode()
    [symbol] = re.findall(f'<symbol id="{FALLBACK_ART}".*?</symbol>', sprite, re.DOTALL)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" width="99" height="99">'
        f'{symbol}<rect width="10" height="10" rx="1" fill="#fff5da"/>'
        f'<use href="#{FALLBACK_ART}" x="2" y="2" width="6" height="6"/></svg>'
    ).encode()


def file_of(name: str, kind: str) -> str:
    """A bare name is in the shared folder of its kind. Others, such as a game's, name a folder."""
    return f"{name}.{kind}" if "/" in name else f"{kind}/{name}.{kind}"


@cache
def shipped_assets() -> Assets:
    return Assets()


@cache
def imported_by(scripts: tuple[str, ...]) -> list[str]:
    """The other files that the scripts import, directly or not."""
    found = [file_of(script, "js") for script in scripts]
    for name in found:  # It grows on the way.
        for path in re.findall(r'from "(\.[^"]+)"', shipped_assets().files[name].plain.decode()):
            if (module := posixpath.normpath(f"{name}/../{path}")) not in found:
                found.append(module)
    return found[len(scripts) :]


@lru_cache(maxsize=32)
def bundle(sheets: str) -> Asset | None:
    files = shipped_assets().files
    names = dict.fromkeys(file_of(sheet, "css") for sheet in sheets.split(","))
    if not names.keys() <= files.keys():
        return None
    css = "".join(_from_the_top(name, files[name].plain.decode()) for name in names)
    return Asset.of(BUNDLE, _COMMENT_OR_INDENT.sub("", css).encode())


def _from_the_top(name: str, css: str) -> str:
    """Rewrite a stylesheet's relative addresses to work from the top of the static folder."""
    folder = posixpath.dirname(name)
    return re.sub(r'(?<=url\(")[^"]+', lambda url: posixpath.normpath(f"{folder}/{url[0]}"), css)
