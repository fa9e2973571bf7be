"""Finding the triggers that something sets off."""

from app.engine.space.cards.operations import Happening, Moment, When
from app.engine.space.frames import Firing, Perform, Scope, Target, Triggers
from app.engine.space.lasting import holding
from app.engine.space.run import Run
from app.engine.space.targets import is_met


def set_off(
    run: Run,
    event: Happening | Moment,
    fired: tuple[int, ...] = (),
    on: Target | None = None,
    amount: int = 0,
) -> tuple[Firing, ...]:
    """Return the triggers of `event`, but for those in `fired`, which caused it."""
    firings: tuple[Firing, ...] = ()
    for record in holding(run.state, event, on):
        rule = run.catalog.rules[record.path]
        if record.serial in fired or (amount and isinstance(rule, When) and amount < rule.at_least):
            continue
        chosen = on if isinstance(on, int) else None
        scope = Scope(record.card, record.you, chosen, fired=(*fired, record.serial))
        if not (isinstance(rule, When) and rule.only_if) or is_met(run.state, rule.only_if, scope):
            firings += (Firing(record.serial, Perform(f"{record.path}/then", scope)),)
    return firings


def fire(run: Run, firings: tuple[Firing, ...]) -> None:
    if firings:
        run.state.steps += len(firings)  # Finding them was work too.
        run.next(Triggers(firings))
