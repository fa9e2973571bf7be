"""Why a move is not allowed, in words for the player. Only the seat's own secrets are read."""

from app.engine.clash import frames as f
from app.engine.clash import plays, questions
from app.engine.clash.cards.monsters import MonsterCard
from app.engine.clash.cards.terms import PIECES
from app.engine.clash.catalog import Catalog
from app.engine.clash.run import Position
from app.engine.clash.state import State
from app.engine.game import Seat
from app.engine.kit.refusals import GAME_OVER, NO_SUCH_MOVE, why_stale
from app.engine.words import counted, listed

NOT_HELD = "That card is not in your hand."
NO_SPACE = "There is no such space in the city."
NO_AIM = "Choose a target, and what to do to it."
NOT_IN_LINE = "That is not in a straight line from {}."


def refusal(catalog: Catalog, state: State, seat: Seat, action_id: str) -> str:
    at, (_, *parts) = Position(catalog, state), action_id.split(":")
    if seat not in state.waiting_for:
        return not_now(at)
    if reason := why_stale(state, action_id):
        return reason
    if state.question:
        return _answer(at, state.question, parts)
    hand = at.monsters[seat].hand
    match state.phase, parts:
        case "choosing", ["choose", mat] if mat in at.catalog.mats:
            return f"Someone else has just taken {at.catalog.names[mat]}."
        case "choosing", _:
            return "Choose one of the monsters first."
        case "refresh", ["discard", *cards] if any(cards.count(c) > hand.count(c) for c in cards):
            return NOT_HELD
        case "refresh", _:
            return "Choose which cards to discard, or keep them all."
        case _, ["play", card, *_] | ["discard_action", _, card, *_] if card not in hand:
            return NOT_HELD
        case _, ["play", card, *aim]:
            played = at.catalog.cards[card]
            question = plays.aimed(played.effects, seat)
            return plays.obstacle(at, seat, played) or _aim(at, question, aim)
        case _, ["discard_action", "0" | "1" as slot, _, *aim]:
            action = at.catalog.mats[at.monsters[seat].id].discard_actions[int(slot)]
            return _aim(at, plays.aimed(action.effects, seat), aim)
    return NO_SUCH_MOVE


def not_now(at: Position) -> str:
    """For a seat that the game is not waiting for."""
    if at.state.undecided:
        return "You have nothing more to choose. Wait for the others."
    if question := at.state.question:
        return f"It is not your move. {questions.prompt(at, question)}"
    return f"It is not your turn, but {at.name(at.state.turn)}'s."


def unplayable(at: Position, seat: Seat, card: MonsterCard) -> str:
    """Say why a card in the hand can't be played now, or nothing if it can."""
    state = at.state
    if state.phase == "over":
        return GAME_OVER
    if seat not in state.waiting_for:
        return not_now(at)
    if isinstance(state.question, f.ChooseDefence):
        return _no_defence(at, seat, card)
    if state.question:
        return "Answer the question first."
    if state.phase == "refresh":
        return "No cards are played until the next round."
    if plays.card_aims(at, seat, card):
        return ""
    return plays.obstacle(at, seat, card) or _no_target(plays.aimed(card.effects, seat))


def no_discard_action(at: Position, seat: Seat, slot: int) -> str:
    """Say why a discard action can't be taken now, or nothing if it can."""
    if at.state.phase != "action" or at.state.question or at.state.turn != seat:
        return "A discard action is taken on your turn, in place of playing a card."
    if plays.discard_aims(at, seat, slot):
        return ""
    steps = at.catalog.mats[at.monsters[seat].id].discard_actions[slot].effects
    return _no_target(plays.aimed(steps, seat))


def _answer(at: Position, question: f.Question, parts: list[str]) -> str:
    match question, parts:
        case _, ["defend" | "discard", card] if card not in at.monsters[question.seat].hand:
            return NOT_HELD
        case f.ChooseDefence(), ["defend", card]:
            return _no_defence(at, question.seat, at.catalog.cards[card])
        case f.ChooseDefence(), _:
            return "You are being attacked. Defend, or take it."
        case f.ChooseRoute(), ["route", _]:
            return "It must go by a shortest way towards the monster that it hunts."
        case f.ChoosePush(spaces=spaces), ["push", to] if at.state.target is not None:
            return _step(at, at.monsters[at.state.target].space, to, spaces)
        case f.ChooseMove() | f.ChooseAttack() | f.ChooseThrow(), ["move" | "damage" | "throw", *_]:
            return _aim(at, question, parts)
    return "Answer the question first, with one of the answers on offer."


