"""Why a move is not allowed, in words for the player. None depends on the rival's secrets."""

from app.engine.duel import tricks
from app.engine.duel.aims import Aims
from app.engine.duel.arena import COORDINATES, DISTANCE
from app.engine.duel.cards.deeds import Charge, Deed, Hatch, Leap, Pull, Shove, Snare, Swap
from app.engine.duel.catalog import Catalog
from app.engine.duel.hands import at_hand
from app.engine.duel.state import State, rival_of
from app.engine.duel.turns import Step, awaited
from app.engine.game import Seat
from app.engine.kit.refusals import GAME_OVER, NO_SUCH_MOVE, why_stale
from app.engine.words import counted

NOT_HELD = "You don't hold that card."
TOO_LATE = "A passive is equipped or discarded at the start of your turn, one a turn."
FIRST: dict[Step, str] = {
    "equip": "First equip a passive, discard one or skip.",
    "keep": "First choose between the cards that you drew.",
    "discard": "First discard down to your hand limit.",
    "combat": "First finish the combat: play a card or decline.",
}


def refusal(catalog: Catalog, state: State, seat: Seat, action_id: str) -> str:
    if reason := why_stale(state, action_id):
        return reason
    _, verb, *rest = action_id.split(":")
    step, asked = awaited(catalog, state)
    if seat != asked:
        return "Wait for your rival to decide." if seat == state.active else "It isn't your turn."
    match step, verb, rest:
        case _, "play", [card, *aim]:
            return why_unplayable(catalog, state, seat, card) or _aim(catalog, state, card, aim)
        case "equip", "equip" | "discard", [card] if card in state.sides[seat].hand:
            return "Only a passive can be equipped or discarded now."
        case ("equip", "equip" | "discard", [_]) | ("discard", "discard", [_]):
            return NOT_HELD
        case "keep", "keep", [_]:
            return "That isn't one of the cards that you drew."
        case "keep", "keep_both", []:
            return "You may keep only one card."
        case "act", _, _:
            return _in_action_phase(state, verb, rest)
    return FIRST[step]


def why_unplayable(catalog: Catalog, state: State, seat: Seat, card: str) -> str:
    """Say why the seat can't play a card now, or nothing if it can."""
    side, (step, asked) = state.sides[seat], awaited(catalog, state)
    if state.ending:
        return GAME_OVER
    if card not in side.equipped and card not in side.hand:
        return NOT_HELD
    if card not in side.equipped and catalog.deck_of[card] == "passive":
        return "A passive works only once it is equipped, at the start of your turn."
    if card not in at_hand(catalog, side):
        return "You have played that passive in this turn already."
    if deed := catalog.deeds.get(card):
        if seat != state.active:
            return "It can be played only in your own turn."
        if seat != asked:
            return "Wait for your rival to decide."
        return _why_not_deed(catalog, state, deed) if step == "act" else FIRST[step]
    if not (trick := catalog.tricks.get(card)):
        return "That passive works by itself, and is never played."
    if not state.combat or seat != asked:
        return "It can be played only in a combat, when the dice are down and you aren't winning."
    if not trick.suits(state.combat.fighter(seat).piece.dice):
        return f"It works only for a {trick.kaiju}."
    is_playable = card in tricks.playable(catalog, state, state.combat, seat)
    return "" if is_playable else "You can't give up your last kaiju."


def _why_not_deed(catalog: Catalog, state: State, deed: Deed) -> str:
    if deed.cost > state.points:
        return f"It costs {counted(deed.cost, 'movement point')}, and you have {state.points}."
    if Aims(catalog, state).of(deed):
        return ""
    handles_rival = isinstance(deed, Shove | Pull | Snare) or (
        isinstance(deed, Swap) and deed.partner == "rival"
    )
    if handles_rival and catalog.perks(state.sides[rival_of(state.active)].equipped).is_rooted:
        return "A passive of your rival's keeps their kaijus from being moved or snared."
    return f"It needs {deed.needs}."


def _aim(catalog: Catalog, state: State, card: str, aim: list[str]) -> str:
    deed = catalog.deeds.get(card)
    if not deed or not deed.needs:
        return "That card needs no target."
    if isinstance(deed, Leap | Charge | Hatch) and aim and aim[-1] in state.grid():
        return "A card can't be used if it would land you on another kaiju."
    return f"It can't be aimed like that. It needs {deed.needs}."


def _in_action_phase(state: State, verb: str, rest: list[str]) -> str:
    match verb, rest:
        case "step" | "attack", [start, to] if start in COORDINATES and to in COORDINATES:
            piece = state.grid().get(start)
            if piece is None or piece.seat != state.active:
                return f"You have no kaiju on {start}."
            if piece.is_snared:
                return "That kaiju is snared, so it can't move or attack in this turn."
            return _step(state, start, to) if verb == "step" else _attack(state, to)
        case "step" | "attack", [_, _]:
            return "There is no such space on the board."
        case "end", []:
            return f"You must first spend {counted(state.points, 'more movement point')}."
        case "equip" | "discard", [_]:
            return TOO_LATE
    return NO_SUCH_MOVE


def _step(state: State, start: str, to: str) -> str:
    if not state.points:
        return "You have no movement point left."
    if to not in state.arena.spaces:
        return f"{to} has crumbled away."
    if DISTANCE[start][to] != 1:
        return "A kaiju moves one space at a time, in any direction."
    return f"There is a kaiju on {to} already."


def _attack(state: State, to: str) -> str:
    if not state.combats:
        return "You have had your combat for this turn."
    target = state.grid().get(to)
    if target is None or target.seat == state.active:
        return f"There is no rival kaiju on {to}."
    return "A kaiju can attack only a rival that is next to it."
