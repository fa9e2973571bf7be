"""How to play each game."""

from fastapi import APIRouter, Request, Response

from app.api.pages.templating import page
from app.api.pages.titles import TitleDep, shipped_catalog

router = APIRouter()


@router.get("/rules")
@router.get("/rules/{game}")
def rules(request: Request, title: TitleDep) -> Response:
    return page(request, "rules.html", title=title, catalog=shipped_catalog(title.id))
