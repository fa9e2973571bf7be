"""Doing what a card's text says: one adjustment after another, each picked from short menus.

An adjustment is an ordinary operation, so bonuses, bans and triggers apply to it as to any card.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space import events
from app.engine.space.cards import operations as ops
from app.engine.space.cards.terms import NOUNS
from app.engine.space.effects import HANDLERS
from app.engine.space.frames import Adjust, Scope
from app.engine.space.modifiers import roll
from app.engine.space.questions import Choice, offer_adjustments
from app.engine.space.run import Run
from app.engine.space.state import State

AMOUNTS: Final = range(1, 13)


class Adjustment(NamedTuple):
    label: str
    deed: str
    """In words, which may hold `{who}` and `{amount}`. Each of those is asked for."""
    step: ops.Step | None
    """With a stand-in target and amount. A bare roll is no step, since nothing follows from it."""


COMMON: Final = {
    "damage": Adjustment(
        "Damage", "deal {amount} damage to {who}", ops.Damage(op="damage", target="you", amount=1)
    ),
    "heal": Adjustment(
        "Heal", "heal {who} by {amount}", ops.Heal(op="heal", target="you", amount=1)
    ),
    "stun": Adjustment("Stun", "stun {who}", ops.Stun(op="stun", target="you")),
    "roll": Adjustment("Roll a die", "roll a die", None),
    "turn": Adjustment(
        "Turn a dial", "turn {who}'s dial", ops.TurnDial(op="turn_dial", target="you", up_to=5)
    ),
}
RARE: Final = {
    "destroy": Adjustment("Destroy champion", "destroy a champion", ops.Destroy(op="destroy")),
    "unleash": Adjustment("Unleash", "let {who} unleash", ops.Unleash(op="unleash", target="you")),
    "play": Adjustment(
        "Extra play", "give {who} an extra play", ops.ExtraPlay(op="extra_play", target="you")
    ),
    "extra-turn": Adjustment("Extra turn", "gain an extra turn", ops.ExtraTurn(op="extra_turn")),
    "device": Adjustment("Plot device", "draw a plot device", ops.Draw(op="draw", side="device")),
    "hole": Adjustment("Plot hole", "draw a plot hole", ops.Draw(op="draw", side="hole")),
    "trade": Adjustment(
        "Trade a stack",
        "trade a stack of {who}'s",
        ops.ReplaceStack(op="replace_stack", target="you"),
    ),
    "sheet": Adjustment(
        "Swap sheet", "swap {who}'s sheet", ops.SwapSheet(op="swap_sheet", target="you")
    ),
}
ADJUSTMENTS: Final = COMMON | RARE


def adjust(run: Run, frame: Adjust) -> None:
    """Ask for whatever the adjustment still lacks, or make it and ask for the next."""
    seat, adjustment = _adjuster(frame.scope), ADJUSTMENTS.get(frame.what)
    menu = Adjust(frame.text, frame.scope)
    if frame.what == "done":
        run.tell(events.ByHandEnded(seat, frame.scope.card))
    elif adjustment is None or _lacks(adjustment, frame):
        prompt, choices = _menu(run.state, adjustment, frame)
        done: Choice = ("done", "Done", (replace(menu, what="done"),))
        way_out = ("cancel", "Cancel", (menu,)) if frame.what else done
        offer_adjustments(run, seat, prompt, frame, way_out, choices)
    else:
        who = "" if frame.target is None else dict(_targets(run.state, adjustment))[frame.target]
        deed = adjustment.deed.format(who=who, amount=frame.amount)
        run.tell(events.Adjusted(seat, deed, frame.scope.card))
        run.next(menu)
        _make(run, adjustment.step, frame)


def _adjuster(scope: Scope) -> Seat | None:
    """It falls to whoever chose to play the card. A text that nobody chose is the team's."""
    return scope.you if scope.you == scope.player else None


def _lacks(adjustment: Adjustment, frame: Adjust) -> bool:
    needs_target = "{who}" in adjustment.deed and frame.target is None
    return needs_target or ("{amount}" in adjustment.deed and not frame.amount)


def _menu(state: State, adjustment: Adjustment | None, frame: Adjust) -> tuple[str, list[Choice]]:
    if adjustment is None:
        labels = {what: each.label for what, each in (RARE if frame.what else COMMON).items()}
        if not state.champions:
            labels.pop("destroy", None)
        if not frame.what:
            labels["more"] = "More…"
        choices: list[Choice] = [
            (what, label, (replace(frame, what=what),)) for what, label in labels.items()
        ]
        return "What else?" if frame.what else "Do what the text says.", choices
    targets = dict(_targets(state, adjustment))
    if frame.target is None:
        choices = [(who, name, (replace(frame, target=who),)) for who, name in targets.items()]
        return f"{adjustment.label}: who?", choices
    choices = [(str(n), str(n), (replace(frame, amount=n),)) for n in AMOUNTS]
    return f"{adjustment.label} {targets[frame.target]}: how much?", choices


def _targets(state: State, adjustment: Adjustment) -> Iterator[tuple[Seat | str, str]]:
    if isinstance(adjustment.step, ops.Measured):
        yield from ((side, NOUNS[side].object) for side in ("city", "defenders"))
    yield from enumerate(state.names)
    yield "everyone", NOUNS["everyone"].object


def _make(run: Run, step: ops.Step | None, frame: Adjust) -> None:
    scope = frame.scope
    if step is None:
        roll(run, scope.you, 1, scope)
        return
    if not isinstance(step, ops.Damage):  # So that whoever adjusts picks the champion or position.
        scope = replace(scope, you=_adjuster(scope))
    target = frame.target
    if isinstance(target, int):
        scope, target = replace(scope, chosen=target), "chosen"
    filled = {"target": target, "amount": frame.amount}
    step = step.model_copy(update={field: value for field, value in filled.items() if value})
    HANDLERS[type(step)](run, step, scope, "")
