"""The whole state of a game: small, typed, plain data.

A move changes a copy in place. Only `State`, `Kaiju` and `Chance` are ever mutated; the tuples
and dicts inside them are replaced whole, so a copy can share them.
"""

from typing import Any, Final, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from app.engine.game import Action, Kind, Seat
from app.engine.kit.state import BaseState, replaced
from app.engine.space.cards.terms import AttackChange, Humans, PlotSide, Side
from app.engine.space.dials import POSITIONS
from app.engine.space.frames import Frame, Target

SIDES: Final[tuple[Side, Side]] = ("left", "right")
FOREVER: Final = 1_000_000

Status = Literal["playing", "won", "lost"]
Stall = Literal["no_move", "no_token"]
Topic = Literal[
    "player",
    "option",
    "champion",
    "unleash",
    "stack",
    "dial",
    "order",
    "number",
    "yes_no",
    "by_hand",
    "plot",
]


class Kaiju(Struct, gc=False):
    sheet: str
    dial: str
    left: str
    right: str
    damage: int = 0
    """0 to 17, over all three forms."""
    meltdowns: int = 0
    flipped: tuple[Side, ...] = ()
    seen_backs: tuple[str, ...] = ()
    """The stacks whose backs this player has seen."""
    stunned_until: int = 0
    hurt: bool = False
    """Whether it took damage in the last human turn."""
    plays: int = 0
    played: int = 0
    passed: bool = False
    passive_used: bool = False
    dared_by: str = ""
    """The skill whose dare this player was last set, until they play in a later turn."""
    dared_at: int = 0
    stars: tuple[tuple[int, float], ...] = ()
    """When each dare that the audience rated was set, and what they gave it."""
    activations: int = 0
    """In this turn, over all the sheets that it has had."""
    plots_seen: int = 0
    """How many cards from the top of the plot deck this player knows."""
    owes_play: bool = False
    """It lost a play between kaiju turns, and so begins the next with none."""

    @property
    def position(self) -> int:
        return self.damage % POSITIONS

    def stack(self, side: Side) -> str:
        return self.left if side == "left" else self.right

    def hold(self, side: Side, stack: str, is_flipped: bool) -> None:
        setattr(self, side, stack)
        self.flipped = tuple(s for s in SIDES if (is_flipped if s == side else s in self.flipped))


class InForce(Struct, frozen=True, omit_defaults=True, gc=False):
    """The record of a passive or a lasting effect. It is consulted, and overwrites nothing."""

    serial: int
    path: str
    """Where its rule is in the catalog."""
    card: str
    on: tuple[Target, ...]
    you: Seat | None = None
    starts: int = 0
    ends: int = FOREVER
    once: bool = False
    """It ends sooner, with the next skill."""

    @property
    def is_passive(self) -> bool:
        return self.ends == FOREVER


class Answer(Struct, frozen=True, gc=False):
    """An answer, and the work that follows from it, in order."""

    action: Action
    then: tuple[Frame, ...]


class Question(Struct, frozen=True, gc=False):
    id: str
    kind: Kind
    topic: Topic
    prompt: str
    card: str
    seat: Seat | None
    """Who must answer. Nobody in particular does for a vote or the team's choice."""
    answers: tuple[Answer, ...]
    votes: dict[Seat, Seat | None] = {}
    text: str = ""
    """What is being applied by hand."""
    audience: tuple[Seat, ...] = ()
    """In a vote, whom most of the audience chose. Its one vote is drawn among them."""


class Play(Struct, frozen=True, gc=False):
    seat: Seat
    skill: str
    overdrive: bool


class Plot(Struct, frozen=True, gc=False):
    card: str
    side: PlotSide
    twisted: bool


class ChangedAttack(Struct, frozen=True, gc=False):
    side: Humans
    change: AttackChange
    card: str


