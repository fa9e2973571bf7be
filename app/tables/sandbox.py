"""A table for trying one card of a draft. It has no lobby, and nothing is published for it."""

from dataclasses import dataclass
from typing import Any

from app.engine.game import CardDocument, LogEntry
from app.engine.title import Game, Title
from app.store.records import ChosenSet, Player
from app.tables import changes, lineup
from app.tables.changes import Change
from app.tables.table import SANDBOX, Match, Table

TESTER = "Sandbox tester"


@dataclass(frozen=True)
class Tryout:
    """A playable set, and how one of its cards is to be brought into play."""

    title: Title
    set_name: str
    cards: CardDocument
    card: tuple[str, str]
    """Its kind and id."""
    card_name: str
    way: str
    """A key of its `Face.tryouts`."""


def deal(
    code: str, tester: Player, tryout: Tryout, game: Game[Any], revision: str, seed: str
) -> Change:
    """Return the table's first version: the tester at seat 0, with as few bots as will do."""
    title, options = tryout.title, tryout.title.options()
    bot_names = lineup.BOT_NAMES[: title.seats[0] - 1]
    players = (tester, *(Player(lineup.new_id(), name, bot=True) for name in bot_names))
    card_set = ChosenSet(SANDBOX, f"Sandbox of {tryout.set_name}")
    table = Table(code, title, 0, options, players, host_id=tester.id, card_set=card_set)

    names = [player.name for player in players]
    state, events = game.setup_for(
        names, options.model_dump(mode="json"), seed, tryout.card, tryout.way
    )
    # Last, because a phone has room for only the newest lines.
    notice = LogEntry(
        SANDBOX, f"This is a sandbox of “{tryout.set_name}”, to try “{tryout.card_name}”."
    )
    log = [*game.narrate(state, events), notice]
    return changes.advance(table, Match(game, revision, state), log)
