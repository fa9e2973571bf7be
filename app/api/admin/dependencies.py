"""What the workshop's routes need from the running server."""

from typing import Annotated

from fastapi import Depends, Request

from app.api.dependencies import services
from app.cardsets.drafts import Draft
from app.cardsets.library import Library


async def get_library(request: Request) -> Library:
    return services(request).library


LibraryDep = Annotated[Library, Depends(get_library)]


async def open_draft(library: LibraryDep, set_id: str) -> Draft:
    return await library.open(set_id)


DraftDep = Annotated[Draft, Depends(open_draft)]
"""The set named by the route's ``{set_id}``."""
