"""The handler of each card operation."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space import (
    bosses,
    champions,
    damage,
    events,
    kaijus,
    lasting,
    modifiers,
    stacks,
    turns,
)
from app.engine.space.cards import operations as ops
from app.engine.space.frames import (
    Adjust,
    DrawLots,
    DrawPlot,
    Firing,
    HandDie,
    Hit,
    LookAtPlots,
    OfferDestroy,
    OfferRoll,
    OfferSwap,
    OfferTrade,
    OfferTurn,
    OfferUnleash,
    Perform,
    RollAgain,
    Scope,
)
from app.engine.space.questions import (
    DECLINE,
    STEPS_PER_QUESTION,
    Choice,
    ask_the_room,
    decide,
    gets_offer,
    leave_to_chance,
)
from app.engine.space.run import Run
from app.engine.space.skills import effect_path
from app.engine.space.state import ChangedAttack
from app.engine.space.targets import (
    PASSES,
    bound,
    count_of,
    is_met,
    kaijus_of,
    targets_of,
    total_of,
)
from app.engine.space.triggers import fire, parting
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
    return total_of(run, sum_, scope) if (sum_ := step.sum) else step.amount


def players(run: Run, seats: tuple[Seat, ...], scope: Scope, path: str) -> list[Choice]:
    return [
        (seat, run.state.names[seat], (Perform(f"{path}/then", replace(scope, chosen=seat)),))
        for seat in seats
    ]


@handles(ops.Damage)
def _damage(run: Run, step: ops.Damage, scope: Scope, path: str) -> None:
    if not run.state.entry_damage and path.startswith(f"{scope.card}/entry/"):
        return
    targets, amount = targets_of(run, step.target, scope), _amount(run, step, scope)
    dealer = scope.chosen if step.by else scope.you
    if step.by == "nobody" or scope.card in run.catalog.plot_sides:
        dealer = None
    if targets and amount:
        run.next(Hit(targets, amount, dealer, scope))
    else:
        run.tell(
            events.Fizzled("it comes to no damage" if targets else "it hits nobody", scope.card)
        )


@handles(ops.Heal)
def _heal(run: Run, step: ops.Heal, scope: Scope, path: str) -> None:
    if not (amount := _amount(run, step, scope)):
        run.tell(events.Fizzled("it comes to no healing", scope.card))
        return
    for target in targets_of(run, step.target, scope):
        damage.heal(run, target, amount, scope.card, scope.fired)


@handles(ops.TurnDial)
def _turn_dial(run: Run, step: ops.TurnDial, scope: Scope, path: str) -> None:
    run.next(*[OfferTurn(seat, step.up_to, scope) for seat in kaijus_of(run, step.target, scope)])


@handles(ops.Stun)
def _stun(run: Run, step: ops.Stun, scope: Scope, path: str) -> None:
    firings: tuple[Firing, ...] = ()
    for seat in kaijus_of(run, step.target, scope):
        on_stun = parting(run, "is_stunned", scope.fired, seat)
        if kaijus.stun(run, seat, scope.card):
            firings += on_stun
    fire(run, firings)


@handles(ops.Wake)
def _wake(run: Run, step: ops.Wake, scope: Scope, path: str) -> None:
    for seat in filter(run.state.is_stunned, kaijus_of(run, step.target, scope)):
        run.state.kaijus[seat].stunned_until = 0
        run.tell(events.StunLifted(seat, scope.card))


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


@handles(ops.SwapStack)
def _swap_stack(run: Run, step: ops.SwapStack, scope: Scope, path: str) -> None:
    run.next(OfferSwap(kaijus_of(run, step.target, scope), scope))


@handles(ops.PassStacks)
def _pass_stacks(run: Run, step: ops.PassStacks, scope: Scope, path: str) -> None:
    stacks.pass_round(run, step.stack, step.to, scope.card)


@handles(ops.ExtraPlay)
def _extra_play(run: Run, step: ops.ExtraPlay, scope: Scope, path: str) -> None:
    if turns.is_between_turns(run):
        run.tell(events.Fizzled("the kaijus' turn is over", scope.card))
        return
    for seat in kaijus_of(run, step.target, scope):
        kaiju = run.state.kaijus[seat]
        kaiju.plays += step.count
        kaiju.passed = False
        run.tell(events.PlaysGained(seat, step.count, scope.card))


@handles(ops.LosePlay)
def _lose_play(run: Run, step: ops.LosePlay, scope: Scope, path: str) -> None:
    for seat in kaijus_of(run, step.target, scope):
        kaiju, is_later = run.state.kaijus[seat], turns.is_between_turns(run)
        if is_later and not kaiju.owes_play:
            kaiju.owes_play = True
        elif kaiju.plays and not is_later:
            kaiju.plays -= 1
        else:
            run.tell(events.Fizzled(f"{run.state.names[seat]} has no play to lose", scope.card))
            continue
        run.tell(events.PlayLost(seat, scope.card))


@handles(ops.NextAttack)
def _next_attack(run: Run, step: ops.NextAttack, scope: Scope, path: str) -> None:
    turns.change_attack(run, ChangedAttack(step.target, step.change, scope.card))


@handles(ops.ExtraTurn)
def _extra_turn(run: Run, step: ops.ExtraTurn, scope: Scope, path: str) -> None:
    turns.gain_extra_turn(run, scope.card)


@handles(ops.Draw)
def _draw(run: Run, step: ops.Draw, scope: Scope, path: str) -> None:
    run.next(*[DrawPlot(step.side, scope)] * step.count)


@handles(ops.Peek)
def _peek(run: Run, step: ops.Peek, scope: Scope, path: str) -> None:
    run.next(LookAtPlots(bound(scope.you), step.count, scope.card))


@handles(ops.Copy)
def _copy(run: Run, step: ops.Copy, scope: Scope, path: str) -> None:
    if skill := run.state.copyable:
        run.tell(events.Copied(bound(scope.you), skill, scope.card))
        run.next(Perform(effect_path(skill, step.overdrive), replace(scope, card=skill)))
    else:
        run.tell(events.Fizzled("there is no skill to copy yet", scope.card))


@handles(ops.Roll)
def _roll(run: Run, step: ops.Roll, scope: Scope, path: str) -> None:
    waiting = len(run.state.agenda)
    result = modifiers.roll(run, scope.chosen if step.by else scope.you, step.at_least, scope)
    branch = "then" if result >= step.at_least else "otherwise"
    run.next(Perform(f"{path}/{branch}", scope.numbered(result)))
    if step.again and branch == "then":  # The offer comes after all that this roll sets off.
        run.state.agenda.insert(waiting, OfferRoll(path, scope))


def _roll_at(run: Run, path: str) -> ops.Roll:
    effect, _, index = path.rpartition("/")
    return cast(ops.Roll, run.catalog.effects[effect][int(index)])


def offer_roll(run: Run, frame: OfferRoll) -> None:
    scope = frame.scope
    roller = scope.chosen if _roll_at(run, frame.path).by else scope.you
    if gets_offer(run, roller, scope):
        again: Choice = ("again", "Roll again", (RollAgain(frame.path, scope),))
        decide(run, roller, "option", "Push your luck?", scope.card, [again, DECLINE])


def roll_again(run: Run, frame: RollAgain) -> None:
    _roll(run, _roll_at(run, frame.path), frame.scope, frame.path)


@handles(ops.Relay)
def _relay(run: Run, step: ops.Relay, scope: Scope, path: str) -> None:
    run.next(HandDie(f"{path}/then", step.at_least, scope))


@handles(ops.If)
def _if(run: Run, step: ops.If, scope: Scope, path: str) -> None:
    _branch(run, step, scope, path, is_met(run, step.condition, scope, step.about))


@handles(ops.Compare)
def _compare(run: Run, step: ops.Compare, scope: Scope, path: str) -> None:
    count = count_of(run, step.quantity, scope, step.about)
    _branch(run, step, scope, path, PASSES[step.test](count, total_of(run, step.sum, scope)))


def _branch(run: Run, step: ops.If | ops.Compare, scope: Scope, path: str, holds: bool) -> None:
    if holds:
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
                label = label.replace("equal to that number", f"equal to {scope.number}")
            choices.append((option.id, label, (Perform(f"{path}/options/{index}/then", scope),)))
    if step.optional or not choices:
        choices.append(DECLINE)
    decide(run, scope.you, "option", "What will it be?", scope.card, choices)


@handles(ops.Pick)
def _pick(run: Run, step: ops.Pick, scope: Scope, path: str) -> None:
    seats = kaijus_of(run, step.among, scope)
    if not seats:
        run.tell(events.Fizzled("there is nobody to pick", scope.card))
    elif step.at_random:
        run.next(DrawLots(seats, path, scope))
    else:
        choices = players(run, seats, scope, path)
        decide(run, scope.you, "player", "Pick a player.", scope.card, choices)


def draw_lots(run: Run, frame: DrawLots) -> None:
    choices = players(run, frame.seats, frame.scope, frame.path)
    leave_to_chance(run, "Who will it be?", frame.scope.card, choices)


@handles(ops.Each)
def _each(run: Run, step: ops.Each, scope: Scope, path: str) -> None:
    seats = kaijus_of(run, step.target, scope)
    run.next(*[Perform(f"{path}/then", replace(scope, you=seat)) for seat in seats])


@handles(ops.Vote)
def _vote(run: Run, step: ops.Vote, scope: Scope, path: str) -> None:
    choices = players(run, tuple(run.state.seats), scope, path)
    ask_the_room(run, None, "player", step.prompt, scope.card, choices)


@handles(ops.AskNumber)
def _ask_number(run: Run, step: ops.AskNumber, scope: Scope, path: str) -> None:
    choices: list[Choice] = [
        (number, str(number), (Perform(f"{path}/then", scope.numbered(number)),))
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
