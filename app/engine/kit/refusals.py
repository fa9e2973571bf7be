"""The reasons for refusing a move that any game can have, in words for the player."""

from app.engine.kit.state import BaseState

GAME_OVER = "The game is over."
NO_SUCH_MOVE = "There is no such move now. Pick one of those on offer."
MOVED_ON = "The game has moved on since that was offered."


def why_stale(state: BaseState, action_id: str) -> str:
    """Say why an id can't be one of this moment's, or nothing if it can."""
    stamp, _, rest = action_id.partition(":")
    if not rest:
        return NO_SUCH_MOVE
    return "" if stamp == state.stamp else MOVED_ON
