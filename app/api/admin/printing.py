"""A set as sheets to print and cut out."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from app.api.admin.dependencies import DraftDep, LibraryDep
from app.api.pages.templating import page, templates_for
from app.api.pages.titles import shipped_catalog
from app.cardsets.cards import Card, document_of, extras_in, in_document_order
from app.cardsets.drafts import Draft
from app.cardsets.errors import WorkshopError
from app.cardsets.pieces import not_in, pieces_of
from app.cardsets.print_layout import PAPERS, Shape, lay_out

router = APIRouter(prefix="/admin/sets/{set_id}")


class Choices(BaseModel):
    paper: str = "a4"
    revision: int = 0
    """0 is the draft."""
    kind: list[str] = []
    """With none, every kind is printed."""
    only_changed: bool = False
    no_extras: bool = False
    one_sided: bool = False
    low_ink: bool = False


@router.get("/print")
async def show_sheets(
    request: Request, library: LibraryDep, draft: DraftDep, choices: Annotated[Choices, Query()]
) -> Response:
    cards: Sequence[Card] = draft.cards
    if choices.revision:
        cards = await library.cards_in(draft.title, draft.publication(choices.revision).revision)
    box = await library.open(draft.title.id)
    return await asyncio.to_thread(_print_page, request, draft, cards, box.cards, choices)


def _print_page(
    request: Request, draft: Draft, cards: Sequence[Card], box: Sequence[Card], choices: Choices
) -> Response:
    title = draft.title
    rules, shapes = title.cards, _shapes(request, title.folder)
    kinds = {kind.id: kind for kind in rules.kinds if kind.parent is None}
    if choices.paper not in PAPERS:
        raise WorkshopError(f"The paper can be: {', '.join(PAPERS)}.")
    if not kinds.keys() >= set(choices.kind):
        raise WorkshopError(f"The kinds that can be printed are: {', '.join(kinds)}.")
    pieces = [piece for piece in pieces_of(rules, cards) if piece.kind in (choices.kind or kinds)]
    extras = {card.id for card in extras_in(rules, cards)}
    if choices.no_extras:
        pieces = [piece for piece in pieces if piece.id not in extras]
    if choices.only_changed:
        is_changed = in_document_order(rules, cards) != list(box)
        overviews = {shape.kind for shape in shapes if shape.shows_the_set and is_changed}
        pieces = not_in([p for p in pieces_of(rules, box) if p.kind not in overviews], pieces)
    copies = [piece for piece in pieces for _ in range(piece.face.facts.get("copies", 1))]
    faults = [] if choices.revision else draft.faults()
    return page(
        request,
        "admin/print.html",
        draft=draft,
        faults=faults,
        catalog=None if faults else title.with_pinned_cards(document_of(rules, cards)).catalog,
        shipped=shipped_catalog(title.id),
        choices=choices,
        papers=PAPERS,
        kinds=kinds,
        has_extras=bool(extras),
        pages=lay_out(copies, shapes, PAPERS[choices.paper], two_sided=not choices.one_sided),
    )


def _shapes(request: Request, folder: str) -> list[Shape]:
    """A game states its pieces' sizes in the template that draws them."""
    template = templates_for(request).get_template(f"{folder}/print.html")
    return [Shape(**shape) for shape in vars(template.module)["SHAPES"]]
