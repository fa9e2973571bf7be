"""What a supervisor asks of the server."""

import secrets

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import REGISTRY
from prometheus_client.exposition import choose_encoder

from app.api.dependencies import TablesDep, services
from app.api.errors import json_error, status_of
from app.tables.credentials import digest
from app.tables.errors import UnavailableError

router = APIRouter()


@router.get("/healthz")
async def health(tables: TablesDep) -> Response:
    try:
        await tables.check_health()
    except UnavailableError as error:
        return json_error(status_of(error), str(error))
    return JSONResponse({"status": "ok"})


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    expected = services(request).settings.metrics_token
    if expected is None:
        raise HTTPException(404)
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    # Digests are of one length, so the time taken doesn't give away even the token's.
    if scheme.lower() != "bearer" or not secrets.compare_digest(digest(token), digest(expected)):
        return json_error(401, "Send the server's --metrics-token as a Bearer token.")
    encode, content_type = choose_encoder(request.headers.get("Accept", ""))
    return Response(encode(REGISTRY), headers={"Content-Type": content_type})
