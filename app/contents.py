"""Opens a database's games and card sets as a server would, for a backup or a restore to verify."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from app.cardsets.cards import kind_of
from app.cardsets.library import decode_draft
from app.engine.title import Game, Title
from app.store.records import SavedTable
from app.store.set_queries import StoredSet


class ContentReader:
    """Each method raises if it can't read what it is given."""

    def __init__(self, titles: Mapping[str, Title]) -> None:
        self._titles = titles
        self._games: dict[tuple[str, str], Game[Any]] = {}
        """By title and revision."""

    def read_revision(self, revision: str, game: str, document: bytes) -> None:
        cards = msgspec.json.decode(document)
        self._games[game, revision] = self._titles[game].with_pinned_cards(cards)

    def read_table(self, table: SavedTable, states: Iterable[bytes]) -> None:
        header = table.header
        self._titles[header.game].options.model_validate(header.options)
        if header.revision is None:
            return
        game = self._games[header.game, header.revision]
        for saved in states:
            game.view(game.load(saved), None)
        state = game.load(table.state or b"")
        for seat in range(len(header.players)):
            game.view(state, seat)
            game.actions(state, seat)

    def read_set(self, stored: StoredSet, revisions: Iterable[str]) -> None:
        for card in decode_draft(stored.draft):
            kind_of(self._titles[stored.game].cards, card).model.model_validate(card.fields)
        if any((stored.game, revision) not in self._games for revision in revisions):
            raise ValueError("One of its revisions can't be read.")
