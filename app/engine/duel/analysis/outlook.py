"""How a position looks to one seat. Of the rival's hand it reads only the backs."""

from typing import NamedTuple

from msgspec.structs import replace

from app.engine.duel import odds
from app.engine.duel.analysis import worth
from app.engine.duel.analysis.worth import Worths
from app.engine.duel.arena import DISTANCE, RING, RINGS, Space
from app.engine.duel.catalog import Catalog
from app.engine.duel.fighters import match_up
from app.engine.duel.hands import at_hand
from app.engine.duel.state import Combat, Piece, State, rival_of
from app.engine.duel.turns import LAST_CHANCE
from app.engine.game import Seat

BOLDNESS = 0.2
"""Added to each attack, so that an even fight is taken rather than waited out."""
LATER = 0.9
"""What is left of a gain for each move that it is away."""
CAUTION = 0.7
"""The weight of the rival's best attack in the next turn."""
DRIFT = 0.02
"""The pull of each space towards prey or artifacts that are out of reach in this turn."""
TRICK_DAMAGE = 2
"""What a trick in hand is taken to add. A card back that may be one adds half of it."""
EDGE_RISK = (1.0, 1.0, 1.0, 0.5, 0.5, 0.15, 0.15)
"""The share of a kaiju on the edge that is as good as lost, by the countdown."""


class Spot(NamedTuple):
    """What one kaiju can gain and lose where it stands."""

    attack: float
    loot: float
    threat: float
    footing: float


class Outlook:
    def __init__(self, catalog: Catalog, worths: Worths, state: State, seat: Seat) -> None:
        self._catalog, self._worths, self._state, self._seat = catalog, worths, state, seat
        self._team, self._rivals = state.team(seat), state.team(rival_of(seat))
        own, rival = state.sides[seat], state.sides[rival_of(seat)]
        self._rival_reach = catalog.perks(rival.equipped).movement_points + 1
        tricks = sum(card in catalog.tricks for card in at_hand(catalog, own))
        may_have_trick = bool(catalog.among(rival.hand, "immediate"))
        self._card_lead = TRICK_DAMAGE * min(tricks, 2) - TRICK_DAMAGE // 2 * may_have_trick
        self._holdings = self._count_holdings()
        self._spots: dict[tuple[Piece, int], Spot] = {}
        self._gains: dict[tuple[object, ...], float] = {}

    def value(self) -> float:
        state = self._state
        return self._value(self._team, state.points if state.active == self._seat else 0)

    def after_move(self, piece: Piece, to: Space, cost: int) -> float:
        """Rate a plain move without making it, which is many times faster."""
        team = [replace(piece, space=to) if each is piece else each for each in self._team]
        loot = worth.ARTIFACT * len(self._state.stacks.get(to, ()))
        return loot + self._value(team, self._state.points - cost)

    def chances(self, combat: Combat) -> tuple[float, float, float]:
        """Return the attacker's chances to win, tie and lose, allowing for cards."""
        lead = self._card_lead if combat.attacker.piece.seat == self._seat else -self._card_lead
        return odds.of_attack(combat, lead).shares

    def spot(self, piece: Piece, points: int) -> Spot:
        if (piece, points) not in self._spots:
            self._spots[piece, points] = self._survey(piece, points)
        return self._spots[piece, points]

    def _value(self, team: list[Piece], points: int) -> float:
        state = self._state
        if state.ending:
            return self._verdict(state.winner)
        if state.crumbled == RINGS - 1 and state.countdown <= LAST_CHANCE:
            lead = sum(p.dice for p in team) - sum(p.dice for p in self._rivals)
            stronger = self._seat if lead > 0 else rival_of(self._seat)
            return self._verdict(stronger if lead else None)
        attacks, loots, threats, footings = zip(*[self.spot(p, points) for p in team], strict=True)
        attack = max(attacks) if state.combats and state.active == self._seat else 0
        return float(self._holdings + attack + max(loots) - CAUTION * max(threats) + sum(footings))

    def _verdict(self, winner: Seat | None) -> float:
        if winner is None:
            return 0.0
        margin = worth.LAST_KAIJU + abs(self._holdings)
        return margin if winner == self._seat else -margin

    def _count_holdings(self) -> float:
        state, of = self._state, self._worths.of
        own, rival = state.sides[self._seat], state.sides[rival_of(self._seat)]
        kaijus = sum(map(worth.of_kaiju, self._team)) - sum(map(worth.of_kaiju, self._rivals))
        equipped = sum(of[card] for card in own.equipped) - sum(of[card] for card in rival.equipped)
        held = sum(of[card] for card in own.hand) - self._worths.average * len(rival.hand)
        owed = [claim.seat for claim in state.claims] + ([state.draw.seat] if state.draw else [])
        draws = sum(1 if seat == self._seat else -1 for seat in owed)
        return kaijus + equipped + worth.HELD * held + worth.ARTIFACT * draws

    def _survey(self, piece: Piece, points: int) -> Spot:
        state, away = self._state, DISTANCE[piece.space]
        attack = loot = threat = pull = 0.0
        for rival in self._rivals:
            distance, gain = away[rival.space], self._gain(piece, rival) + BOLDNESS
            if distance <= points + 1 and not piece.is_snared:
                attack = max(attack, gain * LATER**distance)
            if distance <= self._rival_reach and not rival.is_snared:
                threat = max(threat, self._gain(rival, piece))
            pull = max(pull, gain * (2 * RINGS - distance))
        for space, stack in state.stacks.items():
            if distance := away[space]:
                gain = worth.ARTIFACT * len(stack)
                if distance <= points and not piece.is_snared:
                    loot = max(loot, gain * LATER**distance / 2)
                pull = max(pull, gain * (2 * RINGS - distance))
        is_at_risk = RING[piece.space] == state.crumbled and state.countdown < len(EDGE_RISK)
        risk = EDGE_RISK[state.countdown] * worth.of_kaiju(piece) if is_at_risk else 0
        return Spot(attack, loot, threat, DRIFT * pull - risk)

    def _gain(self, attacker: Piece, defender: Piece) -> float:
        """Rate an attack for the attacker. Kaijus of one size on one ring are taken to be alike."""
        key = (
            *(attacker.seat, attacker.dice, attacker.boosts, RING[attacker.space]),
            *(defender.dice, RING[defender.space]),
        )
        if key not in self._gains:
            win, _, loss = self.chances(match_up(self._catalog, self._state, attacker, defender))
            prize, stake = (worth.at_stake(self._state, each) for each in (defender, attacker))
            self._gains[key] = win * prize - loss * stake
        return self._gains[key]
