"""Running the game on from a move to the next decision."""

from collections.abc import Callable
from typing import Any, Final

from app.engine.space import (
    by_hand,
    champions,
    damage,
    effects,
    events,
    frames,
    kaijus,
    ordering,
    plots,
    relay,
    skills,
    stacks,
    turns,
)
from app.engine.space.questions import asked
from app.engine.space.run import Run

Handlers = dict[type[frames.Work], Callable[[Any, Any], None]]

MOST_STEPS: Final = 1000
"""Only a custom card that loops gets this far before the agenda is empty again."""
STEPS_TO_TIDY_UP: Final = 200
"""What is left of the agenda after that gets so many, each time that it is cut short."""
MOST_IDLE_EVENTS: Final = 1000
"""Turns in which nobody can act go by unasked, until one move has told so much."""

# What still happens when a looping card is cut short: cards go home, and the turn goes on.
HOUSEKEEPING: Final = (
    frames.ReturnStack,
    frames.ReturnPlot,
    frames.RestOfHit,
    frames.FinishSkill,
    frames.EndKaijuTurn,
    frames.HumansAct,
    frames.Attack,
    frames.EndHumanTurn,
    frames.BeginRound,
)


def resolve(run: Run, handlers: Handlers | None = None) -> None:
    """Work off the agenda until it is empty, a question is open or the game is over."""
    state, handlers = run.state, handlers or HANDLERS
    while state.agenda and state.question is None and state.status == "playing":
        state.steps += 1
        if state.steps > MOST_STEPS:
            run.tell(events.CutShort())
            state.agenda = [frame for frame in state.agenda if isinstance(frame, HOUSEKEEPING)]
            state.steps = MOST_STEPS - STEPS_TO_TIDY_UP
        else:
            frame = state.agenda.pop()
            handlers[type(frame)](run, frame)


def run_on(run: Run) -> None:
    """Resolve, and end turns in which nobody has anything to do, until somebody must decide."""
    state = run.state
    while True:
        resolve(run)
        if state.status != "playing":
            state.agenda, state.waiting = [], ()
            return
        if state.question is not None:
            state.waiting = asked(state, state.question)
            return
        state.steps, state.acting = 0, None
        state.waiting = skills.still_to_act(run.catalog, state)
        if state.waiting:
            state.rounds_without_move = 0
            return
        if len(run.events) > MOST_IDLE_EVENTS:
            state.waiting = tuple(state.seats)  # Any player's pass moves the game on.
            return
        turns.end_kaiju_turn(run)


HANDLERS: Final[Handlers] = {
    frames.Perform: effects.take_step,
    frames.Triggers: lambda run, frame: ordering.resolve_triggers(run, frame, resolve),
    frames.Hit: damage.deal,
    frames.RestOfHit: damage.turn_human_dial,
    frames.OfferDestroy: champions.offer_destroy,
    frames.DestroyChampion: champions.destroy,
    frames.OfferUnleash: stacks.offer_unleash,
    frames.Flip: stacks.flip,
    frames.OfferTrade: stacks.offer_trade,
    frames.TradeStack: stacks.trade,
    frames.OfferSwap: stacks.offer_swap,
    frames.SwapStacks: stacks.swap,
    frames.ReturnStack: stacks.put_back,
    frames.OfferTurn: kaijus.offer_turn,
    frames.SetDial: kaijus.set_dial,
    frames.HandDie: relay.hand_die,
    frames.RelayRoll: relay.roll_on,
    frames.OfferRoll: effects.offer_roll,
    frames.RollAgain: effects.roll_again,
    frames.DrawLots: effects.draw_lots,
    frames.Adjust: by_hand.adjust,
    frames.FinishSkill: skills.finish,
    frames.DrawPlot: plots.draw,
    frames.ReturnPlot: plots.put_back,
    frames.LookAtPlots: plots.look,
    frames.MovePlot: plots.move,
    frames.EndKaijuTurn: lambda run, _: turns.begin_next_turn(run),
    frames.HumansAct: turns.humans_act,
    frames.Attack: turns.attack,
    frames.EndHumanTurn: turns.end_human_turn,
    frames.BeginRound: turns.begin_round,
}
