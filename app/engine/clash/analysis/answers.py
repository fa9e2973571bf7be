"""Rating what is decided outside a turn: defences, the refresh and the lesser choices."""

from collections.abc import Sequence

from app.engine.clash import combat, questions
from app.engine.clash import frames as f
from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.ground import Ground
from app.engine.clash.analysis.scene import Scene
from app.engine.clash.analysis.throws import Throws
from app.engine.clash.state import Cards, without
from app.engine.game import Action

AIMED = (f.ChooseMove, f.ChooseAttack, f.ChooseThrow, f.ChoosePush)
"""The questions that are rated as a turn's moves are."""


def frames_after(scene: Scene, ask: f.Question, actions: Sequence[Action]) -> list[f.Frame | None]:
    frames = {choice.key: choice.then for choice in questions.choices(scene, ask)}
    return [frames[action.id.partition(":")[2]] for action in actions]


def rating(scene: Scene, answer: f.Frame | None) -> float:
    match answer:
        case f.Defend():
            return _defence(scene, answer)
        case f.Destroy():
            throws = Throws(scene)
            return throws.worth(throws.loot(throws.piece(answer.space, answer.piece)))
        case f.Forage():
            return Ground(scene).benefit(scene.state.buildings[answer.space])
        case f.Fetch() | f.Keep() | f.Stack():
            return hand_worth(scene, (*scene.me.hand, answer.card)) - hand_worth(
                scene, scene.me.hand
            )
        case f.Surrender():
            return hand_worth(scene, without(scene.me.hand, answer.card))
        case f.LoseEnhancement():
            return -scene.prices.enhancement(answer.card)
        case f.Peek():
            return -scene.city.distance(scene.me.space, scene.monsters[answer.target].space)
        case f.Advance():
            return _route(scene, answer)
    # To decline a card is to draw another in its place.
    return scene.prices.average_card(scene.me.energy)


def discards_of(action: Action) -> Cards:
    return tuple(tap.removeprefix("card:") for tap in action.taps)


def refresh(scene: Scene, discards: Cards) -> float:
    if not scene.prices.rounds_left:
        return -len(discards)
    kept = scene.me.hand
    for card in discards:
        kept = without(kept, card)
    size = scene.box.sheet.hand_size + (scene.seat == scene.state.king)
    draws = max(size + scene.bonus(scene.seat, "hand") - len(kept), 0)
    return hand_worth(scene, kept) + draws * scene.prices.average_card(scene.me.energy)


def hand_worth(scene: Scene, hand: Cards) -> float:
    """Add the cards up, with less for those that do the same job or can't all be paid for."""
    total, jobs, energy = 0.0, list[str](), scene.me.energy + w.ROUND_INCOME
    for worth, card_id in sorted([(scene.card_worth(card), card) for card in hand], reverse=True):
        card, steps = scene.box.cards[card_id], scene.manual.effects[card_id]
        energy += steps.gain - card.cost
        if card.cost and energy < 0:
            worth *= w.SPARE
        if not steps.attack:
            job = "defence" if card.defence else "move" if steps.move else card_id
            worth *= w.SPARE ** jobs.count(job)
            jobs.append(job)
        total += worth
    return total


def _defence(scene: Scene, answer: f.Defend) -> float:
    me, prices, damage, worth = scene.me, scene.prices, answer.against.value, 0.0
    if answer.card:
        card, reply = scene.box.cards[answer.card], scene.manual.replies[answer.card]
        damage = max(damage - combat.defence(card, me), 0)
        worth = (
            prices.change(me.energy, reply.gain + reply.absorb * damage - card.cost)
            + prices.charge * min(reply.charge, scene.meter - me.charge)
            + w.PUSH * reply.move
            + scene.new_cards(reply)
            - scene.holding[answer.card]
        )
    if damage:
        worth -= prices.rivalry * scene.odds(scene.seat).haul(damage, answer.against.trophies)
        worth -= scene.crown * (scene.seat == scene.state.king)
        worth -= prices.rivalry * w.USUAL_TROPHY * combat.has_more_in_store(scene, answer.against)
    return worth


def _route(scene: Scene, answer: f.Advance) -> float:
    ground, vehicle = Ground(scene), scene.state.vehicle(answer.vehicle)
    return sum(
        ground.harm(vehicle, seat) * (-1 if seat == scene.seat else scene.prices.rivalry)
        for seat, monster in enumerate(scene.monsters)
        if scene.city.distance(answer.to, monster.space) <= 1
    )
