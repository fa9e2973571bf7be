"""The order of triggers that fire together: the players choose it, but only if it matters."""

from collections.abc import Callable

from app.engine.chance import Chance
from app.engine.space import events
from app.engine.space.frames import Firing, Frame, Triggers
from app.engine.space.lasting import holds
from app.engine.space.questions import Choice, decide
from app.engine.space.run import Run
from app.engine.space.state import State

Resolve = Callable[[Run], None]
Board = tuple[tuple[int, ...], int, int, int]
"""Each kaiju's damage, then the city, the defenders and the tokens."""

TRIAL_QUESTIONS = 20


class Rehearsal(Chance):
    """Chance with no secret in it and no memory, so that every order meets the same luck."""

    def below(self, limit: int) -> int:
        return limit // 2


def resolve_triggers(run: Run, frame: Triggers, resolve: Resolve) -> None:
    state = run.state
    live = {r.serial for records in state.in_force.values() for r in records if holds(state, r)}
    firings = tuple(firing for firing in frame.firings if firing.serial in live)
    if len({firing.serial for firing in firings}) > 1 and not isinstance(state.chance, Rehearsal):
        choices = _distinct_orders(run, firings, resolve)
        if len(choices) > 1:
            prompt = "These happen together. Which goes first?"
            decide(run, state.acting, "order", prompt, "", choices)
            return
    if firings:
        first, rest = firings[0].steps, firings[1:]
        run.note(events.Triggered(first.scope.card))
        if rest:
            run.next(Triggers(rest))
        run.next(first)


def _distinct_orders(run: Run, firings: tuple[Firing, ...], resolve: Resolve) -> list[Choice]:
    """Try each trigger first, and offer one order for each result."""
    choices: dict[Board, Choice] = {}
    for index, first in enumerate(firings):
        order = (Triggers((first,)), Triggers(firings[:index] + firings[index + 1 :]))
        board = _rehearse(run, order, resolve)
        label = f"{run.box.catalog.names[first.steps.scope.card]}: {_changes(run.state, board)}"
        choices.setdefault(board, (index, label, order))
    return list(choices.values())


def _rehearse(run: Run, order: tuple[Frame, ...], resolve: Resolve) -> Board:
    """Play an order through on a copy that holds no secrets, so the question tells none."""
    state = run.state.copy()
    state.chance, state.stack = Rehearsal(""), []
    state.champion_deck = state.plot_deck = ()
    trial = Run(run.box, state)
    trial.next(*order)
    for _ in range(TRIAL_QUESTIONS):
        resolve(trial)
        if state.question is None:
            break
        trial.next(*state.question.answers[0].then)
        state.question = None
    return tuple(k.damage for k in state.kaijus), state.city, state.defenders, state.tokens


def _changes(state: State, board: Board) -> str:
    damages, city, defenders, tokens = board
    before = [*(kaiju.damage for kaiju in state.kaijus), state.city, state.defenders, state.tokens]
    names = (*state.names, "city", "defenders", "tokens")
    rows = zip(names, before, (*damages, city, defenders, tokens), strict=True)
    return (
        ", ".join(f"{name} {old} → {new}" for name, old, new in rows if old != new) or "no change"
    )
