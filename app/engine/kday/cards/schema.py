"""The game sheet, and a whole set for each map."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field, StrictInt

from app.engine.card_fields import Card, Model, labelled
from app.engine.kday.cards.fighters import Guardian, Hunter, Kaiju
from app.engine.kday.cards.objectives import GameEvent, Mission
from app.engine.kday.cards.spaces import City, PacificCity, Site, Track, Wall
from app.engine.kday.cards.terms import SIX_FACES, Day, Pips, Small

BattleFace: TypeAlias = Literal["locked", "miss", "dodge", "attack", "wild"]
RegenerationFace: TypeAlias = Literal["miss", "regenerate", "dodge", "wild"]
_WORDS = labelled({face: face for face in (*get_args(BattleFace), *get_args(RegenerationFace))})
Damage = Annotated[tuple[Small, ...], SIX_FACES]


class Sheet(Card, title="Game sheet"):
    """The numbers and dice that hold for the whole game."""

    id: Literal["sheet"]
    days: Day = Field(examples=[14])
    action_points: StrictInt = Field(ge=1, le=8, examples=[4], title="Action points a day")
    points_to_win: StrictInt = Field(ge=10, le=2000, examples=[300], title="Points to win")
    health: StrictInt = Field(ge=1, le=12, examples=[6])
    battle_die: Annotated[tuple[Annotated[BattleFace, _WORDS], ...], SIX_FACES] = Field(
        title="Your battle die"
    )
    regeneration_die: Annotated[tuple[Annotated[RegenerationFace, _WORDS], ...], SIX_FACES] = Field(
        title="Your regeneration die"
    )
    strike_from: Pips = Field(examples=[4], title="An air strike's die hits from")
    ray: Damage = Field(title="The ray's damage for each roll")
    tail_sweep: Damage = Field(title="The tail sweep's damage for each roll")


class JapanSet(Model, title="K-Day card set"):
    """Saved games keep their sets, so this may only ever accept more. Demands go in `check.py`."""

    format: Literal[1] = 1
    sheets: tuple[Sheet, ...]
    kaijus: tuple[Kaiju, ...]
    cities: tuple[City, ...]
    sites: tuple[Site, ...]
    guardians: tuple[Guardian, ...]
    events: tuple[GameEvent, ...]


class PacificSet(Model, title="K-Day Pacific card set"):
    """Saved games keep their sets, so this may only ever accept more. Demands go in `check.py`."""

    format: Literal[1] = 1
    sheets: tuple[Sheet, ...]
    kaijus: tuple[Kaiju, ...]
    cities: tuple[PacificCity, ...]
    sites: tuple[Site, ...]
    walls: tuple[Wall, ...]
    tracks: tuple[Track, ...]
    hunters: tuple[Hunter, ...]
    missions: tuple[Mission, ...]


CardSet: TypeAlias = JapanSet | PacificSet
