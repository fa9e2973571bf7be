"""A move in progress: the state that it changes, and the events so far."""

from collections.abc import Sequence
from typing import NoReturn

from app.engine.duel import events as e
from app.engine.duel.catalog import Catalog, Perks
from app.engine.duel.state import SEATS, Ending, Piece, State
from app.engine.game import Seat
from app.engine.kit.run import BaseRun, GameOver


class Run(BaseRun[Catalog, State]):
    def perks(self, seat: Seat) -> Perks:
        return self.catalog.perks(self.state.sides[seat].equipped)

    def fell(self, pieces: Sequence[Piece], cause: e.FallCause) -> None:
        """Remove kaijus, all at the same moment, and end the game if a side has none left."""
        state, ids = self.state, {piece.id for piece in pieces}
        state.pieces = tuple(piece for piece in state.pieces if piece.id not in ids)
        state.fallen += tuple(pieces)
        state.countdown = self.catalog.sheet.crumble_turns
        for piece in pieces:
            self.tell(e.Fell(piece.seat, piece.id, piece.kaiju, piece.space, cause))
        standing = {piece.seat for piece in state.pieces}
        if len(standing) == 1:
            self.end("last_standing", *standing)
        if not standing:
            dice = [sum(piece.dice for piece in pieces if piece.seat == seat) for seat in SEATS]
            if dice[0] == dice[1]:
                self.end("draw")
            self.end("stronger", dice.index(max(dice)))

    def end(self, ending: Ending, winner: Seat | None = None) -> NoReturn:
        state = self.state
        state.ending, state.winner, state.combat = ending, winner, None
        self.tell(e.Ended(ending, winner))
        raise GameOver
