"""Reading a head-to-head game's set position. A move is an action's id without its clock."""

import pytest

from app.engine.game import IllegalMoveError


class RivalsPosition:
    """A subclass has `game`, `state`, the last move's `events`, the seat `asked`, and `id_of`."""

    def action(self, move):
        return next(each for each in self.actions if each.id == self.id_of(move))

    def preview(self, move):
        return self.game.preview(self.state, self.asked, self.id_of(move))

    def refusal(self, move, seat=None):
        with pytest.raises(IllegalMoveError) as refused:
            self.game.apply(self.state, self.asked if seat is None else seat, self.id_of(move))
        return str(refused.value)

    def told(self, kind):
        """Return the last move's events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]

    def aims(self, start):
        """Return how the moves that begin with `start` go on."""
        return {move[len(start) + 1 :] for move in self.moves if move.startswith(f"{start}:")}

    def seen_by(self, seat):
        return self.game.view(self.state, seat).you

    @property
    def view(self):
        return self.game.view(self.state, None)

    @property
    def actions(self):
        return self.game.actions(self.state, self.asked)

    @property
    def moves(self):
        return {action.id.split(":", 1)[1] for action in self.actions}
