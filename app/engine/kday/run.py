"""A move in progress: the state that it changes, and the events so far."""

from typing import NoReturn

from app.engine.kday import events as e
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import DICE, REROLLS, Dice, Purpose, kept
from app.engine.kday.state import Ending, Roll, State
from app.engine.kit.run import BaseRun, GameOver


class Run(BaseRun[Catalog, State]):
    def roll(self, purpose: Purpose, target: str, dice: int = 0, rerolls: int = REROLLS) -> None:
        number = dice or DICE[purpose]
        self._show(
            Roll(purpose, target, self.state.chance.rolls(number), number, rerolls), is_reroll=False
        )

    def reroll(self, roll: Roll, chosen: Dice) -> None:
        dice = (*kept(roll.dice, chosen), *self.state.chance.rolls(len(chosen)))
        after = Roll(roll.purpose, roll.target, dice, len(chosen), roll.rerolls - 1)
        self._show(after, is_reroll=True)

    def hurt(self, amount: int, cause: e.Cause, source: str) -> None:
        if not (amount := min(amount, self.state.health)):
            return
        self.state.health -= amount
        self.tell(e.Hurt(amount, self.state.health, cause, source))
        if not self.state.health:
            self.end("slain")

    def end(self, ending: Ending) -> NoReturn:
        state = self.state
        state.ending, state.roll, state.battle, state.struck = ending, None, None, None
        self.tell(e.Ended(ending, state.points))
        raise GameOver

    def _show(self, roll: Roll, *, is_reroll: bool) -> None:
        self.state.roll, self.state.struck = roll, None
        self.tell(e.Rolled(roll.purpose, roll.target, roll.dice, roll.fresh, is_reroll))
