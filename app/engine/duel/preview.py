"""What a move is certain to do, with the odds of a combat and the risks of the edge."""

from collections.abc import Iterator

from app.engine.duel import events as e
from app.engine.duel import odds, tricks
from app.engine.duel.catalog import Catalog
from app.engine.duel.fighters import match_up
from app.engine.duel.narration import bonus_words
from app.engine.duel.run import Run
from app.engine.duel.state import Fighter, State, rival_of
from app.engine.duel.turns import LAST_CHANCE, awaited
from app.engine.duel.view import question
from app.engine.game import Action, Branch, Event, LogEntry, Preview, Seat
from app.engine.kit.dry_run import DryRun
from app.engine.words import counted, counted_dice


def preview(dry: DryRun[Catalog, State, Run, Action]) -> Preview:
    catalog, state, seat, after = dry.catalog, dry.before, dry.seat, dry.run.state
    entries = dry.told(dry.certain)
    match dry.certain, dry.uncertain:
        case [*_, e.Attacked() as attack], _:
            return _of_attack(catalog, state, attack, entries)
        case _, [e.Rolled(card=str(card)), *_] if state.combat:
            changed, dice = tricks.change(state.combat, seat, card, catalog.tricks[card])
            chances = odds.of_change(state.combat, seat, changed, dice)
            branches = _branches(chances, "You lead.", "The totals are level.", "Your rival leads.")
            return Preview(entries, then="The dice are rolled.", branches=branches)
        case _, [e.Drew() as drew, *_]:
            then = (
                f"{state.sides[drew.seat].name} draws {counted(drew.count, f'{drew.deck} card')}."
            )
        case _, [e.ArtifactPlaced(), *_]:
            then = "The red and blue dice place an artifact."
        case _, [e.Stole(), *_]:
            then = "Chance picks the card."
        case _:
            goes_on = awaited(catalog, after) == ("act", seat)
            then = "" if goes_on else question(catalog, after)
    return Preview(entries, tuple(_warnings(after, seat, dry.certain)), then)


def _warnings(after: State, seat: Seat, certain: list[Event]) -> Iterator[str]:
    if lost := sum(isinstance(each, e.Fell) and each.seat == seat for each in certain):
        yield f"You lose {counted(lost, 'kaiju')}."
    moved = (each for each in certain if isinstance(each, e.Moved) and each.seat == seat)
    if after.countdown <= LAST_CHANCE and any(each.to in after.arena.edge for each in moved):
        yield "That space is on the edge, which is about to crumble."
    stranded = sum(piece.space in after.arena.edge for piece in after.team(seat))
    if stranded and any(isinstance(each, e.TurnBegan) and each.countdown == 1 for each in certain):
        yield f"You leave {counted(stranded, 'kaiju')} on the edge, which is about to crumble."


def _of_attack(
    catalog: Catalog, state: State, attack: e.Attacked, entries: tuple[LogEntry, ...]
) -> Preview:
    grid, rival = state.grid(), state.sides[rival_of(attack.seat)]
    pieces = grid[attack.space], grid[attack.target_space]
    combat = match_up(catalog, state, *pieces, is_ranged=attack.is_ranged)
    own, target = catalog.names[attack.kaiju], catalog.names[attack.target_kaiju]
    loss = "Both kaijus stand." if attack.is_ranged else f"Your {own} falls."
    branches = _branches(
        odds.of_attack(combat), f"{rival.name}'s {target} falls.", "Both kaijus stand.", loss
    )
    can_answer = tricks.might_play(catalog, state, combat, rival_of(attack.seat))
    warnings = (f"{rival.name} may have a card to change these odds.",) if can_answer else ()
    attack_words, counter_words = _arms(catalog, combat.attacker), _arms(catalog, combat.defender)
    return Preview(entries, warnings, f"You roll {attack_words} against {counter_words}.", branches)


def _arms(catalog: Catalog, fighter: Fighter) -> str:
    dice = counted_dice(fighter.piece.dice)
    edges = [bonus_words(catalog, fighter.bonuses)] if fighter.bonuses else []
    edges += [f"each at least {fighter.least}"] * bool(fighter.steady)
    edges += ["winning ties"] * fighter.wins_ties
    return f"{dice} ({', '.join(edges)})" if edges else dice


def _branches(chances: odds.Odds, *outcomes: str) -> tuple[Branch, ...]:
    return tuple(
        Branch(label, Preview(then=outcome), (ways, sum(chances)))
        for label, outcome, ways in zip(("Win", "Tie", "Lose"), outcomes, chances, strict=True)
        if ways
    )
