"""The handler of each card operation."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space import bosses, champions, damage, events, kaijus, lasting, modifiers, turns
from app.engine.space.cards import operations as ops
from app.engine.space.cards.terms import QUANTITIES
from app.engine.space.frames import (
    Adjust,
    DrawPlot,
    HandDie,
    Hit,
    OfferDestroy,
    OfferTrade,
    OfferTurn,
    OfferUnleash,
    Perform,
    Scope,
)
from app.engine.space.questions import (
    DECLINE,
    STEPS_PER_QUESTION,
    Choice,
    ask_the_room,
    decide,
    gets_offer,
)
from app.engine.space.run import Run
from app.engine.space.skills import effect_path
from app.engine.space.targets import bound, count_of, is_met, kaijus_of, targets_of
from app.engine.words import capitalised

Op = TypeVar("Op", bound=ops.Operation)
Handler: TypeAlias = Callable[[Run, Op, Scope, str], None]
"""Takes the step, its scope, and its path in the catalog, under which its branches lie."""

HANDLERS: dict[type[ops.Operation], Handler[Any]] = {}


def handles(operation: type[Op]) -> Callable[[Handler[Op]], Handler[Op]]:
    return lambda handler: HANDLERS.setdefault(operation, handler)


def take_step(run: Run, frame: Perform) -> None:
    """Resolve one step, so that all it causes comes before the next."""
    effect, index = run.catalog.effects[frame.path], frame.index
    if index + 1 < len(effect):
        run.next(Perform(frame.path, frame.scope, index + 1))
    if effect:
        step = effect[index]
        HANDLERS[type(step)](run, step, frame.scope, f"{frame.path}/{index}")


def _amount(run: Run, step: ops.Measured, scope: Scope) -> int:
    return step.amount + (count_of(run.state, step.plus, scope) if step.plus else 0)


def _players(run: Run, seats: tuple[Seat, ...], scope: Scope, path: str) -> list[Choice]:
    return [
        (seat, run.state.names[seat], (Perform(f"{path}/then", replace(scope, chosen=seat)),))
        for seat in seats
    ]


@handles(ops.Damage)
def _damage(run: Run, step: ops.Damage, scope: Scope, path: str) -> None:
    if not run.state.entry_damage and path.startswith(f"{scope.card}/entry/"):
        return
    targets, amount = targets_of(run, step.target, scope), _amount(run, step, scope)
    dealer = (
        None if scope.card in run.catalog.plot_sides else scope.chosen if step.by else scope.you
    )
    if targets and amount:
        run.next(Hit(targets, amount, dealer, scope))
    else:
        run.tell(
            events.Fizzled("it comes to no damage" if targets else "it hits nobody", scope.card)
        )


@handles(ops.Heal)
def _heal(run: Run, step: ops.Heal, scope: Scope, path: str) -> None:
    amount = _amount(run, step, scope)
    for target in targets_of(run, step.target, scope):
        damage.heal(run, target, amount, scope.card, scope.fired)


@handles(ops.TurnDial)
def _turn_dial(run: Run, step: ops.TurnDial, scope: Scope, path: str) -> None:
    run.next(*[OfferTurn(seat, step.up_to, scope) for seat in kaijus_of(run, step.target, scope)])


@handles(ops.Stun)
def _stun(run: Run, step: ops.Stun, scope: Scope, path: str) -> None:
    for seat in kaijus_of(run, step.target, scope):
        kaijus.stun(run, seat, scope.card)


@handles(ops.Unleash)
def _unleash(run: Run, step: ops.Unleash, scope: Scope, path: str) -> None:
    seats = kaijus_of(run, step.target, scope)
    run.next(*[OfferUnleash(seat, step.count, scope) for seat in seats])


@handles(ops.Destroy)
def _destroy(run: Run, step: ops.Destroy, scope: Scope, path: str) -> None:
    run.next(OfferDestroy(step.count, step.optional, scope))


@handles(ops.Summon)
def _summon(run: Run, step: ops.Summon, scope: Scope, path: str) -> None:
    champions.send_champion(run, scope)


@handles(ops.BossHealth)
def _boss_health(run: Run, step: ops.BossHealth, scope: Scope, path: str) -> None:
    bosses.change_health(run, step.change, scope.card)


@handles(ops.SwapSheet)
def _swap_sheet(run: Run, step: ops.SwapSheet, scope: Scope, path: str) -> None:
    for seat in kaijus_of(run, step.target, scope):
        kaijus.swap_sheet(run, seat, scope.card)


@handles(ops.ReplaceStack)
def _replace_stack(run: Run, step: ops.ReplaceStack, scope: Scope, path: str) -> None:
    run.next(*[OfferTrade(seat, scope) for seat in kaijus_of(run, step.target, scope)])


@handles(ops.ExtraPlay)
def _extra_play(run: Run, step: ops.ExtraPlay, scope: Scope, path: str) -> None:
    if run.state.in_human_turn:
        run.tell(events.Fizzled("kaijus can't play in the humans' turn", scope.card))
        return
    for seat in kaijus_of(run, step.target, scope):
        kaiju = run.state.kaijus[seat]
        kaiju.plays += step.count
        kaiju.passed = False
        run.tell(events.PlaysGained(seat, step.count, scope.card))


@handles(ops.ExtraTurn)
def _extra_turn(run: Run, step: ops.ExtraTurn, scope: Scope, path: str) -> None:
    turns.gain_extra_turn(run, scope.card)


@handles(ops.Draw)
def _draw(run: Run, step: ops.Draw, scope: Scope, path: str) -> None:
    run.next(*[DrawPlot(step.side, scope)] * step.count)


@handles(ops.Copy)
def _copy(run: Run, step: ops.Copy, scope: Scope, path: str) -> None:
    if skill := run.state.copyable:
        run.tell(events.Copied(bound(scope.you), skill, scope.card))
        run.next(Perform(effect_path(skill, step.overdrive), replace(scope, card=skill)))
    else:
        run.tell(events.Fizzled("there is no skill to copy yet", scope.card))


@handles(ops.Roll)
def _roll(run: Run, step: ops.Roll, scope: Scope, path: str) -> None:
    result = modifiers.roll(run, scope.you, step.at_least, scope)
    branch = "then" if result >= step.at_least else "otherwise"
    run.next(Perform(f"{path}/{branch}", replace(scope, number=result)))


@handles(ops.Relay)
def _relay(run: Run, step: ops.Relay, scope: Scope, path: str) -> None:
    run.next(HandDie(f"{path}/then", step.at_least, scope))


@handles(ops.If)
def _if(run: Run, step: ops.If, scope: Scope, path: str) -> None:
    if is_met(run.state, step.condition, scope):
        run.next(Perform(f"{path}/then", scope))
    elif step.otherwise:
        run.next(Perform(f"{path}/otherwise", scope))
    else:
        run.tell(events.Fizzled("its condition is not met", scope.card))


@handles(ops.Choose)
def _choose(run: Run, step: ops.Choose, scope: Scope, path: str) -> None:
    if step.optional and not gets_offer(run, scope.you, scope):
        return
    choices: list[Choice] = []
    for index, option in enumerate(step.options):
        if run.state.champions or not all(isinstance(s, ops.Destroy) for s in option.then):
            label = capitalised(ops.clauses(option.then, scope.you is not None))
            if not any(any(inner.branches()) for inner in option.then):  # No number but this one.
                label = label.replace(QUANTITIES["number"], str(scope.number))
            choices.append((option.id, label, (Perform(f"{path}/options/{index}/then", scope),)))
    if step.optional or not choices:
        choices.append(DECLINE)
    decide(run, scope.you, "option", "What will it be?", scope.card, choices)


@handles(ops.Pick)
def _pick(run: Run, step: ops.Pick, scope: Scope, path: str) -> None:
    choices = _players(run, kaijus_of(run, step.among, scope), scope, path)
    decide(run, scope.you, "player", "Pick a player.", scope.card, choices)


@handles(ops.Each)
def _each(run: Run, step: ops.Each, scope: Scope, path: str) -> None:
    seats = kaijus_of(run, step.target, scope)
    run.next(*[Perform(f"{path}/then", replace(scope, you=seat)) for seat in seats])


@handles(ops.Vote)
def _vote(run: Run, step: ops.Vote, scope: Scope, path: str) -> None:
    choices = _players(run, tuple(run.state.seats), scope, path)
    ask_the_room(run, None, "player", step.prompt, scope.card, choices)


@handles(ops.AskNumber)
def _ask_number(run: Run, step: ops.AskNumber, scope: Scope, path: str) -> None:
    choices: list[Choice] = [
        (number, str(number), (Perform(f"{path}/then", replace(scope, number=number)),))
        for number in range(step.most + 1)
    ]
    ask_the_room(run, scope.you, "number", step.prompt, scope.card, choices)


@handles(ops.AskYesNo)
def _ask_yes_no(run: Run, step: ops.AskYesNo, scope: Scope, path: str) -> None:
    choices: list[Choice] = [
        ("yes", "Yes", (Perform(f"{path}/then", scope),)),
        ("no", "No", (Perform(f"{path}/otherwise", scope),)),
    ]
    ask_the_room(run, scope.you, "yes_no", step.prompt, scope.card, choices)


@handles(ops.Lasting)
def _lasting(run: Run, step: ops.Lasting, scope: Scope, path: str) -> None:
    starts, ends = lasting.span(run.state, step.duration)
    for index in range(len(step.rules)):
        lasting.enforce(
            run, f"{path}/rules/{index}", scope, starts, ends, step.duration == "next_skill"
        )


@handles(ops.ByHand)
def _by_hand(run: Run, step: ops.ByHand, scope: Scope, path: str) -> None:
    run.tell(events.ByHandBegan(step.text, scope.card))
    run.state.steps += STEPS_PER_QUESTION
    run.next(Adjust(step.text, scope))
