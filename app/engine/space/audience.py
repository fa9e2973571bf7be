"""The audience's part: one shared vote, and stars for dares."""

from typing import Final

from msgspec.structs import replace

from app.engine.game import Kind, Poll, Tally
from app.engine.space.catalog import Catalog
from app.engine.space.state import State

MOST_STARS: Final = 3


def polls(catalog: Catalog, state: State) -> tuple[Poll, ...]:
    if state.status != "playing":
        return ()
    dares = tuple(
        Poll(f"dare:{seat}:{k.dared_at}", "dare", catalog.skills[k.dared_by].dare, MOST_STARS, seat)
        for seat, k in state.dared()
    )
    if (question := state.question) and question.kind is Kind.VOTE:
        return Poll(question.id, "vote", question.prompt, len(state.kaijus)), *dares
    return dares


def hear(state: State, poll: Poll, tally: Tally) -> None:
    if poll.seat is None and state.question:
        most = max(tally.values(), default=0)
        leaders = tuple(seat for seat in sorted(tally) if tally[seat] == most)
        state.question = replace(state.question, audience=leaders)
    elif poll.seat is not None and tally:  # A restart forgets the ratings, but not their stars.
        kaiju = state.kaijus[poll.seat]
        stars = sum((choice + 1) * count for choice, count in tally.items()) / sum(tally.values())
        kaiju.stars = tuple((dict(kaiju.stars) | {kaiju.dared_at: stars}).items())
