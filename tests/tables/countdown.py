"""A tiny game, to show that tables need nothing but the Game protocol.

Any seat may take a stone. The table wins when the pile is gone.
"""

import json

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field

from app.engine.game import Action, IllegalMoveError, Kind, LogEntry, Outcome, Title


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stones: int = Field(default=100, ge=1)


class View(Struct):
    stones: int
    word: str


class Countdown:
    def __init__(self, cards):
        self.word = cards["word"]

    def setup(self, names, options, seed):
        return {"names": list(names), "stones": options["stones"]}, ["The pile is built."]

    def waiting_for(self, state):
        return range(len(state["names"]) if state["stones"] else 0)

    def actions(self, state, seat):
        ids = ["take", f"take-stone-{state['stones']}"] if state["stones"] else []
        return [Action(action_id, Kind.PLAY, "Take a stone") for action_id in ids]

    def apply(self, state, seat, action_id):
        if action_id == "break-the-rules":
            raise ZeroDivisionError("a bug")
        if action_id == "break-the-view":
            return {**state, "stones": -1}, []
        if action_id not in [action.id for action in self.actions(state, seat)]:
            raise IllegalMoveError("That stone is gone.")
        return {**state, "stones": state["stones"] - 1}, [f"{state['names'][seat]} takes one."]

    def view(self, state, seat):
        if state["stones"] < 0:
            raise ValueError("a bug")
        return View(state["stones"], self.word)

    def narrate(self, state, events):
        return [LogEntry("note", text, facts={"stones": state["stones"]}) for text in events]

    def outcome(self, state):
        return None if state["stones"] else Outcome("won", rounds=1)

    def save(self, state):
        return json.dumps(state).encode()

    def load(self, saved):
        return json.loads(saved)


COUNTDOWN = Title("countdown", "Countdown", range(2, 4), Options, ("word",), Countdown, Countdown)
