"""Downloading a backup of the whole database."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse

from app.api.dependencies import COSTLY, services
from app.contents import ContentReader
from app.store.backup import temporary_backup
from app.store.errors import BackupError
from app.store.location import locate
from app.tables.errors import UnavailableError

router = APIRouter(prefix="/admin/tables")


def _backup(request: Request) -> Iterator[Path]:
    """FastAPI runs this in a thread, and finishes it once the download has ended in any way."""
    server = services(request)
    try:
        database = locate(server.settings.data_dir, server.settings.database_url)
        with temporary_backup(database, ContentReader(server.library.titles)) as file:
            yield file
    except BackupError as error:
        raise UnavailableError(str(error)) from error


@router.post("/backup", dependencies=[COSTLY])
async def download_backup(file: Annotated[Path, Depends(_backup)]) -> Response:
    name = f"kaijus-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    headers = {"Cache-Control": "no-store"}
    return FileResponse(file, headers=headers, media_type="application/vnd.sqlite3", filename=name)
