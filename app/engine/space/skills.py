"""What a kaiju can do in its turn: play a skill, or activate its passive."""

from typing import Final

from app.engine.game import Action, Kind, Seat
from app.engine.space import events
from app.engine.space.cards.box import Box
from app.engine.space.dials import LOCKED, OVERDRIVE
from app.engine.space.frames import FinishSkill, Perform, Scope, Side
from app.engine.space.lasting import can_act, slots_of
from app.engine.space.run import Run
from app.engine.space.stacks import replace_stack
from app.engine.space.state import SIDES, Play, State
from app.engine.space.triggers import fire, set_off

MOST_PLAYS: Final = 5
FIRST_SLOT: Final[dict[Side, int]] = {"left": 1, "right": 4}


def effect_path(skill: str, overdrive: bool) -> str:
    return f"{skill}/overdrive" if overdrive else f"{skill}/effects"


def still_to_act(box: Box, state: State) -> tuple[Seat, ...]:
    """Return the kaijus that keep the turn open."""
    return tuple(s for s in state.seats if not state.kaijus[s].passed and moves_of(box, state, s))


def moves_of(box: Box, state: State, seat: Seat) -> list[Action]:
    """Return the skills and the passive that `seat` could use, had it not passed."""
    if not can_act(state, seat):
        return []
    kaiju = state.kaijus[seat]
    moves = _plays(box, state, seat) if kaiju.plays and kaiju.played < MOST_PLAYS else []
    sheet = box.sheets[kaiju.sheet]
    if sheet.activated and not kaiju.passive_used:
        action_id = f"t{state.clock}:passive:{sheet.id}"
        moves.append(Action(action_id, Kind.PASSIVE, sheet.passive_name, card=sheet.id))
    return moves


def _plays(box: Box, state: State, seat: Seat) -> list[Action]:
    kaiju, catalog = state.kaijus[seat], box.catalog
    slots = slots_of(box, state, seat)
    plays = []
    for side in SIDES:
        if side in kaiju.flipped:
            back = state.backs[kaiju.stack(side)]
            if _has_players(box, state, seat, back, False):
                action_id = f"t{state.clock}:play:{back}"
                plays.append(Action(action_id, Kind.PLAY, catalog.names[back], None, back, side))
            continue
        for slot, skill in enumerate(catalog.stacks[kaiju.stack(side)].skills, FIRST_SLOT[side]):
            overdrive = slots[slot - 1] == OVERDRIVE
            if slots[slot - 1] != LOCKED and _has_players(box, state, seat, skill, overdrive):
                action_id = f"t{state.clock}:play:{skill}{':overdrive' * overdrive}"
                label = catalog.names[skill] + " (overdrive)" * overdrive
                plays.append(Action(action_id, Kind.PLAY, label, slot, skill, side))
    return plays


def _has_players(box: Box, state: State, seat: Seat, skill: str, overdrive: bool) -> bool:
    """Any other player can be picked as a target, but only one who can act can roll."""
    if effect_path(skill, overdrive) not in box.relays:
        return True
    return any(can_act(state, other) for other in state.seats if other != seat)


def play(run: Run, seat: Seat, action: Action) -> None:
    state, kaiju, skill = run.state, run.state.kaijus[seat], str(action.card)
    side: Side = "left" if action.value == "left" else "right"
    is_back = action.slot is None
    overdrive = bool(action.slot and slots_of(run.box, state, seat)[action.slot - 1] == OVERDRIVE)
    kaiju.plays -= 1
    kaiju.played += 1
    state.acting, state.skill_damage = seat, 0
    state.last_play = Play(seat, skill, overdrive)
    run.note(events.Played(seat, skill, overdrive))
    firings = set_off(run, "plays_overdrive", on=seat) if overdrive else ()
    run.next(FinishSkill(seat, skill, firings))
    if overdrive or is_back:
        replace_stack(run, seat, side)
    run.next(Perform(effect_path(skill, overdrive), Scope(skill, seat, player=seat, skill=True)))


def finish(run: Run, frame: FinishSkill) -> None:
    state, firings = run.state, frame.firings
    if frame.skill in run.box.copyable:
        state.copyable = frame.skill
    if state.skill_damage:
        firings += set_off(run, "deals_with_skill", on=frame.seat, amount=state.skill_damage)
    fire(run, firings)


def activate(run: Run, seat: Seat) -> None:
    kaiju = run.state.kaijus[seat]
    kaiju.passive_used, run.state.acting = True, seat
    run.note(events.PassiveUsed(seat, kaiju.sheet))
    run.next(Perform(f"{kaiju.sheet}/activated", Scope(kaiju.sheet, seat, player=seat)))
