"""The game's opinions, for bots, hints and the simulator."""

from collections.abc import Iterator, Sequence

from app.engine.game import MOMENT, Action, Analyst, Event, Mark, Seat, Trials
from app.engine.kday import events as e
from app.engine.kday import moves
from app.engine.kday.analysis.advice import advise
from app.engine.kday.analysis.worth import health_worth
from app.engine.kday.catalog import Catalog
from app.engine.kday.state import State

REASONS: dict[moves.Verb, str] = {
    "choose": "Each of them can win, so take the skill that you like.",
    "regenerate": "Your health is low enough to be worth a day.",
    "reroll": "Of all that you could keep, this does best on average.",
    "settle": "No other use of these dice does better on average.",
    "ray": "You are unlikely to get more out of it later.",
    "tail_sweep": "The damage is worth a point of health.",
    "engage": "There is no way round it.",
    "fight": "The points are worth the risk.",
    "lose_day": "The points are worth the day.",
    "give_in": "No turn and no special attack is left.",
    "retreat": "Fighting on risks more than it can win.",
    "claim": "You have the points. Play on only if you want a higher score.",
    "pass": "Nothing more is worth doing today.",
}


class KDayAnalyst(Analyst[Catalog, State]):
    def value(self, state: State, seat: Seat) -> float:
        return state.points + health_worth(self.catalog, state, state.health)

    def ratings(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        return [advice.rating for advice in advise(self.catalog, state, actions)]

    def prospects(self, state: State, seat: Seat) -> float:
        return state.action_points

    def reason(self, state: State, action: Action, trials: Trials, rivals: Sequence[Trials]) -> str:
        if (verb := moves.verb_of(action)) in REASONS:
            return REASONS[verb]
        catalog, actions = self.catalog, moves.actions(self.catalog, state)
        aim = advise(catalog, state, actions)[actions.index(action)].aim
        if aim is None:
            return "No target is left in reach, so this is as safe as anything."
        if verb == "move" and aim == state.space and state.army_at(aim):
            return f"The army in {catalog.names[aim]} fires at night, so step out and come back."
        if catalog.heals(aim):
            return f"You need health, and can regenerate at {catalog.names[aim]}."
        deed = "Battling" if aim in catalog.foes else "Destroying"
        return f"{deed} {catalog.names[aim]} is the best start on your remaining points."

    def dealt(self, state: State, seat: Seat) -> Iterator[Mark]:
        if state.objective:
            yield "mission" if self.catalog.is_pacific else "event", state.objective
        for post in state.posts:
            yield self._foe(post.foe)

    def marks(self, events: Sequence[Event], seat: Seat) -> Iterator[Mark]:
        for event in events:
            match event:
                case e.KaijuChosen():
                    yield "kaiju", event.kaiju
                case e.Emerged():
                    yield self._foe(event.foe)
                case e.Destroyed():
                    yield "city" if event.target in self.catalog.cities else "wall", event.target
                case e.Ended():
                    yield MOMENT, event.ending.replace("_", " ")
                case e.DayLost():
                    yield MOMENT, "a day lost"
                case e.Retreated():
                    yield MOMENT, "a retreat"
                case e.ObjectiveMet():
                    yield MOMENT, "objective met"

    def _foe(self, foe: str) -> Mark:
        return "hunter" if self.catalog.is_pacific else "guardian", foe
