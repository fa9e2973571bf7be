"""A bot that plays any game legally, and with no plan at all."""

from collections.abc import Sequence
from random import Random

from app.engine.game import Action, Kind

_NEVER = {Kind.RESUME, Kind.CLOSE}
_LEFT_TO_PEOPLE = {Kind.TEAM, Kind.VOTE}


def choose(actions: Sequence[Action], rng: Random, *, with_people: bool) -> Action | None:
    """Pick one of a seat's actions, or none if the decision is best left to a person.

    With people at the table it abstains from votes and ignores team questions. It passes only
    when it can do nothing else.
    """
    shunned = _NEVER | (_LEFT_TO_PEOPLE if with_people else {Kind.ABSTAIN})
    allowed = [action for action in actions if action.kind not in shunned]
    choices = [action for action in allowed if action.kind is not Kind.PASS] or allowed
    return rng.choice(choices) if choices else None
