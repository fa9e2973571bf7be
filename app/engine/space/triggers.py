"""Finding the triggers that something sets off."""

from msgspec.structs import replace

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
    firings = awaiting(run, event, fired, on, amount)
    return firings and provisos_met(run, firings)


def parting(run: Run, event: Happening, fired: tuple[int, ...], seat: int) -> tuple[Firing, ...]:
    """Find these before a stun switches the kaiju's own passive off. They fire all the same."""
    firings = set_off(run, event, fired, seat)
    return firings and tuple([replace(firing, once=True) for firing in firings])


def awaiting(
    run: Run,
    event: Happening | Moment,
    fired: tuple[int, ...] = (),
    on: Target | None = None,
    amount: int = 0,
) -> tuple[Firing, ...]:
    """The same, whether their `only_if` holds yet or not."""
    firings: tuple[Firing, ...] = ()
    for record in holding(run.state, event, on):
        rule = run.catalog.rules[record.path]
        if record.serial in fired or (amount and isinstance(rule, When) and amount < rule.at_least):
            continue
        chosen = on if isinstance(on, int) else None
        scope = Scope(record.card, record.you, chosen, amount, fired=(*fired, record.serial))
        firings += (Firing(record.serial, Perform(f"{record.path}/then", scope), record.once),)
    return firings


def provisos_met(run: Run, firings: tuple[Firing, ...]) -> tuple[Firing, ...]:
    def is_due(effect: Perform) -> bool:
        rule = run.catalog.rules[effect.path.removesuffix("/then")]
        proviso = rule.only_if if isinstance(rule, When) else None
        return proviso is None or is_met(run, proviso, effect.scope)

    return tuple([firing for firing in firings if is_due(firing.effect)])


def fire(run: Run, firings: tuple[Firing, ...]) -> None:
    if firings:
        run.state.steps += len(firings)  # Finding them was work too.
        run.next(Triggers(firings))
