"""The round order, and the crumbling edge that makes every game end."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from app.engine.duel import artifacts, hands
from app.engine.duel import events as e
from app.engine.duel.catalog import Catalog
from app.engine.duel.run import Run
from app.engine.duel.state import State, rival_of
from app.engine.game import Seat

Step: TypeAlias = Literal["equip", "act", "keep", "discard", "combat", "over"]

LAST_CHANCE = 2
"""With no more turns than this on the countdown, a player's present turn is their last."""


def awaited(catalog: Catalog, state: State) -> tuple[Step, Seat | None]:
    """Return what is to be decided, and by whom. Both follow from public facts alone."""
    if state.ending:
        return "over", None
    if state.draw:
        return "keep", state.draw.seat
    if state.combat:
        return "combat", state.combat.asked
    if (seat := hands.over_the_limit(catalog, state)) is not None:
        return "discard", seat
    return "equip" if state.is_equipping else "act", state.active


def begin(run: Run, seat: Seat) -> None:
    state = run.state
    state.turn, state.active, state.points, state.combats = state.turn + 1, seat, 0, 0
    run.tell(e.TurnBegan(seat, state.turn, state.countdown))
    if run.catalog.among(state.sides[seat].hand, "passive"):
        state.is_equipping = True
    else:
        open_action_phase(run)


def equip(run: Run, card: str) -> None:
    side = run.state.sides[run.state.active]
    side.give_up(card)
    side.equipped += (card,)
    run.tell(e.Equipped(run.state.active, card))


def open_action_phase(run: Run) -> None:
    state = run.state
    artifacts.place(run)
    state.is_equipping, state.combats = False, 1
    state.points = run.perks(state.active).movement_points


def end(run: Run) -> None:
    state, seat = run.state, run.state.active
    if state.points:
        run.tell(e.Stuck(seat, state.points))
    for piece in state.team(seat):
        if piece.is_snared or piece.boosts:
            state.update(replace(piece, is_snared=False, boosts=()))
    for side in state.sides:
        side.used = ()
    state.discards, state.spent = state.discards + state.spent, ()
    state.countdown -= 1
    if not state.countdown:
        _crumble(run)
    begin(run, rival_of(seat))


def _crumble(run: Run) -> None:
    state, edge = run.state, run.state.arena.edge
    state.crumbled += 1
    state.countdown = run.catalog.sheet.crumble_turns
    run.tell(e.Crumbled(edge))
    artifacts.set_aside(run, *edge)
    run.fell([piece for piece in state.pieces if piece.space in edge], "crumbled")
