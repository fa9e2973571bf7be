"""The addresses that lead to a seat."""

from app.tables.next_game import id_in_rematch


def seat_path(code: str, player_id: str) -> str:
    """The URL names the player, so that each tab of one browser keeps its own seat."""
    return f"/t/{code}?player={player_id}"


def private_path(code: str, token: str) -> str:
    return f"/t/{code}/seat/{token}"


def rematch_path(code: str, old_player_id: str | None) -> str:
    """Where a screen of the old table belongs at the new one. The TV has no player."""
    return seat_path(code, id_in_rematch(old_player_id, code)) if old_player_id else f"/t/{code}/tv"
