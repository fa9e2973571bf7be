"""The order of triggers that fire together: the players choose it, but only if it matters."""

from collections.abc import Callable, Hashable
from typing import Final

from msgspec.structs import astuple

from app.engine.chance import Chance
from app.engine.space import events
from app.engine.space.frames import Firing, Frame, Triggers
from app.engine.space.lasting import all_records, holds
from app.engine.space.questions import Choice, decide
from app.engine.space.run import Run
from app.engine.space.state import State

Resolve = Callable[[Run], None]

MOST_TRIAL_STEPS: Final = 2000
"""Steps per move. Past them, a custom card's pile of triggers fires in the order found."""
MOST_QUESTIONS: Final = 20


class FixedChance(Chance):
    """Chance with no secret and no memory, so that every order meets the same luck."""

    def below(self, limit: int) -> int:
        return limit // 2


def resolve_triggers(run: Run, frame: Triggers, resolve: Resolve) -> None:
    state = run.state
    live = {r.serial for r in all_records(state) if holds(state, r)}
    firings = tuple(firing for firing in frame.firings if firing.once or firing.serial in live)
    # Hurting the boss sooner can only help, so nobody is asked about that.
    firings = tuple(sorted(firings, key=lambda firing: not _is_weakness(firing)))
    are_several = len({firing.serial for firing in firings}) > 1
    if are_several and not _is_weakness(firings[0]) and not isinstance(state.chance, FixedChance):
        choices = _distinct_orders(run, firings, resolve)
        if len(choices) > 1:
            prompt = "These happen together. Which goes first?"
            decide(run, state.acting, "order", prompt, "", choices)
            return
    if firings:
        first, rest = firings[0].effect, firings[1:]
        run.tell(events.Triggered(first.scope.card))
        if rest:
            run.next(Triggers(rest))
        run.next(first)


def _is_weakness(firing: Firing) -> bool:
    return firing.effect.path.startswith(f"{firing.effect.scope.card}/weakness/")


def _distinct_orders(run: Run, firings: tuple[Firing, ...], resolve: Resolve) -> list[Choice]:
    """Try each trigger first, and offer one order for each result."""
    choices: dict[Hashable, Choice] = {}
    for index, first in enumerate(firings):
        if run.trial_steps > MOST_TRIAL_STEPS:
            return []
        order = (Triggers((first,)), Triggers(firings[:index] + firings[index + 1 :]))
        trial, guessed = _try_order(run, order, resolve)
        card = run.catalog.names[first.effect.scope.card]
        if any(isinstance(e, events.PlotDrawn | events.ChampionEntered) for e in trial.events):
            # Nobody knows what that card will do, so the order may well matter.
            choices.setdefault(first.serial, (index, f"{card}: a card will be drawn", order))
        elif any(isinstance(e, events.ByHandBegan) for e in trial.events):
            choices.setdefault(first.serial, (index, f"{card}: a text is applied by hand", order))
        else:
            label = f"{card}: {'perhaps ' * guessed}{_changes(run.state, trial.state)}"
            choices.setdefault(_result(trial.state), (index, label, order))
    return list(choices.values())


def _try_order(run: Run, order: tuple[Frame, ...], resolve: Resolve) -> tuple[Run, bool]:
    """Play an order through on a copy that holds no secrets, so that the question tells none.

    Also return whether that took a guess at a die or at someone's answer.
    """
    state = run.state.copy()
    state.chance, state.agenda, state.steps = FixedChance(""), [], 0
    state.champion_deck = tuple(sorted(state.champion_deck))
    state.plot_deck = tuple(sorted(state.plot_deck))
    state.skill_deck = tuple(sorted(state.skill_deck))
    trial = Run(run.catalog, state)
    trial.next(*order)
    resolve(trial)
    answered = 0
    while state.question is not None and answered < MOST_QUESTIONS:
        trial.next(*state.question.answers[0].then)
        state.question, answered = None, answered + 1
        resolve(trial)
    run.trial_steps += state.steps + len(trial.events)
    is_lucky = any(isinstance(e, events.Rolled | events.AnsweredByChance) for e in trial.events)
    return trial, answered > 0 or is_lucky


def _result(state: State) -> Hashable:
    """Return all of a position that an order can change."""
    if state.status != "playing":
        return state.status
    return (
        tuple(astuple(kaiju) for kaiju in state.kaijus),
        (state.city, state.defenders, state.tokens, state.champions, state.extra_turns_owed),
        state.boss_health,
        frozenset((changed.side, changed.change) for changed in state.changed_attacks),
        frozenset((r.path, r.on) for r in all_records(state)),
        tuple(record.path for record in state.in_force.get("slots", ())),
    )


def _changes(before: State, after: State) -> str:
    if after.status != "playing":
        return f"the game is {after.status}"
    rows = [("city", before.city, after.city), ("defenders", before.defenders, after.defenders)]
    rows.append(("tokens", before.tokens, after.tokens))
    rows.append(("the boss", before.boss_health or 0, after.boss_health or 0))
    notes = []
    for seat, name in enumerate(before.names):
        old, new = before.kaijus[seat], after.kaijus[seat]
        rows.append((f"{name}'s damage", old.damage, new.damage))
        if after.is_stunned(seat) and not before.is_stunned(seat):
            notes.append(f"{name} is stunned")
        if len(new.flipped) > len(old.flipped):
            notes.append(f"{name} unleashes")
    changes = [f"{name} {old} → {new}" for name, old, new in rows if old != new]
    return ", ".join(changes + notes) or "no damage"
