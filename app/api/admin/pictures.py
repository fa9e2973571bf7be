"""What the editor's picture dialog needs.

A browser can't show every camera's files, so it sends one twice: to get it back for cropping, and
then to have the crop stored.
"""

from collections.abc import Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from app.api.admin.dependencies import PicturesDep
from app.api.guards.limits import PICTURE_BYTES
from app.api.pages.templating import root_path
from app.cardsets.drafts import Draft
from app.picture_names import uploads_in
from app.screens.assets import OWN_FOLDER, shipped_assets
from app.screens.creatures import own

router = APIRouter(prefix="/admin/sets/{set_id}/pictures")
Share = Annotated[float, Query(ge=0, le=1)]


@router.post("/uncropped")
async def show_uncropped(request: Request, pictures: PicturesDep) -> Response:
    return Response(await pictures.uncropped(await request.body()), media_type="image/webp")


@router.post("")
async def upload(
    request: Request,
    pictures: PicturesDep,
    x: Share = 0.5,
    y: Share = 0.5,
    size: Annotated[float, Query(ge=0.001, le=1)] = 1,
) -> Response:
    return JSONResponse({"art": await pictures.crop(await request.body(), x, y, size)})


async def keep_those_edited(request: Request, pictures: PicturesDep) -> None:
    """A card that is being edited counts as a use of its pictures, saved or not."""
    card = (await request.form()).get("card")
    if isinstance(card, str):
        await pictures.keep(uploads_in(card.encode(errors="replace")))


def picture_choices(request: Request, draft: Draft) -> dict[str, Any]:
    prefix, assets = root_path(request), shipped_assets()
    used = (pair for card in draft.cards for pair in _art_in(card.fields))
    return {
        "shipped": {name: prefix + assets.art_path(name) for name in assets.art},
        "own": {art: name for art, name in used if own.is_own(art)},
        "ownFolder": prefix + assets.path(OWN_FOLDER),
        "slots": own.choices(),
        "swatches": own.swatches(),
        "upload": prefix + router.prefix.format(set_id=draft.id),
        "mostBytes": PICTURE_BYTES.maximum,
    }


def _art_in(fields: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each picture, with the name of the card or the side that has it."""
    if "art" in fields:
        yield fields["art"], fields.get("name", "")
    for value in fields.values():
        if isinstance(value, dict):
            yield from _art_in(value)
