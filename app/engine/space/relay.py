"""The relay: a die handed from player to player, each needing one more than the last."""

from msgspec.structs import replace

from app.engine.space import events
from app.engine.space.frames import HandDie, Perform, RelayRoll
from app.engine.space.lasting import can_act
from app.engine.space.modifiers import roll
from app.engine.space.questions import Choice, decide
from app.engine.space.run import Run


def hand_die(run: Run, frame: HandDie) -> None:
    state, scope = run.state, frame.scope
    choices: list[Choice] = [
        (seat, name, (RelayRoll(frame.path, frame.at_least, replace(scope, you=seat)),))
        for seat, name in enumerate(state.names)
        if seat != scope.you and can_act(state, seat)
    ]
    if choices:
        decide(run, scope.you, "player", f"Who rolls for {frame.at_least}+?", scope.card, choices)
    else:
        run.tell(events.Fizzled("nobody can take the die", scope.card))


def roll_on(run: Run, frame: RelayRoll) -> None:
    result = roll(run, frame.scope.you, frame.at_least, frame.scope)
    if result < frame.at_least:
        return
    if frame.at_least < 6:
        run.next(HandDie(frame.path, frame.at_least + 1, frame.scope))
    run.next(Perform(frame.path, frame.scope.numbered(result)))
