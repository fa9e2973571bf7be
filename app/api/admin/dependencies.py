"""What the workshop's routes need from the running server."""

from typing import Annotated

from fastapi import Depends, Request

from app.api.dependencies import services
from app.cardsets.drafts import Draft
from app.cardsets.errors import NotFoundError
from app.cardsets.library import Library
from app.cardsets.pictures import Pictures
from app.engine.card_kinds import CardKind


async def get_library(request: Request) -> Library:
    return services(request).library


LibraryDep = Annotated[Library, Depends(get_library)]


async def get_pictures(request: Request) -> Pictures:
    return services(request).pictures


PicturesDep = Annotated[Pictures, Depends(get_pictures)]


async def open_draft(library: LibraryDep, set_id: str) -> Draft:
    return await library.open(set_id)


DraftDep = Annotated[Draft, Depends(open_draft)]
"""The set named by the route's ``{set_id}``."""


async def open_box(library: LibraryDep, draft: DraftDep) -> Draft:
    return await library.open(draft.title.id)


BoxDep = Annotated[Draft, Depends(open_box)]
"""The shipped set of the same game."""


async def find_kind(draft: DraftDep, kind: str) -> CardKind:
    if found := draft.title.cards.kind(kind):
        return found
    raise NotFoundError("This game has no such kind of card.")


KindDep = Annotated[CardKind, Depends(find_kind)]
"""The kind of card named by the route's ``{kind}``."""
