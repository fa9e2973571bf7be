"""A combat: the attack, the counter, cards from whoever isn't winning, and the fall."""

from msgspec.structs import replace

from app.engine.duel import events as e
from app.engine.duel import hands, tricks
from app.engine.duel.cards.tricks import Escape, Spite
from app.engine.duel.fighters import match_up
from app.engine.duel.run import Run
from app.engine.duel.state import Claim, Combat, Fighter, Piece, Result, rival_of
from app.engine.game import Seat


def begin(run: Run, piece: Piece, target: Piece, *, is_ranged: bool = False) -> None:
    run.state.combats -= 1
    aimed_at = target.id, target.kaiju, target.space
    run.tell(e.Attacked(piece.seat, piece.id, piece.kaiju, piece.space, *aimed_at, is_ranged))
    combat = match_up(run.catalog, run.state, piece, target, is_ranged=is_ranged)
    for fighter in (combat.attacker, combat.defender):
        combat = _roll(run, combat, fighter, fighter.piece.dice)
    _ask_or_end(run, combat)


def play(run: Run, combat: Combat, seat: Seat, card: str) -> None:
    hands.spend(run, seat, card)
    match trick := run.catalog.tricks[card]:
        case Escape():
            _end(run, combat, "escaped")
        case Spite():
            _end(run, combat, "both_fell")
        case _:
            combat = _roll(run, combat, *tricks.change(combat, seat, card, trick), card)
            _ask_or_end(run, replace(combat, passed=()))


def decline(run: Run, combat: Combat, seat: Seat) -> None:
    run.tell(e.Declined(seat))
    _ask_or_end(run, replace(combat, passed=(*combat.passed, seat)))


def _roll(run: Run, combat: Combat, fighter: Fighter, dice: int, card: str | None = None) -> Combat:
    fighter, piece = (
        replace(fighter, faces=fighter.faces + run.state.chance.rolls(dice)),
        fighter.piece,
    )
    role: e.Role = "attack" if piece.seat == combat.attacker.piece.seat else "counter"
    event, score = e.Rolled if dice else e.Adjusted, (fighter.faces, fighter.extras, fighter.total)
    run.tell(event(piece.seat, piece.id, piece.kaiju, role, *score, card))
    return combat.having(fighter)


def _ask_or_end(run: Run, combat: Combat) -> None:
    attacker, leader = combat.attacker.piece.seat, combat.leader
    for seat in (attacker, rival_of(attacker)):
        is_due = seat != leader and seat not in combat.passed
        if is_due and tricks.might_play(run.catalog, run.state, combat, seat):
            run.state.combat = replace(combat, asked=seat)
            return
    if leader is None:
        _end(run, combat, "tied")
    elif leader == attacker:
        _end(run, combat, "won")
    else:
        _end(run, combat, "missed" if combat.is_ranged else "lost")


def _end(run: Run, combat: Combat, result: Result) -> None:
    state, attacker, defender = run.state, combat.attacker.piece, combat.defender.piece
    state.combat, state.last_combat = None, replace(combat, asked=None, passed=(), result=result)
    totals = combat.attacker.total, combat.defender.total
    run.tell(e.CombatEnded(attacker.seat, result, *totals, attacker.dice, defender.dice))
    losers = {"won": [defender], "lost": [attacker], "both_fell": [attacker, defender]}
    if result in losers:
        run.fell(losers[result], "combat")
    if result == "won":
        state.claims += tuple(Claim(attacker.seat, d) for d in run.perks(attacker.seat).trophies)
