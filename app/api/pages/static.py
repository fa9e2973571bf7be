"""The static folder and the admin's own pictures, which browsers cache for good."""

import asyncio

from fastapi import APIRouter, HTTPException, Request, Response

from app.api.dependencies import limit_costly_requests, services
from app.api.pages.templating import root_path
from app.picture_names import is_upload
from app.screens.assets import (
    BUNDLE,
    OWN_FOLDER,
    Asset,
    bundle,
    own_creature,
    shipped_assets,
    stand_in,
    upload_path,
)
from app.screens.creatures.own import is_own

router = APIRouter()
FOR_GOOD = "public, max-age=31536000, immutable"


@router.get(f"/static/{{digest}}/{OWN_FOLDER}{{name}}.svg")
async def serve_own_creature(digest: str, name: str, request: Request) -> Response:
    if not is_own(name):
        raise HTTPException(404)
    await limit_costly_requests(request)
    return _served(await asyncio.to_thread(own_creature, name, root_path(request)), digest, request)


@router.get("/static/{digest}/{name:path}")
async def serve_asset(digest: str, name: str, request: Request, of: str = "") -> Response:
    asset = bundle(of) if name == BUNDLE else shipped_assets().files.get(name)
    if asset is None:
        raise HTTPException(404)
    return _served(asset, digest, request)


@router.get(upload_path("{name}"))
async def serve_upload(name: str, request: Request) -> Response:
    """Only someone who has seen a card can know its picture's name."""
    if not is_upload(name):
        raise HTTPException(404)
    if webp := (await services(request).pictures.load([name])).get(name):
        return Response(webp, headers={"Cache-Control": FOR_GOOD}, media_type="image/webp")
    return Response(stand_in(), media_type="image/svg+xml")  # Uncached, as it may yet be imported.


def _served(asset: Asset, digest: str, request: Request) -> Response:
    # A page left open across an upgrade asks by its old digest. It gets today's file, uncached.
    caching = FOR_GOOD if digest == shipped_assets().digest else "no-store"
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(asset.plain, headers=headers, media_type=asset.media_type)
    headers["Content-Encoding"] = "gzip"
    return Response(asset.gzipped, headers=headers, media_type=asset.media_type)
