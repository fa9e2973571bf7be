"""A game whose cards make up a board may draw it beside the editor, in its `editor_board.html`."""

from fastapi import Request

from app.api.pages.templating import render_template
from app.cardsets.cards import Card, document_of
from app.cardsets.drafts import Draft
from app.engine.card_kinds import CardKind


def board(request: Request, draft: Draft, box: Draft, kind: CardKind, card: Card | None) -> str:
    def catalog() -> object:
        """The set may have faults. The box lends any kind of card that it lacks but must have."""
        rules, held = draft.title.cards, {card.kind for card in draft.cards}
        needed = {each.id for each in rules.kinds if each.field not in rules.optional} - held
        ids = {card.id for card in draft.cards}
        lent = (card for card in box.cards if card.kind in needed and card.id not in ids)
        return draft.title.with_pinned_cards(document_of(rules, [*draft.cards, *lent])).catalog

    template = f"{draft.title.folder}/editor_board.html"
    shown = {"draft": draft, "kind": kind.id, "card": card, "make_catalog": catalog}
    return render_template(request, template, **shown).strip()
