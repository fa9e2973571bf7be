"""What a seat may do, and doing it. Legality lives in `actions` alone."""

from functools import lru_cache

from app.engine.game import Action, Event, IllegalMoveError, Kind, Seat
from app.engine.space import events, questions, skills
from app.engine.space.catalog import Catalog
from app.engine.space.refusals import refusal
from app.engine.space.resolve import run_on
from app.engine.space.run import Run
from app.engine.space.state import State


def actions(catalog: Catalog, state: State, seat: Seat) -> list[Action]:
    if state.status != "playing":
        return []
    if state.question is not None:
        return questions.answers_for(state.question, seat)
    if seat in state.waiting:
        return [*skills.moves_of(catalog, state, seat), _pass(state.clock)]
    if state.kaijus[seat].passed and skills.moves_of(catalog, state, seat):
        return [Action(f"t{state.clock}:resume", Kind.RESUME, "Take back my pass")]
    return []


@lru_cache(maxsize=256)
def _pass(clock: int) -> Action:
    return Action(f"t{clock}:pass", Kind.PASS, "Pass")


def apply(catalog: Catalog, before: State, seat: Seat, action_id: str) -> tuple[State, list[Event]]:
    action = find(catalog, before, seat, action_id)
    run = Run(catalog, before.copy())
    begin(run, seat, action)
    run_on(run)
    return run.state, run.events


def call_off(before: State) -> tuple[State, list[Event]]:
    if before.status != "playing":
        raise IllegalMoveError("The game is over.")
    state = before.copy()
    state.status, state.called_off = "lost", True
    state.agenda, state.question, state.waiting = [], None, ()
    return state, [events.CalledOff()]


def find(catalog: Catalog, state: State, seat: Seat, action_id: str) -> Action:
    for action in actions(catalog, state, seat):
        if action.id == action_id:
            return action
    raise IllegalMoveError(refusal(catalog, state, seat, action_id))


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
        run.note(events.Passed(seat) if passed else events.Resumed(seat))
