"""A card's steps as frames, and those of them that touch only energy and the meter."""

from collections.abc import Iterable
from typing import assert_never

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash.cards import operations as op
from app.engine.clash.run import Run
from app.engine.game import Seat


def frames_of(
    steps: Iterable[op.Step | op.ReplyStep],
    seat: Seat,
    source: f.Source = "card",
    unblocked: int = 0,
) -> list[f.Frame]:
    """`unblocked` is the damage that got past the defence whose steps these are."""
    return [_frame_of(step, seat, source, unblocked) for step in steps]


def _frame_of(
    step: op.Step | op.ReplyStep, seat: Seat, source: f.Source, unblocked: int
) -> f.Frame:
    # By tag, because asking for a model's class is several times slower.
    match step.op:
        case "move":
            return f.ChooseMove(seat, step.spaces, step.straight)
        case "attack":
            return f.ChooseAttack(seat, step.value, step.range, step.leap, step.trophies)
        case "throw":
            return f.ChooseThrow(seat, step.spaces)
        case "strike":
            return f.Strike(seat, step.value, step.trophies)
        case "push":
            return f.ChoosePush(seat, step.spaces)
        case "drain":
            return f.Drain(seat, step.amount)
        case "destroy_between":
            return f.ChooseBetween(seat)
        case "gain":
            return f.Gain(seat, step.amount, source)
        case "absorb":
            return f.Gain(seat, step.amount * unblocked, source)
        case "draw":
            return f.Draw(seat, step.count)
        case "charge":
            return f.Charge(seat, step.amount)
        case "fetch":
            return f.ChooseFetch(seat, step.wanted)
        case "sift":
            return f.Sift(seat, step.count, step.per_charge)
    assert_never(step)


def gain(run: Run, frame: f.Gain) -> None:
    run.add_energy(frame.seat, frame.amount, frame.cause)


def drain(run: Run, frame: f.Drain) -> None:
    if run.state.target is not None:
        run.add_energy(run.state.target, -frame.amount, "drain")


def charge(run: Run, frame: f.Charge) -> None:
    monster, full = run.monsters[frame.seat], run.bonus(frame.seat, "meter")
    if monster.charge < full:
        monster.charge = min(monster.charge + frame.amount, full)
        run.tell(e.Charged(frame.seat, monster.charge))


def barrage(run: Run, frame: f.Barrage) -> None:
    monster, steps = run.monsters[frame.seat], run.catalog.cards[frame.card].barrage
    is_aimless = run.state.target is None and all(step.needs_target for step in steps)
    if 0 < run.bonus(frame.seat, "meter") <= monster.charge and not is_aimless:
        monster.charge = 0
        run.tell(e.BarrageFired(frame.seat, frame.card))
        run.next(*frames_of(steps, frame.seat))
