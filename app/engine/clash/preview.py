"""What a move is certain to do, up to the next question or the chance that it hangs on."""

from collections.abc import Iterator
from itertools import takewhile

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash import moves, questions, scoring
from app.engine.clash.catalog import Catalog
from app.engine.clash.run import Position, Run
from app.engine.clash.state import State
from app.engine.game import Event, Preview
from app.engine.kit.dry_run import DryRun

OF_A_THROW = (e.TrophiesTaken, e.Destroyed, e.EnergyChanged, e.Attacked, e.Damaged, e.Crowned)
"""These follow whichever cards some damage on the way has turned up."""


def preview(dry: DryRun[Catalog, State, Run, moves.Move]) -> Preview:
    rest = [event for event in dry.uncertain if not isinstance(event, e.Shuffled)]
    throw = list(takewhile(lambda event: isinstance(event, OF_A_THROW), rest))
    searches = [event for event in throw if isinstance(event, e.TrophiesTaken)]
    certain = [x for x in dry.certain + throw if not isinstance(x, e.Shuffled | e.TrophiesTaken)]
    stop = next(iter(rest[len(throw) :]), None)
    then = " ".join(dict.fromkeys(_what_follows(dry.run, searches, stop)))
    return Preview(dry.told(certain), _warnings(Position(dry.catalog, dry.before), certain), then)


def _what_follows(run: Run, searches: list[e.TrophiesTaken], stop: Event | None) -> Iterator[str]:
    for search in searches:
        yield f"{run.name(search.seat)} searches {run.name(search.target)}'s cards for a trophy."
    question = run.state.question
    if stop and not searches:
        yield _chance_in(run, stop)
    elif question and not stop and (not searches or isinstance(question, f.ChooseDefence)):
        yield questions.prompt(run, question)


def _chance_in(at: Position, event: Event) -> str:
    match event:
        case e.Sifted():
            return f"{at.name(event.seat)} looks at the top of the deck."
        case e.Peeked():
            return f"{at.name(event.seat)} sees {at.name(event.target)}'s top card."
        case e.Ended():
            return "The game ends, and the trophies are counted."
    return "The events go on."


def _warnings(before: Position, certain: list[Event]) -> tuple[str, ...]:
    after = Position(before.catalog, before.state.copy())
    after.state.rubble += sum(isinstance(x, e.Destroyed) and x.piece == "small" for x in certain)
    if scoring.is_last_round(after) and not scoring.is_last_round(before):
        return ("This makes it the last round.",)
    if scoring.is_last_round(after) and e.RefreshBegan() in certain:
        return ("This is the last round, so nobody will play another card.",)
    return ()
