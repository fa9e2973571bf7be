"""The game sheet, and a whole set."""

from typing import Literal

from pydantic import Field, StrictInt

from app.engine.card_fields import Card, Model
from app.engine.clash.cards.city import Layout, Tile
from app.engine.clash.cards.events import EventCard
from app.engine.clash.cards.monsters import Mat, MonsterCard
from app.engine.clash.cards.terms import HAND_LIMIT, Amount, Small


class Rewards(Model, title="Energy for destroying"):
    small: Amount = Field(title="Small building")
    tower: Amount
    power_plant: Amount = Field(title="Power plant")
    bunker: Amount
    radar: Amount = Field(title="Radar dish")
    tank: Amount
    train: Amount
    jet: Amount
    battleship: Amount
    saucer: Amount
    generator: Amount = Field(title="Lightning generator")


class Sheet(Card, title="Game sheet"):
    """The numbers that hold for the whole game."""

    id: Literal["sheet"]
    hand_size: StrictInt = Field(ge=1, le=HAND_LIMIT - 1, examples=[5], title="Hand size")
    start_energy: Amount = Field(examples=[2], title="Energy at the start")
    most_energy: StrictInt = Field(ge=1, le=20, examples=[10], title="Most energy")
    most_actions: StrictInt = Field(ge=1, le=20, examples=[12], title="Most actions a round")
    crown_dominance: Amount = Field(examples=[2], title="Dominance for the crown")
    marker_step: Small = Field(title="Last Resort's squares a round")
    short_game_cut: Amount = Field(examples=[3], title="Rounds cut from a short game")
    rewards: Rewards = Field(title="Energy for destroying")


class CardSet(Model, title="City Clash card set"):
    """Saved games keep their sets, so this may only ever accept more. Demands go in `check.py`."""

    format: Literal[1] = 1
    sheets: tuple[Sheet, ...]
    monsters: tuple[Mat, ...]
    cards: tuple[MonsterCard, ...]
    events: tuple[EventCard, ...]
    tiles: tuple[Tile, ...]
    layouts: tuple[Layout, ...]