class State(BaseState, kw_only=True, gc=False):
    """`clock` is even in a kaiju turn and odd in a human turn. An extra turn skips a number."""

    format: int = 2
    names: tuple[str, ...]
    tokens_needed: int
    entry_damage: bool
    has_dares: bool
    has_questions: bool
    """Without them, chance settles asks and votes."""

    location: str = ""
    """The id of the city, which the printed game's doesn't have."""
    traits: tuple[str, ...] = ()
    """The mutations, scars and alert levels in play."""
    extra_sheets: tuple[str, ...] = ()
    """Those of the second box that are in this game's."""
    daily: str | None = None

    # The secrets, besides `chance`. Decks are listed from the top.
    skill_deck: tuple[str, ...]
    plot_deck: tuple[str, ...]
    champion_deck: tuple[str, ...]
    skills_unseen: int
    """How much of the deck lies as it was shuffled. Everyone saw the rest go under it."""
    plots_unseen: int
    backs: dict[str, str]
    """The skill on the back of each stack. It is here so that `resample` can redeal it."""

    kaijus: list[Kaiju]
    city: int = 0
    defenders: int = 0
    tokens: int = 0
    champions: tuple[str, ...] = ()
    destroyed: tuple[str, ...] = ()
    boss_health: int | None = None
    """It is none until the boss arrives, and 0 once it is beaten."""
    in_force: dict[str, tuple[InForce, ...]] = field(default_factory=dict)
    """Records by what they are about, oldest first."""
    changed_attacks: tuple[ChangedAttack, ...] = ()
    """At most one for each side. It lasts until that side would next act."""
    serial: int = 0
    """The last number given to a record or a question."""

    status: Status = "playing"
    called_off: bool = False
    """Whether it was ended from outside, which counts as lost."""
    stalemate: Stall | None = None
    """Why the game could not go on, which counts as lost too."""
    rounds_without_token: int = 0
    rounds_without_move: int = 0
    round: int = 0
    extra_turns_owed: int = 0
    extra_turns_taken: int = 0
    last_play: Play | None = None
    last_plot: Plot | None = None
    acting: Seat | None = None
    """Whose skill or passive is resolving."""
    copyable: str | None = None
    skill_damage: int = 0
    """What the skill now resolving has let its player deal."""

    # This kaiju turn so far.
    city_hits: int = 0
    defenders_hits: int = 0
    has_earned_token: bool = False
    previous_play: Play | None = None
    """The last that has resolved."""
    previous_damage: int = 0

    agenda: list[Frame] = field(default_factory=list)
    """The next frame to resolve is the last."""
    steps: int = 0
    """The work done since the agenda was last empty: frames, questions, triggers and modifiers."""
    question: Question | None = None
    waiting: tuple[Seat, ...] = ()

    def copy(self) -> "State":
        twin = super().copy()
        twin.kaijus = [replace(kaiju) for kaiju in self.kaijus]
        twin.agenda = self.agenda.copy()
        return twin

    def rename(self, seat: Seat, name: str) -> None:
        self.names = replaced(self.names, seat, name)

    @property
    def seats(self) -> range:
        return range(len(self.kaijus))

    @property
    def in_human_turn(self) -> bool:
        return self.clock % 2 == 1

    @property
    def next_kaiju_turn(self) -> int:
        """The clock of the next kaiju turn that begins."""
        return self.clock - self.clock % 2 + 2

    def is_stunned(self, seat: Seat) -> bool:
        return self.clock < self.kaijus[seat].stunned_until

    def dared(self) -> list[tuple[Seat, Kaiju]]:
        """Who has a dare. Bots can end a turn in a moment, so one lasts into the next."""
        return [
            (seat, kaiju)
            for seat, kaiju in enumerate(self.kaijus)
            if self.has_dares and kaiju.dared_by and self.clock <= kaiju.dared_at + 2
        ]

    def position_of(self, side: Humans) -> int:
        return self.city if side == "city" else self.defenders

    def set_position(self, side: Humans, position: int) -> None:
        if side == "city":
            self.city = position
        else:
            self.defenders = position

    def attacks_due(self, side: Humans) -> int:
        for changed in self.changed_attacks:
            if changed.side == side:
                return 0 if changed.change == "skip" else 2
        return 1

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial


def upgrade(saved: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had one switch for dares and questions."""
    is_quiet = saved.pop("quiet")
    return saved | {"has_dares": not is_quiet, "has_questions": not is_quiet}
