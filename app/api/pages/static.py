"""The static folder, served from memory and cached for good by browsers."""

from fastapi import APIRouter, HTTPException, Request, Response

from app.screens.assets import BUNDLE, bundle, shipped_assets

router = APIRouter()


@router.get("/static/{digest}/{name:path}")
async def serve_asset(digest: str, name: str, request: Request, of: str = "") -> Response:
    assets = shipped_assets()
    asset = bundle(of) if name == BUNDLE else assets.files.get(name)
    if asset is None:
        raise HTTPException(404)
    # A page left open across an upgrade asks by its old digest. It gets today's file, uncached.
    caching = "public, max-age=31536000, immutable" if digest == assets.digest else "no-store"
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(asset.plain, headers=headers, media_type=asset.media_type)
    headers["Content-Encoding"] = "gzip"
    return Response(asset.gzipped, headers=headers, media_type=asset.media_type)
