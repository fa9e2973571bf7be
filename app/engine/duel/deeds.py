"""What each deed does, given an aim that `aims.py` allows."""

from msgspec.structs import replace

from app.engine.duel import artifacts, combat, hands
from app.engine.duel import events as e
from app.engine.duel.aims import Aim, egg, shoved_along
from app.engine.duel.arena import Space
from app.engine.duel.cards import deeds as d
from app.engine.duel.run import Run
from app.engine.duel.state import Bonus, Piece, rival_of
from app.engine.kit.state import without


def play(run: Run, card: str, aim: Aim) -> None:
    deed = run.catalog.deeds[card]
    hands.spend(run, run.state.active, card, deed.cost)
    match aim:
        case (start, target):
            _by_a_kaiju(run, card, deed, run.state.grid()[start], target)
        case (choice,):
            _with_a_choice(run, deed, choice)
        case _:
            _unaimed(run, deed)


def _by_a_kaiju(run: Run, card: str, deed: d.Deed, piece: Piece, target: Space) -> None:
    arena, grid = run.state.arena, run.state.grid()
    match deed:
        case d.Charge() if deed.bonus:
            boosted = replace(piece, boosts=(*piece.boosts, Bonus(card, deed.bonus)))
            artifacts.move(run, boosted, target, card)
        case d.Leap() | d.Charge():
            artifacts.move(run, piece, target, card)
        case d.Swap():
            artifacts.move(run, piece, target, card)
            artifacts.move(run, grid[target], piece.space, card)
        case d.Shove():
            path = shoved_along(arena, piece.space, target, deed.spaces)
            if deed.over_the_edge and len(path) < deed.spaces:
                run.fell([grid[target]], "shoved")
            else:
                artifacts.move(run, grid[target], path[-1], card)
        case d.Pull():
            artifacts.move(run, grid[target], arena.line_through(piece.space, target)[0], card)
        case d.Blast():
            combat.begin(run, piece, grid[target], is_ranged=True)


def _with_a_choice(run: Run, deed: d.Deed, choice: str) -> None:
    state, seat = run.state, run.state.active
    match deed:
        case d.Snare():
            piece = replace(state.grid()[choice], is_snared=True)
            state.update(piece)
            run.tell(e.Snared(piece.seat, piece.id, piece.kaiju, choice))
        case d.Grow():
            piece = replace(state.grid()[choice], dice=2)
            state.update(piece)
            run.tell(e.Grew(seat, piece.id, piece.kaiju, choice, piece.dice))
        case d.Hatch() if fallen := egg(run.catalog, state):
            state.fallen = without(state.fallen, fallen)
            state.pieces += (Piece(fallen.id, seat, fallen.kaiju, 1, choice, has_returned=True),)
            run.tell(e.Hatched(seat, fallen.id, fallen.kaiju, choice))
            artifacts.pick_up(run, seat, choice)
        case d.Snatch():
            artifacts.pick_up(run, seat, choice)
        case d.Shatter():
            rival = state.sides[rival_of(seat)]
            rival.equipped = without(rival.equipped, choice)
            hands.to_discards(run, rival_of(seat), (choice,), "shattered")


def _unaimed(run: Run, deed: d.Deed) -> None:
    state, seat = run.state, run.state.active
    match deed:
        case d.Hurry():
            state.points += deed.points
            run.tell(e.PointsGained(seat, deed.points))
        case d.Frenzy():
            state.combats += 1
            run.tell(e.CombatGained(seat))
        case d.Shower():
            for _ in range(deed.count):
                artifacts.place(run)
        case d.Steal():
            rival = state.sides[rival_of(seat)]
            card = state.chance.pick(rival.hand)
            rival.give_up(card)
            state.sides[seat].take(card, is_known=True)
            run.tell(e.Stole(seat, run.catalog.deck_of[card]))
