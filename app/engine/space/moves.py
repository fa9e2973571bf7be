"""What a seat may do, and doing it. Legality lives in `actions` alone."""

from functools import lru_cache

from app.engine.game import Action, Kind, Seat
from app.engine.space import events, questions, skills
from app.engine.space.catalog import Catalog
from app.engine.space.resolve import run_on
from app.engine.space.run import Run
from app.engine.space.state import State


def actions(catalog: Catalog, state: State, seat: Seat) -> list[Action]:
    if state.status != "playing":
        return []
    if state.question is not None:
        return questions.answers_for(state.question, seat)
    if seat in state.waiting:
        return [*skills.moves_of(catalog, state, seat), passing(state.stamp)]
    if state.kaijus[seat].passed and skills.moves_of(catalog, state, seat):
        return [Action(f"{state.stamp}:resume", Kind.RESUME, "Take back my pass")]
    return []


@lru_cache(maxsize=256)
def passing(stamp: str) -> Action:
    return Action(f"{stamp}:pass", Kind.PASS, "Pass")


def take(run: Run, seat: Seat, action: Action) -> None:
    begin(run, seat, action)
    run_on(run)


def call_off(run: Run) -> None:
    state = run.state
    state.status, state.called_off = "lost", True
    state.agenda, state.question, state.waiting = [], None, ()
    run.tell(events.CalledOff())


def begin(run: Run, seat: Seat, action: Action) -> None:
    """Take a legal action, and put what follows from it on the agenda."""
    if run.state.question is not None:
        questions.answer(run, run.state.question, seat, action)
    elif action.kind is Kind.PLAY:
        skills.play(run, seat, action)
    elif action.kind is Kind.PASSIVE:
        skills.activate(run, seat)
    else:
        passed = run.state.kaijus[seat].passed = action.kind is Kind.PASS
        run.tell(events.Passed(seat) if passed else events.Resumed(seat))
