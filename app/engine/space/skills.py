"""What a kaiju can do in its turn: play a skill, or activate its passive."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from app.engine.game import Action, Kind, Seat
from app.engine.space import events
from app.engine.space.cards.terms import Side
from app.engine.space.catalog import Catalog
from app.engine.space.dials import LOCKED, OVERDRIVE
from app.engine.space.frames import FinishSkill, Perform, Scope
from app.engine.space.lasting import can_act, slots_of, use_up
from app.engine.space.run import Run
from app.engine.space.stacks import replace_stack
from app.engine.space.state import Play, State
from app.engine.space.triggers import awaiting, fire, provisos_met, set_off

MOST_PLAYS: Final = 5


def effect_path(skill: str, overdrive: bool) -> str:
    return f"{skill}/overdrive" if overdrive else f"{skill}/effects"


def still_to_act(catalog: Catalog, state: State) -> tuple[Seat, ...]:
    """Return the kaijus that keep the turn open."""
    kaijus = enumerate(state.kaijus)
    return tuple(
        [seat for seat, kaiju in kaijus if not kaiju.passed and moves_of(catalog, state, seat)]
    )


def moves_of(catalog: Catalog, state: State, seat: Seat) -> tuple[Action, ...]:
    """Return the skills and the passive that `seat` could use, had it not passed."""
    kaiju = state.kaijus[seat]
    has_play = kaiju.plays and kaiju.played < MOST_PLAYS
    has_passive = kaiju.sheet in catalog.activated and not kaiju.passive_used
    if not (has_play or has_passive) or not can_act(state, seat):
        return ()
    moves = _plays(catalog, state, seat) if has_play else ()
    if has_passive:
        action_id, name = f"{state.stamp}:passive:{kaiju.sheet}", catalog.names[kaiju.sheet]
        moves += (Action(action_id, Kind.PASSIVE, name, card=kaiju.sheet),)
    if catalog.by_hand:
        return tuple(
            replace(move, by_hand=_is_by_hand(catalog, state, seat, move)) for move in moves
        )
    return moves


def _is_by_hand(catalog: Catalog, state: State, seat: Seat, move: Action) -> bool:
    if move.kind is Kind.PASSIVE:
        return f"{move.card}/activated" in catalog.by_hand
    path = _path_of(move, slots_of(catalog, state, seat))
    return path in catalog.by_hand or (
        path in catalog.copying and state.copyable in catalog.by_hand
    )


def _plays(catalog: Catalog, state: State, seat: Seat) -> tuple[Action, ...]:
    kaiju, slots = state.kaijus[seat], slots_of(catalog, state, seat)
    plays = _fronts(catalog, state.stamp, kaiju.left, kaiju.right, slots)
    if kaiju.flipped:
        backs = [(side, state.backs[kaiju.stack(side)]) for side in kaiju.flipped]
        plays = (
            *[play for play in plays if play.value not in kaiju.flipped],
            *[_play(catalog, state.stamp, back, side, None, False) for side, back in backs],
        )
    # Any other player can be picked as a target, but only one who can act can be handed a die.
    for other in range(len(state.kaijus)):
        if other != seat and can_act(state, other):
            return plays
    return tuple(play for play in plays if _path_of(play, slots) not in catalog.relays)


@lru_cache(maxsize=1024)  # Every move asks again for every seat, and few hands have changed.
def _fronts(catalog: Catalog, stamp: str, left: str, right: str, slots: str) -> tuple[Action, ...]:
    skills = catalog.stacks[left].skills + catalog.stacks[right].skills
    return tuple(
        [
            _play(
                catalog, stamp, skill, "left" if slot <= 3 else "right", slot, sector == OVERDRIVE
            )
            for slot, skill, sector in zip(range(1, 7), skills, slots, strict=True)
            if sector != LOCKED
        ]
    )


def _play(
    catalog: Catalog, stamp: str, skill: str, side: Side, slot: int | None, overdrive: bool
) -> Action:
    name = catalog.names[skill]
    if overdrive:
        action_id, name = f"{stamp}:play:{skill}:overdrive", f"{name} (overdrive)"
    else:
        action_id = f"{stamp}:play:{skill}"
    return Action(action_id, Kind.PLAY, name, slot, skill, side)


def _is_overdrive(play: Action, slots: str) -> bool:
    return play.slot is not None and slots[play.slot - 1] == OVERDRIVE


def _path_of(play: Action, slots: str) -> str:
    return effect_path(str(play.card), _is_overdrive(play, slots))


def play(run: Run, seat: Seat, action: Action) -> None:
    state, kaiju, skill = run.state, run.state.kaijus[seat], str(action.card)
    side: Side = "left" if action.value == "left" else "right"
    is_back = action.slot is None
    overdrive = _is_overdrive(action, slots_of(run.catalog, state, seat))
    kaiju.plays -= 1
    kaiju.played += 1
    if run.catalog.skills[skill].dare:
        kaiju.dared_by, kaiju.dared_at = skill, state.clock
    elif kaiju.dared_at < state.clock:
        kaiju.dared_by = ""
    state.acting, state.skill_damage = seat, 0
    state.last_play = Play(seat, skill, overdrive)
    run.tell(events.Played(seat, skill, overdrive))
    firings = awaiting(run, "plays_overdrive", on=seat) if overdrive else ()
    run.next(FinishSkill(seat, skill, firings, state.serial))
    if overdrive or is_back:
        replace_stack(run, seat, side)
    run.next(Perform(effect_path(skill, overdrive), Scope(skill, seat, player=seat, skill=True)))


def finish(run: Run, frame: FinishSkill) -> None:
    state, firings = run.state, provisos_met(run, frame.firings)
    if frame.skill in run.catalog.copyable:
        state.copyable = frame.skill
    if state.skill_damage:
        firings += set_off(run, "deals_with_skill", on=frame.seat, amount=state.skill_damage)
    firings += set_off(run, "plays_skill", on=frame.seat)
    state.previous_play, state.previous_damage = state.last_play, state.skill_damage
    use_up(state, frame.serial)
    fire(run, firings)


def activate(run: Run, seat: Seat) -> None:
    kaiju = run.state.kaijus[seat]
    kaiju.passive_used, run.state.acting = True, seat
    kaiju.activations += 1
    run.tell(events.PassiveUsed(seat, kaiju.sheet))
    run.next(Perform(f"{kaiju.sheet}/activated", Scope(kaiju.sheet, seat, player=seat)))
