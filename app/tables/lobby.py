"""What is settled before the deal: the game, its options and cards, and who plays which kaiju."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs
from pydantic import ValidationError

from app.engine.game import Character, TableOptions
from app.engine.title import Game, Title
from app.store.records import ChosenSet, Player
from app.tables import turns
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
    return Change(table.next_version(options=read_options(table.title, options)))


def choose_game(table: Table, by: str, title: Title, online: Container[str]) -> Change:
    table.require_host(by, "choose the game")
    table.require_lobby()
    if title is not table.title:
        players = _left_to_chance(table.players)
        table = replace(table, title=title, options=title.options(), card_set=None, players=players)
    return rearrange(turns.fitted(table, online), f"switched to {title.id}")


def choose_cards(table: Table, by: str, set_id: str | None, sets: Sequence[ChosenSet]) -> Change:
    table.require_host(by, "choose the cards")
    table.require_lobby()
    chosen = next((offered for offered in sets if offered.id == set_id), None)
    if set_id is not None and chosen is None:
        raise NotNowError("That card set isn't published. It may have been deleted.")
    players = table.players if chosen == table.card_set else _left_to_chance(table.players)
    return Change(table.next_version(card_set=chosen, players=players))


def _left_to_chance(players: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(replace(player, character=None) for player in players)


def choose_character(
    table: Table, by: str, character_id: str | None, offered: Sequence[Character]
) -> Change:
    player = table.players[table.require_seat(by)]
    table.require_lobby()
    chosen = next((each for each in offered if each.id == character_id), None)
    if character_id is not None and chosen is None:
        raise NotNowError("These cards have no such kaiju.")
    for other in table.players:
        if other is not player and other.character and other.character.id == character_id:
            raise NotNowError(f"{other.name} has chosen {other.character.name} already.")
    return Change(table.with_player(replace(player, character=chosen)).next_version())


def start(table: Table, by: str, game: Game[Any], revision: str, seed: str) -> Change:
    table.require_host(by, "start the game")
    table.require_lobby()
    if len(table.players) not in table.title.seats:
        raise NotNowError(
            f"The game needs at least {table.title.seats[0]} players. Invite a friend or add a bot."
        )
    return structs.replace(
        deal(table, game, revision, seed), note=f"started with {len(table.players)} seats"
    )


def deal(table: Table, game: Game[Any], revision: str, seed: str) -> Change:
    names = [player.name for player in table.players]
    picks = [player.character.id if player.character else None for player in table.players]
    state, events = game.setup(names, table.options.model_dump(mode="json"), seed, picks)
    return advance(table, Match(game, revision, state), game.narrate(state, events))
