"""Dealing damage: the attack, the defender's reply, the crown and the trophies."""

from app.engine.clash import effects, movement, piles
from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash.cards.monsters import MonsterCard
from app.engine.clash.run import Position, Run
from app.engine.clash.state import Monster
from app.engine.game import Seat
from app.engine.kit.state import without

HOSTILE = (f.ChooseAttack, f.ChooseThrow, f.Strike, f.ChoosePush, f.Drain, f.ChooseBetween)
"""The steps that a full block ends, along with any barrage."""


def attack(run: Run, frame: f.Attack) -> None:
    seat, target, value, trophies = frame.seat, frame.target, frame.value, frame.trophies
    run.state.target = target
    if not frame.is_ranged:
        movement.leap(run, seat, target)
        value += run.bonus(seat, "melee_damage")
        run.next(_threaten(run, seat, target, value, trophies, "melee"))
        return
    value += run.bonus(seat, "ranged_damage")
    trophies += run.bonus(seat, "ranged_trophies")
    run.next(_threaten(run, seat, target, value, trophies, "ranged"))
    for card in run.monsters[seat].enhancements:
        if run.catalog.cards[card].lasts == "one_ranged_attack":
            piles.lose_enhancement(run, f.LoseEnhancement(seat, card, "spent"))


def strike(run: Run, frame: f.Strike) -> None:
    if (target := run.state.target) is not None:
        run.next(_threaten(run, frame.seat, target, frame.value, frame.trophies, "follow_up"))


def hit(run: Run, frame: f.Hit) -> None:
    seat, value, blow = frame.seat, frame.value, frame.blow
    run.next(*(_threaten(run, seat, target, value, 1, blow) for target in frame.targets))


def defence(card: MonsterCard, monster: Monster) -> int:
    return card.defence + monster.charge * card.per_charge


def defend(run: Run, frame: f.Defend) -> None:
    seat, against, state = frame.seat, frame.against, run.state
    monster, unblocked = run.monsters[seat], against.value
    if frame.card:
        card = run.catalog.cards[frame.card]
        unblocked = max(unblocked - defence(card, monster), 0)
        monster.energy -= card.cost
        monster.hand = without(monster.hand, card.id)
        monster.defences += (card.id,)
        run.tell(e.Defended(seat, card.id, card.cost, against.value - unblocked, unblocked))
        # A defence's own effects wait for all those of the attack.
        *rest, finish = state.frames
        state.frames = (*rest, *effects.frames_of(card.reply, seat, "defence", unblocked), finish)
    if unblocked:
        _damage(run, against.attacker, seat, unblocked, against.trophies)
    elif seat == state.target:
        if has_more_in_store(run, against):
            run.tell(e.Thwarted(against.attacker, seat))
        state.frames = tuple(x for x in state.frames if not isinstance(x, (*HOSTILE, f.Barrage)))


def has_more_in_store(at: Position, blow: f.ChooseDefence) -> bool:
    """Whether blocking all of this blow would spare the defender anything else."""
    seat, frames = blow.attacker, at.state.frames
    coming = sum(x.amount for x in frames if isinstance(x, f.Charge) and x.seat == seat)
    would_fire = 0 < at.bonus(seat, "meter") <= at.monsters[seat].charge + coming
    return blow.seat == at.state.target and any(
        isinstance(x, HOSTILE) or (would_fire and isinstance(x, f.Barrage)) for x in frames
    )


def _threaten(
    run: Run, seat: Seat, target: Seat, value: int, trophies: int, blow: f.Blow
) -> f.Frame:
    """Announce a blow, and return what settles it."""
    start, space = run.monsters[seat].space, run.monsters[target].space
    run.tell(e.Attacked(seat, target, value, blow, start, space))
    question = f.ChooseDefence(target, seat, value, trophies, blow)
    return f.Defend(target, question, None) if blow == "generator" else question


def _damage(run: Run, seat: Seat, target: Seat, amount: int, most_trophies: int) -> None:
    run.tell(e.Damaged(seat, target, amount))
    if run.state.king == target:
        run.state.king = seat
        run.tell(e.Crowned(seat, target))
    cards, rest = run.catalog.cards, piles.off_the_deck(run, target, amount)
    worthy = [card for card in rest if cards[card].dominance]
    taken = sorted(worthy, key=lambda card: -cards[card].dominance)[:most_trophies]
    for card in taken:
        rest = without(rest, card)
    run.monsters[seat].trophies += tuple(taken)
    run.monsters[target].discards += rest
    run.tell(e.TrophiesTaken(seat, target, len(taken), rest))
