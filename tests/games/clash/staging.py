"""City Clash's set positions, as a phone or the TV shows them."""

from app.engine.clash.game import CLASH
from support.staging import Stage


def staged(at, seat=0):
    names = [monster.player for monster in at.state.monsters]
    return Stage(CLASH, at.game, at.state, names, seat, at.log)
