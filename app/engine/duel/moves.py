"""Taking an action, and running on to the next decision."""

from contextlib import suppress

from app.engine.duel import artifacts, combat, deeds, hands, offers, turns
from app.engine.duel.catalog import Catalog
from app.engine.duel.refusals import OVER, refusal
from app.engine.duel.run import GameOver, Run
from app.engine.duel.state import State
from app.engine.game import Action, IllegalMoveError, Seat


def find(catalog: Catalog, state: State, seat: Seat, action_id: str) -> Action:
    for action in offers.actions(catalog, state, seat):
        if action.id == action_id:
            return action
    raise IllegalMoveError(refusal(catalog, state, seat, action_id))


def take(catalog: Catalog, before: State, seat: Seat, action: Action) -> Run:
    run = Run(catalog, before.copy())
    run.state.clock += 1
    with suppress(GameOver):
        _take(run, seat, action)
        hands.draw_next(run)
    return run


def call_off(catalog: Catalog, before: State) -> Run:
    if before.ending:
        raise IllegalMoveError(OVER)
    run = Run(catalog, before.copy())
    with suppress(GameOver):
        run.end("called_off")
    return run


def _take(run: Run, seat: Seat, action: Action) -> None:
    state, card = run.state, action.card or ""
    step, _ = turns.awaited(run.catalog, state)
    match offers.parse(action):
        case "step", (start, to):
            state.points -= 1
            artifacts.move(run, state.grid()[start], to)
        case "attack", (start, to):
            combat.begin(run, state.grid()[start], state.grid()[to])
        case "play", _ if state.combat:
            combat.play(run, state.combat, seat, card)
        case "no_card", _ if state.combat:
            combat.decline(run, state.combat, seat)
        case "play", aim:
            deeds.play(run, card, aim)
        case "keep", _ if state.draw:
            hands.keep(run, state.draw, card)
        case "keep_both", _ if state.draw:
            hands.keep(run, state.draw, *state.draw.cards)
        case "discard_both", _ if state.draw:
            hands.reject(run, state.draw)
        case "equip", _:
            turns.equip(run, card)
        case "discard", _:
            hands.discard(run, seat, card, "unwanted" if step == "equip" else "hand_limit")
        case "end", _:
            turns.end(run)
    if step == "equip":
        turns.open_action_phase(run)
