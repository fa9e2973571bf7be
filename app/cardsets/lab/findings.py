"""What a run has found so far. It is stored, so a field may be added but never changed."""

from typing import Literal, TypeAlias, get_args

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import astuple

from app.bots.simulator import Record
from app.cardsets.lab.estimates import Estimate, Shift, paired_change, win_rate

Change: TypeAlias = Literal["new", "changed", "removed"]
Verdict: TypeAlias = Literal[
    "overpowered",
    "useless",
    "stronger",
    "weaker",
    "easier",
    "harder",
    "unclear",
    "waiting",
    "wording",
    "by_hand",
    "untested",
]
"""In the order in which the page lists them."""
ALARMS: tuple[Verdict, ...] = ("overpowered", "useless")
NAMING: tuple[Verdict, ...] = (*ALARMS, "stronger", "weaker", "easier", "harder")


class Tally(Struct, frozen=True):
    """Counts pairs of games: one with the draft and one with its parent, from the same seed."""

    pairs: int = 0
    both_won: int = 0
    only_draft_won: int = 0
    only_parent_won: int = 0
    draft_unfinished: int = 0
    parent_unfinished: int = 0

    @classmethod
    def of(cls, draft: Record, parent: Record) -> "Tally":
        return cls(
            pairs=1,
            both_won=int(draft.won and parent.won),
            only_draft_won=int(draft.won and not parent.won),
            only_parent_won=int(parent.won and not draft.won),
            draft_unfinished=int(draft.outcome is None),
            parent_unfinished=int(parent.outcome is None),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def draft(self) -> Estimate:
        return win_rate(self.both_won + self.only_draft_won, self.pairs)

    @property
    def parent(self) -> Estimate:
        return win_rate(self.both_won + self.only_parent_won, self.pairs)

    @property
    def change(self) -> Estimate | None:
        return paired_change(self.only_draft_won, self.only_parent_won, self.pairs)


class CardStats(Struct, frozen=True):
    """How a card did in one set's games. A card that is dealt or drawn is never `offered`."""

    games: int
    offered: int
    chosen: int
    shift: Shift | None


class CardFinding(Struct, frozen=True):
    kind: str
    id: str
    name: str
    change: Change | None
    draft: CardStats | None
    """None if it was removed, or if the games don't count cards of its kind."""
    parent: CardStats | None
    """Only a changed or removed card has this."""
    stands_out: bool


class Arm(Struct, frozen=True):
    """One half of an experiment's games."""

    wins: int
    rounds: float | None
    """The median of the wins."""
    chances: int
    """How often the card could be played or, if it works by itself, the games that it was in."""
    uses: int
    """How often it was played, or the games whose end it changed."""


class Result(Struct, frozen=True):
    pairs: int
    card: Arm
    control: Arm
    is_chosen: bool
    """Whether players choose the card, rather than it working by itself."""
    edge: Estimate
    """The chance that a game with the card goes better for seat 0 than one with the control."""


class Experiment(Struct, frozen=True):
    """What came of dealing one card in. A card with no `change` was suspected, not edited."""

    kind: str
    id: str
    name: str
    change: Change | None
    verdict: Verdict
    part: str | None = None
    """The label of the one power that was edited, if the card has another."""
    result: Result | None = None

    @property
    def is_named(self) -> bool:
        return self.verdict in NAMING


class Findings(Struct, frozen=True):
    tallies: dict[int, Tally] = {}
    """By the number of players. A size is absent until it has been played."""
    changed: tuple[CardFinding, ...] = ()
    """Only runs from before `experiments` have this, and `played`."""
    dealt: tuple[CardFinding, ...] = ()
    """The cards with the clearest shifts among those that chance brings into a game."""
    played: tuple[CardFinding, ...] = ()
    """The same among those that players choose."""
    is_unchanged: bool = False
    """Whether the draft is the same as its parent."""
    seconds: float = 0
    """Spent on the games in `tallies`."""
    experiments: tuple[Experiment, ...] | UnsetType = UNSET

    @property
    def verdicts(self) -> list[Experiment]:
        """The gravest first, and without the suspects that were cleared."""
        shown = (each for each in self.experiments or () if each.change or each.is_named)
        return sorted(shown, key=lambda each: get_args(Verdict).index(each.verdict))

    @property
    def waiting(self) -> list[Experiment]:
        return [each for each in self.experiments or () if each.verdict == "waiting"]

    @property
    def total(self) -> Tally:
        return sum(self.tallies.values(), Tally())
