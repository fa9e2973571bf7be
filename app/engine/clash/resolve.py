"""Works through the frames, up to the next thing that a player must decide."""

from collections.abc import Callable
from typing import Any

from app.engine.clash import (
    combat,
    destruction,
    effects,
    endgame,
    movement,
    piles,
    questions,
    rounds,
    vehicles,
)
from app.engine.clash import frames as f
from app.engine.clash.choice import Choice
from app.engine.clash.run import Run

HANDLERS: dict[type[f.Frame], Callable[[Run, Any], None]] = {
    f.Walk: movement.walk,
    f.Push: movement.push,
    f.ThrowVehicle: movement.throw_vehicle,
    f.ThrowMonster: movement.throw_monster,
    f.Attack: combat.attack,
    f.Strike: combat.strike,
    f.Hit: combat.hit,
    f.Defend: combat.defend,
    f.Destroy: destruction.destroy,
    f.Forage: destruction.forage,
    f.Gain: effects.gain,
    f.Drain: effects.drain,
    f.Charge: effects.charge,
    f.Barrage: effects.barrage,
    f.Draw: piles.draw,
    f.Refill: piles.refill,
    f.Sift: piles.sift,
    f.Keep: piles.keep,
    f.Fetch: piles.fetch,
    f.Stack: piles.stack,
    f.Peek: piles.peek,
    f.Surrender: piles.surrender,
    f.LoseEnhancement: piles.lose_enhancement,
    f.BeginEvent: vehicles.begin_event,
    f.Activate: vehicles.activate,
    f.Advance: vehicles.advance,
    f.RunAhead: vehicles.run_ahead,
    f.Reinforce: vehicles.reinforce,
    f.Finish: rounds.finish_action,
    f.EndRound: rounds.end_round,
}


def resolve(run: Run) -> None:
    state = run.state
    while state.frames:
        frame = state.frames[0]
        if isinstance(frame, f.Question):
            is_endgame = endgame.has_begun(run)
            choices = (endgame if is_endgame else questions).choices(run, frame)
            if len(choices) > 1 or (not is_endgame and questions.hides_its_answers(run, frame)):
                return
            answer(run, choices[0] if choices else None)
        else:
            state.frames = state.frames[1:]
            HANDLERS[type(frame)](run, frame)


def answer(run: Run, choice: Choice | None) -> None:
    """Put what follows from the choice in the open question's place."""
    run.state.frames = run.state.frames[1:]
    if choice and choice.then:
        run.next(choice.then)
