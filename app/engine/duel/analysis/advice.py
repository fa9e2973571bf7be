"""The reason for a hint, in one line, from what its player can see."""

from msgspec.structs import replace

from app.engine.duel import odds, offers, tricks
from app.engine.duel.aims import Aim
from app.engine.duel.analysis.outlook import EDGE_RISK, Outlook
from app.engine.duel.analysis.worth import Worths
from app.engine.duel.cards import deeds as d
from app.engine.duel.cards.tricks import Escape, Spite
from app.engine.duel.catalog import Catalog
from app.engine.duel.fighters import match_up
from app.engine.duel.state import Combat, State
from app.engine.game import Action, Seat
from app.engine.words import counted

PLAIN: dict[offers.Verb, str] = {
    "equip": "It is your best passive, and does nothing until it is equipped.",
    "discard": "It is the card that you will miss least.",
    "skip": "None of your passives is worth equipping now.",
    "keep": "Keeping it does more for you than the rest of the draw does for your rival.",
    "keep_both": "You get two cards, and your rival gets none.",
    "discard_both": "Your rival would gain more from this draw than you would.",
    "no_card": "No card of yours is worth spending on this combat.",
    "end": "No attack or card would gain you anything now.",
}


def reason(catalog: Catalog, worths: Worths, state: State, action: Action) -> str:
    verb, aim = offers.parse(action)
    if verb in PLAIN:
        return PLAIN[verb]
    if action.card and state.combat and state.combat.asked is not None:
        return _for_trick(catalog, state.combat, state.combat.asked, action.card)
    deed = catalog.deeds.get(action.card or "")
    if verb == "attack" or isinstance(deed, d.Blast):
        attacker, defender = (state.grid()[space] for space in aim)
        win, _, loss = odds.of_attack(match_up(catalog, state, attacker, defender)).shares
        risk = "you risk no kaiju" if deed else f"loses {loss:.0%}"
        return f"Before any card, this attack wins {win:.0%} of the time, and {risk}."
    if deed is None or isinstance(deed, d.Leap | d.Charge):
        outlook = Outlook(catalog, worths, state, state.active)
        return _for_move(outlook, state, aim, cost=deed.cost if deed else 1)
    return f"This is a good moment for it. {deed.text()}"


def _for_trick(catalog: Catalog, combat: Combat, seat: Seat, card: str) -> str:
    match trick := catalog.tricks[card]:
        case Escape():
            return "It saves your kaiju."
        case Spite():
            return "It takes the rival's kaiju down with yours."
    win, tie, _ = odds.of_change(combat, seat, *tricks.change(combat, seat, card, trick)).shares
    if win:
        return f"It puts you ahead {'in this combat' if win == 1 else f'{win:.0%} of the time'}."
    return "It can level the combat." if tie else "With a second card, it can turn the combat."


def _for_move(outlook: Outlook, state: State, aim: Aim, cost: int) -> str:
    start, to = aim
    piece, edge = state.grid()[start], state.arena.edge
    before = outlook.spot(piece, state.points - cost)
    after = outlook.spot(replace(piece, space=to), state.points - cost)
    if start in edge and to not in edge and state.countdown < len(EDGE_RISK):
        return f"It gets off the edge, which crumbles in {counted(state.countdown, 'turn')}."
    if state.combats and after.attack > before.attack:
        return "It closes in for an attack that is worth making in this turn."
    if stack := state.stacks.get(to):
        return f"It picks up {counted(len(stack), 'artifact')}."
    if after.threat < before.threat:
        return "It gets away from a rival that is likely to beat it."
    if after.loot > before.loot or after.footing > before.footing:
        return "It heads for an artifact or for a rival that it can beat."
    return "Your points must be spent, and this move gives the least away."
