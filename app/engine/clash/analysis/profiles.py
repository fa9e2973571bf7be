"""Steps reduced to numbers, so that the planner needs to know no card by name."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from app.engine.clash.cards import operations as op


@dataclass(slots=True)
class Profile:
    move: int = 0
    """Spaces moved before any attack."""
    attack: op.Attack | None = None
    strikes: list[op.Attack | op.Strike] = field(default_factory=list)
    """The blows after the first."""
    throw: int = 0
    push: int = 0
    drain: int = 0
    breaks_building: bool = False
    gain: int = 0
    absorb: int = 0
    charge: int = 0
    draws: int = 0
    sifts: list[op.Sift] = field(default_factory=list)
    fetches: list[op.Wanted] = field(default_factory=list)

    @property
    def is_ranged(self) -> bool:
        return bool(self.attack and self.attack.range)

    @property
    def blows(self) -> list[op.Attack | op.Strike]:
        return [self.attack, *self.strikes] if self.attack else self.strikes


def profile(steps: Iterable[op.Step | op.ReplyStep]) -> Profile:
    made = Profile()
    for step in steps:
        match step:
            case op.Move() if not made.attack:
                made.move += step.spaces
            case op.Attack() if not made.attack:
                made.attack = step
            case op.Attack() | op.Strike():
                made.strikes.append(step)
            case op.Throw():
                made.throw = max(made.throw, step.spaces)
            case op.Push():
                made.push += step.spaces
            case op.Drain():
                made.drain += step.amount
            case op.DestroyBetween():
                made.breaks_building = True
            case op.Gain():
                made.gain += step.amount
            case op.Absorb():
                made.absorb += step.amount
            case op.Charge():
                made.charge += step.amount
            case op.Draw():
                made.draws += step.count
            case op.Sift():
                made.sifts.append(step)
            case op.Fetch():
                made.fetches.append(step.wanted)
    return made
