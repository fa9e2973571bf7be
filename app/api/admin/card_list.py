"""A set's cards, to search and filter."""

from collections import Counter
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from app.api.admin.dependencies import BoxDep, DraftDep
from app.api.pages.templating import page
from app.api.pages.titles import shipped_catalog
from app.cardsets.bench import lender, spare_for
from app.cardsets.search import Found, families, search

router = APIRouter(prefix="/admin/sets/{set_id}")
PAGE_LENGTH = 150


def _found(
    draft: DraftDep, box: BoxDep, q: str = "", kind: str = "", start: int = 0
) -> dict[str, Any]:
    shipped = {card.key: card for card in box.cards}
    own = {card.parent or card.id for card in draft.cards if shipped.get(card.key) != card}

    def shelf(found: Found) -> int:
        card = found.card
        return 0 if card.id in draft.benched else 1 if (card.parent or card.id) in own else 2

    found, start = sorted(search(draft, q, kind), key=shelf), max(start, 0)
    end = start + PAGE_LENGTH
    while end < len(found) and found[end].card.parent and not kind:  # Keep a family together.
        end += 1
    shown = families(found[start:end])
    return {
        "draft": draft,
        "shipped": shipped_catalog(draft.title.id),
        "shelves": [[family for family in shown if shelf(family[0]) == at] for at in range(3)],
        # The last are ticked, so the author's own come after those that the box gave up.
        "spare_for": lambda kind: sorted(
            spare_for(draft, kind), key=lambda c: c.key not in shipped
        ),
        "lender": partial(lender, draft, box),
        "total": len(found),
        "query": {"q": q, "kind": kind},
        "start": start,
        "end": end,
    }


FoundDep = Annotated[dict[str, Any], Depends(_found)]


# Neither is async, so that a large set is drawn off the event loop.
@router.get("")
def list_cards(
    request: Request, draft: DraftDep, box: BoxDep, found: FoundDep, placed: str = ""
) -> Response:
    counts = Counter(card.kind for card in box.cards)
    return page(
        request,
        "admin/cards.html",
        commonest=max(box.title.cards.kinds, key=lambda kind: counts[kind.id]),
        faults=draft.publishing_faults(),
        placed=next((card for card in draft.cards if card.id == placed), None),
        **found,
    )


@router.get("/found")
def list_found(request: Request, found: FoundDep) -> Response:
    """What the list's script asks for, as one types or scrolls."""
    return page(request, "admin/found.html", **found)