def _no_defence(at: Position, seat: Seat, card: MonsterCard) -> str:
    if not card.defence:
        return f"You can't defend with {card.name}."
    energy = at.monsters[seat].energy
    return plays.too_costly(card, energy) if card.cost > energy else ""


def _no_target(question: f.Question | None) -> str:
    match question:
        case f.ChooseAttack() if question.range:
            return f"No monster is within {counted(question.range, 'space')} in a straight line."
        case f.ChooseAttack() if question.leap:
            return f"No monster is within {counted(question.leap, 'space')}."
        case f.ChooseAttack():
            return "No monster or vehicle is in your space."
    return "No monster is in your space."


def _aim(at: Position, question: f.Question | None, aim: list[str]) -> str:
    if question is None:
        return NO_SUCH_MOVE
    seat, here = question.seat, at.monsters[question.seat].space
    rivals = {f"seat{rival}": at.monsters[rival].space for rival in at.state.rivals(seat)}
    targets = rivals | {vehicle.id: vehicle.space for vehicle in at.state.vehicles}
    match question, aim:
        case f.ChooseMove(spaces=spaces, straight=straight), ["move", to]:
            if straight and to in at.city.spaces and to not in at.city.straight[here]:
                return NOT_IN_LINE.format("you")
            return _step(at, here, to, spaces + at.bonus(seat, "stride"))
        case f.ChooseMove(), _:
            return "Choose a space to move to."
        case f.ChooseAttack(range=reach), ["throw", *_] if reach:
            return "A ranged attack only deals damage. It can't throw anything."
        case _, ["damage" | "throw", target, *_] if target not in targets:
            return "There is no such target."
        case _, ["damage", target] if target not in rivals:
            return "Only a monster can be damaged. A vehicle can only be thrown."
        case f.ChooseAttack(range=reach), ["damage", target] if reach:
            return _line(at, seat, here, rivals[target], reach)
        case f.ChooseAttack(leap=0), ["throw", target, *_] if target.startswith("generator"):
            return "A lightning generator can't be thrown."
        case f.ChooseAttack(leap=0) | f.ChooseThrow(), [_, target, *_] if (
            targets.get(target) != here
        ):
            return "That is out of reach: it isn't where you stand."
        case f.ChooseAttack(leap=0, value=value), ["throw", target, to, *_]:
            return _throw(at, seat, here, to, value, is_monster=target in rivals)
        case _, ["throw", target, *_] if target not in rivals:
            return "Only a monster can be thrown that way."
        case f.ChooseAttack(leap=leap), [_, target, *_] if (
            target in rivals and at.city.distance(here, rivals[target]) > leap
        ):
            return _too_far(at.city.distance(here, rivals[target]), leap)
        case f.ChooseAttack(value=value) | f.ChooseThrow(spaces=value), ["throw", target, to, *_]:
            return _throw(at, seat, rivals[target], to, value, is_monster=True)
        case f.ChooseThrow(), ["damage", *_]:
            return "That can only throw a monster. It deals no damage."
    return NO_AIM if questions.choices(at, question) else _no_target(question)


def _step(at: Position, start: str, to: str, most: int) -> str:
    if to not in at.city.spaces:
        return NO_SPACE
    if (distance := at.city.distance(start, to)) > most:
        return _too_far(distance, most)
    return "A move can't end in a space with a large building."


def _line(at: Position, seat: Seat, start: str, to: str, most: int) -> str:
    if path := at.city.straight[start].get(to):
        return _too_far(len(path), most)
    return NOT_IN_LINE.format("you" if start == at.monsters[seat].space else start)


def _throw(at: Position, seat: Seat, start: str, to: str, value: int, *, is_monster: bool) -> str:
    most = value + at.bonus(seat, "throw")
    if to not in at.city.spaces:
        return NO_SPACE
    if to == start:
        return "A throw must go at least 1 space."
    if to not in at.city.in_line(start, most):
        return _line(at, seat, start, to, most)
    for space in at.city.straight[start][to][:-1] if is_monster else ():
        if at.has_large_building(space):
            return f"The throw would stop at the {PIECES[at.state.buildings[space]]} in {space}."
        if rivals := at.state.rivals_at(seat, space):
            return f"The throw would stop at {listed(map(at.name, rivals))} in {space}."
    vehicles = (vehicle.space for vehicle in at.state.vehicles)
    if to not in {*at.state.buildings, *vehicles} and not at.state.rivals_at(seat, to):
        return f"There is nothing for the throw to hit in {to}."
    return f"Choose one of the things that the throw can hit in {to}."


def _too_far(distance: int, most: int) -> str:
    return f"That is out of range: it is {counted(distance, 'space')} away, and you reach {most}."
