"""What a supervisor asks of the server."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from app.api.dependencies import TablesDep
from app.api.errors import json_error, status_of
from app.tables.errors import UnavailableError

router = APIRouter()


@router.get("/healthz")
async def health(tables: TablesDep) -> Response:
    try:
        await tables.check_health()
    except UnavailableError as error:
        return json_error(status_of(error), str(error))
    return JSONResponse({"status": "ok"})
