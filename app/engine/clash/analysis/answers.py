"""Rating what is decided outside a turn: defences, the refresh and the lesser choices."""

from collections.abc import Sequence

from app.engine.clash import combat, questions
from app.engine.clash import frames as f
from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.ground import Ground
from app.engine.clash.analysis.survey import Survey
from app.engine.clash.analysis.throws import Throws
from app.engine.clash.state import Cards
from app.engine.game import Action
from app.engine.kit.state import without

AIMED = (f.ChooseMove, f.ChooseAttack, f.ChooseThrow, f.ChoosePush)
"""The questions that are rated as a turn's moves are."""


def frames_after(
    survey: Survey, ask: f.Question, actions: Sequence[Action]
) -> list[f.Frame | None]:
    frames = {choice.key: choice.then for choice in questions.choices(survey, ask)}
    return [frames[action.id.partition(":")[2]] for action in actions]


def rating(survey: Survey, answer: f.Frame | None) -> float:
    match answer:
        case f.Defend():
            return _defence(survey, answer)
        case f.Destroy():
            throws = Throws(survey)
            return throws.worth(throws.loot(answer.piece))
        case f.Forage():
            return Ground(survey).benefit(survey.state.buildings[answer.space])
        case f.Fetch() | f.Keep() | f.Stack():
            return hand_worth(survey, (*survey.me.hand, answer.card)) - hand_worth(
                survey, survey.me.hand
            )
        case f.Surrender():
            return hand_worth(survey, without(survey.me.hand, answer.card))
        case f.LoseEnhancement():
            return -survey.prices.enhancement(answer.card)
        case f.Peek():
            return -survey.city.distance(survey.me.space, survey.monsters[answer.target].space)
        case f.Advance():
            return _route(survey, answer)
    # To decline a card is to draw another in its place.
    return survey.prices.average_card(survey.me.energy)


def discards_of(action: Action) -> Cards:
    return tuple(tap.removeprefix("card:") for tap in action.taps)


def refresh(survey: Survey, discards: Cards) -> float:
    if not survey.prices.rounds_left:
        return -len(discards)
    kept = survey.me.hand
    for card in discards:
        kept = without(kept, card)
    size = survey.catalog.sheet.hand_size + (survey.seat == survey.state.king)
    draws = max(size + survey.bonus(survey.seat, "hand") - len(kept), 0)
    return hand_worth(survey, kept) + draws * survey.prices.average_card(survey.me.energy)


def hand_worth(survey: Survey, hand: Cards) -> float:
    """Add the cards up, with less for those that do the same job or can't all be paid for."""
    total, jobs, energy = 0.0, list[str](), survey.me.energy + w.ROUND_INCOME
    for worth, card_id in sorted([(survey.card_worth(card), card) for card in hand], reverse=True):
        card, steps = survey.catalog.cards[card_id], survey.stats.effects[card_id]
        energy += steps.gain - card.cost
        if card.cost and energy < 0:
            worth *= w.SPARE
        if not steps.attack:
            job = "defence" if card.defence else "move" if steps.move else card_id
            worth *= w.SPARE ** jobs.count(job)
            jobs.append(job)
        total += worth
    return total


def _defence(survey: Survey, answer: f.Defend) -> float:
    me, prices, damage, worth = survey.me, survey.prices, answer.against.value, 0.0
    if answer.card:
        card, reply = survey.catalog.cards[answer.card], survey.stats.replies[answer.card]
        damage = max(damage - combat.defence(card, me), 0)
        worth = (
            prices.change(me.energy, reply.gain + reply.absorb * damage - card.cost)
            + prices.charge * min(reply.charge, survey.meter - me.charge)
            + w.PUSH * reply.move
            + survey.new_cards(reply)
            - survey.holding[answer.card]
        )
    if damage:
        worth -= prices.rivalry * survey.odds(survey.seat).haul(damage, answer.against.trophies)
        worth -= survey.crown * (survey.seat == survey.state.king)
        worth -= prices.rivalry * w.USUAL_TROPHY * combat.has_more_in_store(survey, answer.against)
    return worth


def _route(survey: Survey, answer: f.Advance) -> float:
    ground, vehicle = Ground(survey), survey.state.vehicle(answer.vehicle)
    return sum(
        ground.harm(vehicle, seat) * (-1 if seat == survey.seat else survey.prices.rivalry)
        for seat, monster in enumerate(survey.monsters)
        if survey.city.distance(answer.to, monster.space) <= 1
    )
