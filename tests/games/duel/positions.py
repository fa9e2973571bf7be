"""Set positions of Relic Rumble, played with loaded dice.

Ada is seat 0 and Bo is seat 1. A team is written as its spaces, with a star on each big kaiju:
`"B3R3* B1R1"`. A move is an action's id without its clock, such as `step:B3R3:B3R4`.
"""

from copy import deepcopy
from unittest.mock import patch

from msgspec.structs import replace

from app.cardsets.files import shipped_cards
from app.engine.chance import Chance
from app.engine.duel.game import DUEL
from app.engine.duel.state import Piece, Side
from app.engine.kit.state import without
from support.rivals import RivalsPosition

NAMES = ("Ada", "Bo")
ADA, BO = 0, 1
SHIPPED = shipped_cards(DUEL)
GAME = DUEL.with_cards(SHIPPED)


def tampered(part, **changes):
    """Return the shipped set with some cards of one part changed: `sheet={"hand_limit": 1}`."""
    cards = deepcopy(SHIPPED)
    for card in cards[part]:
        card.update(changes.get(card["id"].replace("-", "_"), {}))
    return cards


class Position(RivalsPosition):
    def __init__(self, game, state):
        self.game, self.state = game, state
        self.events, self.log = [], []

    def do(self, move, dice="", picks=()):
        """Take a move for whoever is asked. It must roll exactly `dice`.

        Chance picks the cards and artifacts in `picks`, and after them the first on offer.
        """
        dice, picks = [int(pips) for pips in dice.replace(" ", "")], list(picks)

        def roll(_):
            assert dice, "It rolled more dice than the test loaded."
            return dice.pop(0)

        def pick(_, items):
            chosen = picks.pop(0) if picks else items[0]
            assert chosen in items
            return chosen

        with patch.multiple(Chance, roll=roll, pick=pick):
            self.state, self.events = self.game.apply(self.state, self.asked, self.id_of(move))
        assert not dice, "It rolled fewer dice than the test loaded."
        self.log += self.game.narrate(self.state, self.events)
        return self

    def end_turn(self, dice="66", picks=()):
        """End it as if the points had been spent. The dice place the next turn's artifact."""
        return self.set(points=0).do("end", dice, picks)

    def set(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def id_of(self, move):
        return f"t{self.state.clock}:{move}"

    def team(self, seat):
        return {p.space + "*" * (p.dice > 1) for p in self.view.pieces if p.seat == seat}

    def hand(self, seat):
        return [held.card for held in self.seen_by(seat).hand]

    @property
    def asked(self):
        return self.view.asked

    @property
    def stacks(self):
        return {space.name: space.artifacts for space in self.view.spaces if space.artifacts}

    @property
    def totals(self):
        """The attack and the counter, of the combat under way or else of the last one."""
        combat = self.view.combat or self.view.last_combat
        return combat.attacker.total, combat.defender.total


def position(
    ada="B3R3* B1R1", bo="B3R4* B6R6", *, hands=("", ""), equipped=("", ""), game=GAME, **fields
):
    """Ada's action phase has just begun, with no artifact on the board.

    `hands` and `equipped` list each seat's cards, with spaces between. `fields` are of `State`.
    """
    state, _ = game.setup(NAMES, {}, "seed")
    sides = tuple(
        Side(name, tuple(sorted(hand.split())), equipped=tuple(passives.split()))
        for name, hand, passives in zip(NAMES, hands, equipped, strict=True)
    )
    out = [card for side in sides for card in (*side.hand, *side.equipped)]
    start = Position(game, state).set(
        sides=sides,
        decks={deck: without(cards, *out) for deck, cards in state.decks.items()},
        pieces=(*team(ADA, ada), *team(BO, bo)),
        first=ADA,
        active=ADA,
        pouch=(*state.pouch, *(each for stack in state.stacks.values() for each in stack)),
        stacks={},
    )
    return start.set(**fields)


def team(seat, spaces):
    return tuple(
        Piece(f"{'ab'[seat]}-{space[:4]}", seat, *_TYPES[space.endswith("*")], space[:4])
        for space in spaces.split()
    )


_TYPES = {True: ("gravelmaw", 2), False: ("skitterling", 1)}
