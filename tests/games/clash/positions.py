"""Set positions of City Clash, in the small set or, with `game=GAME`, in the shipped one.

Cards are listed with spaces between, and in the small set a digit is the monster's own card of that
dominance. A move is an action's id without its clock, such as `play:attack-3:damage:seat1`.

       a1 a2 a3 a4
      b1 b2 b3 b4 b5
     c1 c2 c3 c4 c5 c6
    d1 d2 d3 d4 d5 d6 d7
     e1 e2 e3 e4 e5 e6
      f1 f2 f3 f4 f5
       g1 g2 g3 g4
"""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from app.cardsets.files import shipped_cards
from app.engine.clash.game import CLASH
from app.engine.clash.state import Monster, Vehicle
from support.rivals import RivalsPosition
from tests.games.clash.small_set import SMALL_SET

NAMES = ("Ada", "Bo", "Cy", "Di")
ANN, BOB, CAT, DAN = range(4)
EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(6)
SHIPPED = shipped_cards(CLASH)
GAME = CLASH.with_cards(SHIPPED)
SMALL_GAME = CLASH.with_cards(SMALL_SET)
PILES = ("hand", "deck", "discards", "enhancements", "trophies")


class Position(RivalsPosition):
    def __init__(self, game, state):
        self.game, self.state = game, state
        self.events, self.log = [], []

    def __getitem__(self, seat):
        return self.state.monsters[seat]

    def do(self, *moves, seat=None):
        """Take each move for whoever is asked. `events` are then those of all these moves."""
        self.events = []
        for move in moves:
            mover = self.asked if seat is None else seat
            self.state, events = self.game.apply(self.state, mover, self.id_of(move))
            self.events += events
            self.log += self.game.narrate(self.state, events)
        return self

    def end_round(self):
        """Have all pass and keep their cards, up to the next question or the next round."""
        moves, round_ = [], self.state.round
        while self.state.round == round_ and (idle := self.moves & {"pass", "keep"}):
            moves += self.do(*idle).events
        self.events = moves
        return self

    def id_of(self, move):
        return f"{self.state.stamp}:{move}"

    @property
    def asked(self):
        return next(iter(self.game.waiting_for(self.state)), None)

    @property
    def vehicles(self):
        return {vehicle.id: vehicle.space for vehicle in self.state.vehicles}

    @property
    def energies(self):
        return [monster.energy for monster in self.state.monsters]

    @property
    def words(self):
        return [entry.text for entry in self.log]


def monster(space, hand=None, **fields):
    """`fields` are of `Monster`. It has 5 energy and, unless told, one card and all its deck."""
    return {"space": space, "energy": 5, **({} if hand is None else {"hand": hand}), **fields}


def position(*monsters, buildings="", vehicles="", game=SMALL_GAME, **fields):
    """Seat 0 is the king, and about to act in round 1 of a city that holds only what is listed.

    Write `buildings="d4:tower d5:small"` and `vehicles="tank:d2 train:d1:0"`, with any facing last.
    The vehicles' events are in play, in that order. `fields` are of `State`.
    """
    placed = _vehicles(vehicles)
    kinds = [*dict.fromkeys([*(vehicle.kind for vehicle in placed), "generator", "train"])][:2]
    by_vehicle = {event.terms.vehicle: event.id for event in game.catalog.events.values()}
    taken = [each.get("id") for each in monsters]
    ids = [own or mat for own, mat in zip(taken, game.catalog.mats, strict=False)]
    assert len(set(ids)) == len(ids), "Two seats have the same monster."
    start = {
        "phase": "action",
        "round": 1,
        "undecided": (),
        "king": 0,
        "monsters": tuple(
            _monster(game.catalog, NAMES[seat], each | {"id": ids[seat]})
            for seat, each in enumerate(monsters)
        ),
        "buildings": dict(each.split(":") for each in buildings.split()),
        "vehicles": placed,
        "events": tuple(by_vehicle[kind] for kind in kinds),
    }
    return Position(game, replace(_dealt(game, len(monsters)).copy(), **start | fields))


@cache
def _dealt(game, players):
    return game.setup(NAMES[:players], {}, "seed")[0]


def _monster(catalog, player, fields):
    own, deck = fields["id"], catalog.decks[fields["id"]]
    piles = {
        pile: tuple(f"{own}-{card}" if card.isdigit() else card for card in fields[pile].split())
        for pile in PILES
        if pile in fields
    }
    piles["hand"] = tuple(sorted(piles.get("hand", deck[-1:])))
    out = Counter(card for cards in piles.values() for card in cards)
    piles.setdefault("deck", tuple((Counter(deck) - out).elements()))
    return Monster(player=player, **fields | piles)


def _vehicles(listed):
    vehicles = []
    for kind, space, *facing in (each.split(":") for each in listed.split()):
        number = 1 + sum(other.kind == kind for other in vehicles)
        vehicles.append(Vehicle(f"{kind}-{number}", kind, space, *map(int, facing)))
    return tuple(vehicles)
