"""The order of turns, and what the humans do in theirs."""

from typing import Final

from app.engine.kit.state import without
from app.engine.space import events, stalemate
from app.engine.space.cards.faces import HUMAN_ATTACKS
from app.engine.space.frames import (
    Attack,
    BeginRound,
    DrawPlot,
    EndHumanTurn,
    EndKaijuTurn,
    Hit,
    HumansAct,
    Scope,
)
from app.engine.space.lasting import expire, lift_stuns
from app.engine.space.modifiers import roll
from app.engine.space.run import Run
from app.engine.space.state import ChangedAttack
from app.engine.space.targets import matching
from app.engine.space.triggers import fire, set_off

MOST_EXTRA_TURNS: Final = 2
HUMAN_TURN: Final = (HumansAct("city"), HumansAct("defenders"), EndHumanTurn(), BeginRound())


def begin_round(run: Run, _: BeginRound) -> None:
    stalemate.end_if_stalled(run)
    if run.state.status == "playing":
        run.state.round += 1
        _begin_kaiju_turn(run, extra=False)
        stalemate.count_round(run)


def _begin_kaiju_turn(run: Run, extra: bool) -> None:
    state = run.state
    state.clock = state.next_kaiju_turn
    state.copyable = state.previous_play = None
    state.city_hits = state.defenders_hits = state.previous_damage = 0
    state.has_earned_token = False
    expire(state)
    for kaiju in state.kaijus:
        kaiju.plays, kaiju.owes_play = 0 if kaiju.owes_play else 1, False
        kaiju.played, kaiju.passed, kaiju.passive_used, kaiju.activations = 0, False, False, 0
    run.tell(events.TurnBegan(state.round, extra))
    lift_stuns(run)
    fire(run, set_off(run, "kaiju_turn_begins"))


def gain_extra_turn(run: Run, card: str) -> None:
    state = run.state
    if state.extra_turns_owed + state.extra_turns_taken < MOST_EXTRA_TURNS:
        state.extra_turns_owed += 1
        run.tell(events.ExtraTurnGained(card))
    else:
        run.tell(events.Fizzled(f"a round has at most {MOST_EXTRA_TURNS} extra turns", card))


def is_between_turns(run: Run) -> bool:
    return run.state.in_human_turn or EndKaijuTurn() in run.state.agenda


def end_kaiju_turn(run: Run) -> None:
    if firings := set_off(run, "kaiju_turn_ends"):
        run.next(EndKaijuTurn())
        fire(run, firings)
    else:
        begin_next_turn(run)


def begin_next_turn(run: Run) -> None:
    state = run.state
    if state.extra_turns_owed:
        state.extra_turns_owed -= 1
        state.extra_turns_taken += 1
        _begin_kaiju_turn(run, extra=True)
        return
    state.extra_turns_taken = 0
    state.clock += 1
    expire(state)
    for kaiju in state.kaijus:
        kaiju.hurt, kaiju.plays = False, 0
    run.tell(events.HumanTurnBegan())
    run.next(*HUMAN_TURN)


def change_attack(run: Run, changed: ChangedAttack) -> None:
    state = run.state
    if not state.attacks_due(changed.side):
        run.tell(events.Fizzled("that attack is skipped already", changed.card))
        return
    state.changed_attacks = (*(c for c in state.changed_attacks if c.side != changed.side), changed)
    run.tell(events.AttackChanged(changed.side, changed.change, changed.card))


def humans_act(run: Run, frame: HumansAct) -> None:
    """Read the sector now; its symbols all happen even if the dial then moves."""
    for changed in run.state.changed_attacks:
        if changed.side == frame.side and not frame.is_repeat:
            run.state.changed_attacks = without(run.state.changed_attacks, changed)
            if changed.change == "skip":
                run.tell(events.AttackSkipped(frame.side, changed.card))
                return
            run.next(HumansAct(frame.side, is_repeat=True))
    sectors = run.catalog.humans_in[run.state.location][frame.side]
    symbols = sectors[run.state.position_of(frame.side)]
    run.tell(events.HumansActed(frame.side, symbols))
    run.next(*[Attack(frame.side, symbol) for symbol in symbols])


def attack(run: Run, frame: Attack) -> None:
    scope = Scope(HUMAN_ATTACKS[frame.side])
    if frame.symbol == "plot":
        run.next(DrawPlot("device", scope))
    elif frame.symbol == "all1":
        run.next(Hit(tuple(run.state.seats), 1, None, scope))
    elif targets := matching(run, roll(run, None, 1, scope)):
        run.next(Hit(targets, 1 if frame.symbol == "roll1" else 2, None, scope))
    else:
        run.tell(events.Fizzled("no kaiju has that class or threat", scope.card))


def end_human_turn(run: Run, _: EndHumanTurn) -> None:
    fire(run, set_off(run, "human_turn_ends"))
