"""What a turn's move achieves, in words: its two best points, read from its forecast."""

from collections.abc import Iterator
from itertools import chain, islice

from app.engine.clash import frames as f
from app.engine.clash.analysis.turn import Move, Turn
from app.engine.clash.cards.terms import PIECES, Piece
from app.engine.clash.movement import IMPACT
from app.engine.words import listed

MOST_POINTS = 2


def move_reason(turn: Turn, move: Move) -> str:
    found = chain(_blows(turn, move), _gains(turn, move), _set_up(turn, move), _ground(turn, move))
    if points := list(islice(found, MOST_POINTS)):
        return f"It {', and '.join(points)}."
    return "It leaves you best placed for the cards to come."


def _blows(turn: Turn, move: Move) -> Iterator[str]:
    survey, aim, after = turn.survey, move.aim, move.after
    struck = []
    if isinstance(aim, f.ThrowMonster | f.ThrowVehicle):
        if aim.victim is not None:
            struck = [aim.target, aim.victim] if isinstance(aim, f.ThrowMonster) else [aim.victim]
            yield f"hits {' and '.join(map(survey.name, struck))} for {IMPACT} damage"
        elif names := [f"the {PIECES[piece]}" for piece in _wreckage(turn, aim)]:
            yield f"destroys {listed(names)}"
    elif after.target is not None:
        struck = [after.target]
        damage, trophies = survey.first_blow(move.steps, survey.me.enhancements)
        prize = "a trophy" if trophies == 1 else f"up to {trophies} trophies"
        yield f"attacks {survey.name(after.target)} with {damage} damage for {prize}"
    elif after.thrown:
        yield f"takes you to a {PIECES[survey.state.vehicle(after.thrown).kind]} to throw"
    if isinstance(aim, f.ThrowMonster | f.Push) and aim.to in turn.throws.generators:
        yield "sets off a lightning generator"
    if after.has_barrage:
        yield "fires your barrage"
    if survey.state.king in struck:
        yield "takes the crown if it gets through"


def _wreckage(turn: Turn, throw: f.ThrowMonster | f.ThrowVehicle) -> Iterator[Piece]:
    if isinstance(throw, f.ThrowVehicle):
        yield turn.survey.state.vehicle(throw.vehicle).kind
    if throw.wreck:
        yield throw.wreck.piece


def _gains(turn: Turn, move: Move) -> Iterator[str]:
    survey, after, steps = turn.survey, move.after, move.steps
    if (energy := min(after.energy, survey.catalog.sheet.most_energy) - survey.me.energy) > 0:
        yield f"leaves you with {energy} more energy"
    if after.charge > survey.me.charge:
        yield "fills your meter" if after.charge == survey.meter else "charges your meter"
    for card in after.enhancements:
        if card not in survey.me.enhancements:
            is_brief = survey.catalog.cards[card].lasts == "one_ranged_attack"
            yield "powers up your next ranged attack" if is_brief else "pays off in every round"
    if any(map(survey.fetchable, steps.fetches)):
        yield "takes back a discard"
    elif steps.draws or steps.sifts:
        yield "brings you a new card"


def _set_up(turn: Turn, move: Move) -> Iterator[str]:
    """Name the best attack that the move makes better or affordable."""
    survey, after = turn.survey, move.after
    before = {each.card: each for each in turn.outlook.openings(turn.forecaster.as_it_is())}
    for opening in turn.outlook.openings(after):
        if not (card := opening.card):
            continue
        is_held = survey.me.hand.count(card) > (card == move.spent)
        is_better = opening.first > max(before[card].first, 0) or opening.cost > survey.me.energy
        if (
            is_held
            and is_better
            and opening.cost <= after.energy
            and survey.catalog.cards[card].is_attack
        ):
            yield f"helps to set up {survey.catalog.names[card]}"
            return


def _ground(turn: Turn, move: Move) -> Iterator[str]:
    seat, ground = turn.survey.seat, turn.ground
    before, after = turn.forecaster.as_it_is().spaces, move.after.spaces
    if ground.hazard(seat, after[seat]) < ground.hazard(seat, before[seat]):
        yield "gets you away from the humans' fire"
    if ground.forage(after[seat]) > ground.forage(before[seat]):
        yield "puts you by a building that gives you more"
    if ground.danger(after) < ground.danger(before):
        yield "makes you harder to hit"
