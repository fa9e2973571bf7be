"""Taking an action, and running on to the next decision."""

from app.engine.duel import artifacts, combat, deeds, hands, offers, turns
from app.engine.duel.run import Run
from app.engine.game import Action, Seat


def take(run: Run, seat: Seat, action: Action) -> None:
    state, card = run.state, action.card or ""
    step, _ = turns.awaited(run.catalog, state)
    state.clock += 1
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
    hands.draw_next(run)


def call_off(run: Run) -> None:
    run.end("called_off")
