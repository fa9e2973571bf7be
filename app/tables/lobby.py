"""What is settled before the deal: the game, its options and cards, and who plays which kaiju."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs
from pydantic import ValidationError

from app.engine.game import Character, TableOptions
from app.engine.title import Game, Title
from app.engine.tours import AT_HOME
from app.store.records import ChosenSet
from app.tables import touring, turns
from app.tables.changes import Change, Command, advance
from app.tables.errors import BadInputError, NotNowError
from app.tables.lineup import rearrange
from app.tables.table import Match, Table


class SetOption(Command, tag="option"):
    name: str
    value: str | int | bool | None

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        # A <select> can only send text, and sends none for "Auto".
        return _adjust(table, by, {self.name: None if self.value == "" else self.value})


class UsePreset(Command, tag="preset"):
    name: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        if self.name not in table.title.presets:
            raise BadInputError(f"{table.title.name} has no such preset.")
        return _adjust(table, by, table.title.presets[self.name])


def _adjust(table: Table, by: str, changed: Mapping[str, Any]) -> Change:
    return set_options(table, by, {**table.options.spelt_out().model_dump(), **changed})


def read_title(titles: Mapping[str, Title], game: str) -> Title:
    if game not in titles:
        raise BadInputError(f"This server has no such game. It has: {', '.join(titles)}.")
    return titles[game]


def read_options(title: Title, options: Mapping[str, Any]) -> TableOptions:
    try:
        return title.options.model_validate(options)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise BadInputError(f"Those options can't be used. {'; '.join(faults)}.") from error


def set_options(table: Table, by: str, options: Mapping[str, Any]) -> Change:
    table.require_host(by, "change the options")
    table.require_lobby()
    return Change(table.next_version(options=playable(table.title, table.game, options)))


def playable(title: Title, game: Game[Any] | None, options: Mapping[str, Any]) -> TableOptions:
    chosen = read_options(title, options)
    if game and (fault := game.options_fault(chosen)):
        raise BadInputError(f"Those options can't be used. {fault}")
    return chosen


def choose_game(
    table: Table, by: str, title: Title, game: Game[Any] | None, online: Container[str]
) -> Change:
    table.require_host(by, "choose the game")
    table.require_lobby()
    if title is not table.title:
        table = _with_cards(replace(table, title=title, options=title.options()), None, game)
    return rearrange(turns.fitted(table, online), f"switched to {title.id}")


def offered_set(
    table: Table, by: str, set_id: str | None, sets: Sequence[ChosenSet]
) -> ChosenSet | None:
    table.require_host(by, "choose the cards")
    table.require_lobby()
    chosen = next((offered for offered in sets if offered.id == set_id), None)
    if set_id is not None and chosen is None:
        raise NotNowError("That card set isn't published. It may have been deleted.")
    return chosen


def choose_cards(table: Table, card_set: ChosenSet | None, game: Game[Any] | None) -> Change:
    if card_set != table.card_set:
        table = _with_cards(table, card_set, game)
    return Change(table.next_version())


def _with_cards(table: Table, card_set: ChosenSet | None, game: Game[Any] | None) -> Table:
    """Let go of all that other cards may lack: the kaijus, the city and the tour."""
    players = tuple(replace(player, character=None) for player in table.players)
    table = replace(table, card_set=card_set, to_deal=game, players=players)
    has_lost_its_cities = table.title.rules.atlas and not table.atlas
    if game and (has_lost_its_cities or game.options_fault(table.options)):
        table = replace(table, options=table.options.model_copy(update=AT_HOME))
    return table if table.atlas else replace(table, crew=None)


def characters(table: Table) -> Sequence[Character]:
    return table.game.characters(touring.options_to_deal(table)) if table.game else ()


class ChooseCharacter(Command, tag="character"):
    character: str | None

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        player = table.players[table.require_seat(by)]
        table.require_lobby()
        chosen = next((each for each in characters(table) if each.id == self.character), None)
        if self.character is not None and chosen is None:
            raise NotNowError("These cards have no such kaiju.")
        for other in table.players:
            if other is not player and other.character and other.character.id == self.character:
                raise NotNowError(f"{other.name} has chosen {other.character.name} already.")
        return Change(table.with_player(replace(player, character=chosen)).next_version())


def start(table: Table, by: str, game: Game[Any], revision: str, seed: str) -> Change:
    table.require_host(by, "start the game")
    table.require_lobby()
    if len(table.players) not in table.title.seats:
        raise NotNowError(
            f"The game needs at least {table.title.seats[0]} players. Invite a friend or add a bot."
        )
    table = touring.setting_out(replace(table, to_deal=game))
    note = f"started with {len(table.players)} seats"
    dealt = deal(table, game, revision, seed)
    return structs.replace(dealt, saves_crew=table.crew is not None, note=note)


def deal(table: Table, game: Game[Any], revision: str, seed: str) -> Change:
    if fault := game.options_fault(table.options):  # The set has been published again since.
        raise NotNowError(f"{fault} Change that in a lobby.")
    names = [player.name for player in table.players]
    picks = [player.character.id if player.character else None for player in table.players]
    state, events = game.setup(names, table.options.model_dump(mode="json"), seed, picks)
    return advance(table, Match(game, revision, state), game.narrate(state, events))
