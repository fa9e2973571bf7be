"""A tiny game for testing tables. Any seat may take a stone, and all win when the pile is gone."""

from msgspec import Struct
from pydantic import BaseModel, Field

from app.engine.card_kinds import CardRules
from app.engine.chance import Chance
from app.engine.game import Action, Analyst, Event, Kind, Outcome, TableOptions
from app.engine.kit.narrator import BaseNarrator
from app.engine.kit.rules import Rules
from app.engine.kit.run import BaseRun
from app.engine.kit.state import BaseState, replaced
from app.engine.title import Title


class Cards(BaseModel):
    word: str


class Options(TableOptions):
    stones: int = Field(default=100, ge=1)
    idle_host: bool = False
    """The game doesn't wait for seat 0, so the bots don't either."""


class State(BaseState, kw_only=True):
    names: tuple[str, ...]
    stones: int
    idle_host: bool
    called_off: bool = False

    def rename(self, seat, name):
        self.names = replaced(self.names, seat, name)


class View(Struct):
    stones: int
    word: str


class Note(Event, frozen=True):
    text: str
    stones: int


class Peek(Note, frozen=True):
    by_chance = True


class Narrator(BaseNarrator):
    def what(self, event):
        return event.text


class Opinions(Analyst):
    def value(self, state, seat):
        return -state.stones

    def reason(self, state, action, trials, rivals):
        return "It takes a stone."


def setup(catalog, names, options, seed):
    run = BaseRun(catalog, State(chance=Chance(seed), names=tuple(names), **dict(options)))
    run.tell(Note("The pile is built.", options.stones))
    return run


def waiting_for(catalog, state):
    return range(state.idle_host, len(state.names)) if state.stones else ()


def actions(catalog, state, seat):
    ids = ["take", f"take-stone-{state.stones}"] if state.stones else []
    return [Action(action_id, Kind.PLAY, "Take a stone") for action_id in ids]


def find(catalog, state, seat, action_id):
    """Tests may make three moves that are never offered."""
    offered = [action.id for action in actions(catalog, state, seat)]
    is_legal = action_id in [*offered, "peek", "break-the-rules", "break-the-view"]
    return action_id if is_legal else None


def take(run, seat, move):
    state = run.state
    if move == "break-the-rules":
        raise ZeroDivisionError("a bug")
    if move == "peek":
        run.tell(Peek("Someone peeks.", state.stones))
    else:
        state.stones = -1 if move == "break-the-view" else state.stones - 1
        run.tell(Note(f"{state.names[seat]} takes one.", state.stones))


def refusal(catalog, state, seat, action_id):
    return "That stone is gone."


def call_off(run):
    run.state.stones, run.state.called_off = 0, True
    run.tell(Note("The game is called off.", 0))


def outcome(state):
    return None if state.stones else Outcome("lost" if state.called_off else "won", rounds=1)


def view(catalog, state):
    if state.stones < 0:
        raise ValueError("a bug")
    return View(state.stones, catalog["word"])


RULES = Rules(
    catalog=dict, state=State, run=BaseRun, narrator=Narrator, analyst=Opinions, setup=setup,
    waiting_for=waiting_for, actions=actions, find=find, take=take, refusal=refusal,
    call_off=call_off, outcome=outcome, view=view,
)  # fmt: skip
COUNTDOWN = Title(
    id="countdown", name="Countdown", blurb="Take the stones.", art="modern-city",
    seats=range(2, 4), options=Options, cards=CardRules(Cards, (), face=repr), rules=RULES,
)  # fmt: skip
