"""What a move is certain to do, up to the first stroke of chance or the next question."""

from itertools import takewhile
from random import Random

from app.engine.clash import events as e
from app.engine.clash import hidden, moves, questions, scoring
from app.engine.clash.narration import narrate
from app.engine.clash.run import Position
from app.engine.game import Event, Preview, Seat


def preview(at: Position, seat: Seat, action_id: str) -> Preview:
    guess = hidden.resample(at.box, at.state, seat, Random(0))
    run = moves.apply(at.box, guess, seat, action_id)
    certain = list(takewhile(lambda event: not event.by_chance, run.events))
    entries, warnings = tuple(narrate(run, certain)), _warnings(at, certain)
    if len(certain) < len(run.events):
        return Preview(entries, warnings, _chance_in(run, run.events[len(certain)]))
    question = run.state.question
    return Preview(entries, warnings, questions.prompt(run, question) if question else "")


def _chance_in(at: Position, event: Event) -> str:
    match event:
        case e.TrophiesTaken():
            return f"{at.name(event.seat)} searches {at.name(event.target)}'s cards for a trophy."
        case e.Shuffled() | e.Drew() | e.Sifted():
            return f"Cards come off {at.name(event.seat)}'s deck."
        case e.Peeked():
            return f"{at.name(event.seat)} sees {at.name(event.target)}'s top card."
        case e.Ended():
            return "The game ends, and the trophies are counted."
    return "The events go on."


def _warnings(before: Position, certain: list[Event]) -> tuple[str, ...]:
    after = Position(before.box, before.state.copy())
    after.state.rubble += sum(isinstance(x, e.Destroyed) and x.piece == "small" for x in certain)
    if scoring.is_last_round(after) and not scoring.is_last_round(before):
        return ("This makes it the last round.",)
    if scoring.is_last_round(after) and e.RefreshBegan() in certain:
        return ("This is the last round, so nobody will play another card.",)
    return ()
