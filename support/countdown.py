"""A tiny game, to show that tables need nothing but the Game protocol.

Any seat may take a stone. The table wins when the pile is gone.
"""

import json

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field

from app.engine.card_kinds import CardRules
from app.engine.game import Action, Event, IllegalMoveError, Kind, LogEntry, Outcome, Title


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stones: int = Field(default=100, ge=1)
    idle_host: bool = False
    """The game doesn't wait for seat 0, so the bots don't either."""


class View(Struct):
    stones: int
    word: str


class Analyst:
    def value(self, state, seat):
        return -state["stones"]

    def ratings(self, state, seat, actions):
        return None

    def prospects(self, state, seat):
        return 0

    def reason(self, state, action, trials, rivals):
        return "It takes a stone."

    def dealt(self, state, seat):
        return [("pile", str(state["stones"]))]

    def marks(self, events, seat):
        return []


class Note(Event, frozen=True):
    text: str


class Peek(Note, frozen=True):
    by_chance = True


class Countdown:
    analyst = Analyst()

    def __init__(self, cards):
        self.word = cards["word"]

    @classmethod
    def bind(cls, title, document, *, check):
        return cls(document)

    def setup(self, names, options, seed):
        return {"names": list(names), **options}, [Note("The pile is built.")]

    def setup_for(self, names, options, seed, card, tryout):
        state, events = self.setup(names, options, seed)
        return state, [*events, Note(f"The {card[0]} {card[1]} is on top, to {tryout}.")]

    def call_off(self, state):
        if self.outcome(state):
            raise IllegalMoveError("The game is over.")
        return {**state, "stones": 0, "called_off": True}, [Note("The game is called off.")]

    def waiting_for(self, state):
        seats = range(len(state["names"]) if state["stones"] else 0)
        return seats[1:] if state["idle_host"] else seats

    def actions(self, state, seat):
        ids = ["take", f"take-stone-{state['stones']}"] if state["stones"] else []
        return [Action(action_id, Kind.PLAY, "Take a stone") for action_id in ids]

    def apply(self, state, seat, action_id):
        if action_id == "break-the-rules":
            raise ZeroDivisionError("a bug")
        if action_id == "break-the-view":
            return {**state, "stones": -1}, []
        if action_id not in ["peek", *(action.id for action in self.actions(state, seat))]:
            raise IllegalMoveError("That stone is gone.")
        if action_id == "peek":
            return state, [Peek("Someone peeks.")]
        return {**state, "stones": state["stones"] - 1}, [
            Note(f"{state['names'][seat]} takes one.")
        ]

    def view(self, state, seat):
        if state["stones"] < 0:
            raise ValueError("a bug")
        return View(state["stones"], self.word)

    def reveal(self, state, seat, _public):
        return self.view(state, seat)

    def narrate(self, state, events):
        return [LogEntry("note", note.text, facts={"stones": state["stones"]}) for note in events]

    def recap(self, state, log):
        return [entry.text for entry in log]

    def resample(self, state, seat, rng):
        return state

    def outcome(self, state):
        status = "lost" if state.get("called_off") else "won"
        return None if state["stones"] else Outcome(status, rounds=1)

    def save(self, state):
        return json.dumps(state).encode()

    def load(self, saved):
        return json.loads(saved)


NO_CARDS = CardRules(Options, (), face=repr)
COUNTDOWN = Title(
    id="countdown",
    name="Countdown",
    blurb="Take the stones.",
    art="modern-city",
    folder="countdown",
    content="countdown",
    seats=range(2, 4),
    options=Options,
    cards=NO_CARDS,
    rules=Countdown,
)
