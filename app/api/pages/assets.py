"""The static folder, served from memory: compressed once, and cached for good by browsers."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cache

from fastapi import APIRouter, HTTPException, Request, Response

from app.resources import resource_dir

# Spelled out because the system's own table is often wrong about these on Windows.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
ART_SPRITE = "vendor/game-icons/art.svg"
GLYPH_SPRITE = "img/glyphs.svg"
FALLBACK_ART = "claw-slashes"

router = APIRouter()


@dataclass(frozen=True, slots=True)
class Asset:
    media_type: str
    plain: bytes
    gzipped: bytes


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
                self.files[name] = Asset(MEDIA_TYPES[path.suffix], body, gzip.compress(body))
        self.digest = digest.hexdigest()[:8]
        self._art = set(re.findall(r'<symbol id="([^"]+)"', self.files[ART_SPRITE].plain.decode()))

    def path(self, name: str) -> str:
        return f"/static/{self.digest}/{name}"

    def glyph_path(self, name: str) -> str:
        return f"{self.path(GLYPH_SPRITE)}#{name}"

    def art_path(self, name: str) -> str:
        """A card may name any picture; one that we don't ship gets a stand-in."""
        return f"{self.path(ART_SPRITE)}#{name if name in self._art else FALLBACK_ART}"


@cache
def shipped_assets() -> Assets:
    return Assets()


@router.get("/static/{digest}/{name:path}")
async def serve_asset(digest: str, name: str, request: Request) -> Response:
    assets = shipped_assets()
    asset = assets.files.get(name)
    if asset is None:
        raise HTTPException(404)
    # A page left open across an upgrade asks by its old digest. It gets today's file, uncached.
    caching = "public, max-age=31536000, immutable" if digest == assets.digest else "no-store"
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(asset.plain, headers=headers, media_type=asset.media_type)
    headers["Content-Encoding"] = "gzip"
    return Response(asset.gzipped, headers=headers, media_type=asset.media_type)
