"""Rating a monster's turn: what a move wins, where it leaves the monster, and what it sets up."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from app.engine.clash import frames as f
from app.engine.clash import plays
from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.forecast import Forecast, Forecaster
from app.engine.clash.analysis.ground import Ground
from app.engine.clash.analysis.outlook import Outlook
from app.engine.clash.analysis.profiles import Profile
from app.engine.clash.analysis.survey import Survey
from app.engine.clash.analysis.throws import Throws
from app.engine.clash.cards.operations import Attack
from app.engine.game import Action, Kind


class Move(NamedTuple):
    aim: f.Frame | None
    steps: Profile
    after: Forecast
    spent: str | None
    """The card that leaves the hand."""
    tempo: float
    """How much of the outlook counts after it."""


class Turn:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.throws, self.ground = survey, Throws(survey), Ground(survey)
        self.forecaster, self.outlook = (
            Forecaster(survey, self.throws),
            Outlook(survey, self.throws),
        )
        self._placing = self.ground.worth(self.forecaster.as_it_is().spaces)

    def rating(self, move: Move) -> float:
        survey, prices, after = self.survey, self.survey.prices, move.after
        outlook = self.outlook.worth(after, move.spent)
        # The more there is still to play, the less likely the monsters are to stay as they are.
        placing = (self.ground.worth(after.spaces) - self._placing) / (1 + w.UNSETTLED * outlook)
        return (
            after.points
            + prices.energy(after.energy)
            + prices.charge * after.charge
            + sum(map(prices.enhancement, after.enhancements))
            + placing
            + move.tempo * outlook
            - (survey.holding[move.spent] if move.spent else 0)
        )

    def moves(self, actions: Sequence[Action]) -> Iterator[Move]:
        """Forecast the actions of a turn. A discard action is estimated once for all the cards."""
        ways: dict[str, dict[str, Move]] = {}
        for action in actions:
            if action.kind is Kind.PASS:
                yield Move(None, Profile(), self.forecaster.as_it_is(), None, w.AFTER_A_PASS)
                continue
            source = action.taps[0]
            if source not in ways:
                ways[source] = self._ways(action)
            card = action.card or str(action.value)
            head = f"play:{card}" if action.card else f"{source}:{card}"
            aim, steps, after, _, tempo = ways[source][action.id.partition(head)[2][1:]]
            yield Move(aim, steps, after, card, tempo)

    def answer(self, aim: f.Frame | None) -> Move:
        """Forecast a move, an attack, a throw or a push that is chosen in the middle of a card."""
        survey, after = self.survey, self.forecaster.as_it_is()
        is_own_attack = survey.state.turn == survey.seat and not isinstance(aim, f.Walk | f.Push)
        card = survey.state.playing if is_own_attack else None
        steps = survey.stats.effects[card] if card else Profile()
        if isinstance(aim, f.Attack):  # It may be a card's second attack, or a discard action's.
            attack = Attack(
                op="attack", value=aim.value, range=int(aim.is_ranged), trophies=aim.trophies
            )
            steps = replace(steps, attack=attack)
        self.forecaster.aim(after, aim, steps, card)
        return Move(aim, steps, after, None, w.NEXT_TURN)

    def _ways(self, action: Action) -> dict[str, Move]:
        """Forecast every aim of the action's card or discard action, by its key."""
        survey, card, tempo = self.survey, action.card, w.NEXT_TURN
        if card:
            steps = survey.stats.effects[card]
            aims = plays.card_aims(survey, survey.seat, survey.catalog.cards[card])
            tempo = w.AT_ONCE if survey.catalog.cards[card].momentum else tempo
        else:
            slot = int(action.taps[0].removeprefix("discard_action:"))
            steps = survey.stats.discard_actions[survey.me.id][slot]
            aims = plays.discard_aims(survey, survey.seat, slot)
        now, unaimed, ways = self.forecaster.as_it_is(), self.forecaster.unaimed(steps, card), {}
        for aim in aims:
            self.forecaster.aim(after := copy(unaimed), aim.then, steps, card)
            # A move that changes nothing is only a dearer way to pass.
            share = w.AFTER_A_PASS if after == now else tempo
            ways[aim.key] = Move(aim.then, steps, after, card, share)
        return ways
