"""A rating for each action. Chance is averaged and never tried, so a guess's luck can't count."""

from functools import cached_property

from msgspec.structs import replace

from app.engine.duel import moves, odds, offers, tricks
from app.engine.duel.aims import Aim
from app.engine.duel.analysis import worth
from app.engine.duel.analysis.outlook import BOLDNESS, Outlook
from app.engine.duel.analysis.worth import Worths
from app.engine.duel.cards import deeds as d
from app.engine.duel.cards.tricks import Escape, Spite
from app.engine.duel.catalog import Catalog
from app.engine.duel.fighters import match_up
from app.engine.duel.hands import at_hand
from app.engine.duel.run import Run
from app.engine.duel.state import Combat, Draw, Piece, State, rival_of
from app.engine.game import Action, Seat
from app.engine.kit.state import without

FUSS = 0.01
"""Taken from each card play, so that a passive isn't played for nothing."""


class Rater:
    """Its ratings compare only within one decision."""

    def __init__(self, catalog: Catalog, worths: Worths, state: State, seat: Seat) -> None:
        self._catalog, self._worths, self._state, self._seat = catalog, worths, state, seat
        self._grid = state.grid()

    def rate(self, action: Action) -> float:
        state, card = self._state, action.card or ""
        verb, aim = offers.parse(action)
        if state.draw:
            kept = {"keep": (card,), "keep_both": state.draw.cards}.get(verb)
            return self._keeping(state.draw, kept) if kept else 0.0
        if state.combat:
            return self._in_combat(state.combat, card)
        match verb:
            case "equip":
                return self._worths.of[card]
            case "discard":
                return -self._worths.of[card]
            case "step":
                return self._now.after_move(self._grid[aim[0]], aim[1], cost=1)
            case "attack":
                return self._attacking(state, aim, is_ranged=False)
            case "play":
                return self._playing(action, card, aim) - FUSS
            case "end":
                return self._outlook(replace(state, points=0, combats=0)).value()
        return 0.0

    @cached_property
    def _now(self) -> Outlook:
        return self._outlook(self._state)

    def _outlook(self, state: State) -> Outlook:
        return Outlook(self._catalog, self._worths, state, self._seat)

    def _held(self, card: str) -> float:
        """Return what is given up by playing the card."""
        is_spent = self._catalog.deck_of[card] == "immediate"
        return worth.HELD * self._worths.of[card] if is_spent else 0.0

    def _keeping(self, draw: Draw, kept: tuple[str, ...]) -> float:
        side, worths = self._state.sides[self._seat], self._worths
        limit = self._catalog.perks(side.equipped).hand_limit
        gain = worths.of_hand(side.hand + kept, limit) - worths.of_hand(side.hand, limit)
        return gain - sum(worths.of[card] for card in without(draw.cards, *kept)) + FUSS

    def _playing(self, action: Action, card: str, aim: Aim) -> float:
        state = self._state
        match deed := self._catalog.deeds[card]:
            case d.Leap():
                value = self._now.after_move(self._grid[aim[0]], aim[1], deed.cost)
            case d.Blast():
                paid = replace(state, points=state.points - deed.cost)
                value = self._attacking(paid, aim, is_ranged=True)
            case d.Steal():
                value = self._now.value() + 2 * worth.HELD * self._worths.average
            case d.Shower():
                value = self._now.value() + worth.ARTIFACT * deed.count / 10
            case _:
                run = Run.on_copy(self._catalog, state, moves.take, self._seat, action)
                return self._outlook(run.state).value()
        return value - self._held(card)

    def _attacking(self, state: State, aim: Aim, *, is_ranged: bool) -> float:
        attacker, defender = (self._grid[space] for space in aim)
        win, tie, loss = self._now.chances(match_up(self._catalog, state, attacker, defender))
        fought = replace(state, combats=state.combats - 1)
        standoff = self._outlook(fought).value()
        defeat = standoff if is_ranged else self._after_fall(fought, attacker)
        return win * self._after_fall(fought, defender) + tie * standoff + loss * defeat + BOLDNESS

    def _after_fall(self, state: State, piece: Piece) -> float:
        run = Run.on_copy(self._catalog, state, lambda run: run.fell([piece], "combat"))
        return self._outlook(run.state).value()

    def _in_combat(self, combat: Combat, card: str, *, may_follow_up: bool = True) -> float:
        """Rate playing a trick, or none, by the kaijus that stand to fall."""
        seat, (prize, stake) = self._seat, self._stakes(combat)
        if not card:
            return 0.0 if combat.leader is None else prize if combat.leader == seat else -stake
        match trick := self._catalog.tricks[card]:
            case Escape():
                return -self._held(card) - FUSS
            case Spite():
                own, rival = (combat.fighter(each).piece for each in (seat, rival_of(seat)))
                trade = worth.at_stake(self._state, rival) - worth.at_stake(self._state, own)
                return trade - self._held(card) - FUSS
        changed, dice = tricks.change(combat, seat, card, trick)
        win, _, loss = odds.of_change(combat, seat, changed, dice).shares
        value = win * prize - loss * stake
        if may_follow_up and not dice and not win:
            after = combat.having(changed)
            rest = without(at_hand(self._catalog, self._state.sides[seat]), card)
            for other in tricks.playable(self._catalog, self._state, after, seat).keys() & rest:
                value = max(value, self._in_combat(after, other, may_follow_up=False))
        return value - self._held(card) - FUSS

    def _stakes(self, combat: Combat) -> tuple[float, ...]:
        """Return what a win would gain, and what a loss would cost."""
        pieces = (combat.fighter(seat).piece for seat in (rival_of(self._seat), self._seat))
        safe = combat.attacker.piece if combat.is_ranged else None
        return tuple(
            0.0 if piece is safe else worth.at_stake(self._state, piece) for piece in pieces
        )
