"""What a move is certain to do, up to the next question or the chance that it hangs on."""

from collections.abc import Iterator, Sequence
from random import Random

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash import hidden, moves, questions, scoring
from app.engine.clash.narration import narrate
from app.engine.clash.run import Position, Run
from app.engine.game import Event, Preview, Seat

OF_A_THROW = (e.Destroyed, e.EnergyChanged, e.Attacked, e.Damaged, e.Crowned)
"""These follow whichever cards some damage on the way has turned up."""


def preview(at: Position, seat: Seat, action_id: str) -> Preview:
    guess = hidden.resample(at.catalog, at.state, seat, Random(0))
    run = moves.apply(at.catalog, guess, seat, action_id)
    certain, searches, stop = _sorted_out(run.events)
    then = " ".join(dict.fromkeys(_what_follows(run, searches, stop)))
    return Preview(tuple(narrate(run, certain)), _warnings(at, certain), then)


def _sorted_out(events: Sequence[Event]) -> tuple[list[Event], list[e.TrophiesTaken], Event | None]:
    """Return what is certain, the searches for trophies among it, and the first doubtful event."""
    certain: list[Event] = []
    searches: list[e.TrophiesTaken] = []
    for event in events:
        if isinstance(event, e.TrophiesTaken):
            searches.append(event)
        elif isinstance(event, OF_A_THROW):
            certain.append(event)
        elif not isinstance(event, e.Shuffled):
            if searches or (event.by_chance and not isinstance(event, e.Drew)):
                return certain, searches, event
            certain.append(event)
    return certain, searches, None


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
