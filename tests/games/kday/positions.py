"""Set positions of K-Day, played with loaded dice.

Every number that is ours to tune is fixed here, so that tuning breaks no test of a rule.
A city has 4 buildings and no army unless a test says otherwise. The dice are:

    face          1       2      3       4           5           6
    city          locked  miss   light   heavy       army        wild
    battle        locked  dodge  dodge   attack      attack      wild
    regeneration  miss    miss   dodge   regenerate  regenerate  wild
    foe           miss    miss   dodge   attack      attack      its special attack, or attack
    air strike    miss    miss   miss    strike      strike      strike
"""

from copy import deepcopy
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from app.cardsets.files import shipped_cards
from app.engine.chance import Chance
from app.engine.game import IllegalMoveError
from app.engine.kday.game import KDAY, PACIFIC
from app.engine.kday.state import Condition, Post

SHIPPED = {title.id: shipped_cards(title) for title in (KDAY, PACIFIC)}
SHIPPED_GAMES = {title.id: title.with_cards(SHIPPED[title.id]) for title in (KDAY, PACIFIC)}
PRINTED_POINTS = {"nagasaki": 30, "matsuyama": 30, "kobe": 10, "nagoya": 10, "tokyo": 60}
BONUS = 25


def _with_our_numbers_fixed(title):
    cards = deepcopy(SHIPPED[title.id])
    cards["sheets"][0].update(
        battle_die=["locked", "dodge", "dodge", "attack", "attack", "wild"],
        regeneration_die=["miss", "miss", "dodge", "regenerate", "regenerate", "wild"],
        strike_from=4,
        ray=[2, 2, 2, 3, 3, 3],
        tail_sweep=[1, 1, 1, 2, 2, 2],
    )
    for city in cards["cities"]:
        city.update(buildings=4, army=0)
        if title is PACIFIC or city["id"] not in PRINTED_POINTS:
            city["points"] = 20
    for foe in (*cards.get("guardians", ()), *cards.get("hunters", ())):
        special = next((face for face in ("double", "pierce") if face in foe["die"]), "attack")
        foe["die"] = ["miss", "miss", "dodge", "attack", "attack", special]
    for hunter in cards.get("hunters", ()):
        hunter.update(health=4, last_health=3, points=30)
    for wall in cards.get("walls", ()):
        wall.update(strength=3, points=10)
    for mission in cards.get("missions", ()):
        mission["terms"]["bonus"] = BONUS
    return cards


FIXED = {title.id: _with_our_numbers_fixed(title) for title in (KDAY, PACIFIC)}
JAPAN_GAME = KDAY.with_cards(FIXED[KDAY.id])
PACIFIC_GAME = PACIFIC.with_cards(FIXED[PACIFIC.id])


def tampered(title, part, **changes):
    """Return a game in which some cards of one part differ: `nagoya={"army": 2}`."""
    cards = deepcopy(FIXED[title.id])
    for card in cards[part]:
        card.update(changes.get(card["id"].replace("-", "_"), {}))
    return title.with_cards(cards)


def loaded(dice="", picks=(), pools=None):
    """Make chance roll `dice` and pick `picks`. Further picks take the first thing on offer."""
    dice, picks = [int(pips) for pips in dice.replace(" ", "")], list(picks)

    def roll(_):
        assert dice, "It rolled more dice than the test loaded."
        return dice.pop(0)

    def pick(_, items):
        if pools is not None:
            pools.append(list(items))
        chosen = picks.pop(0) if picks else items[0]
        assert chosen in items
        return chosen

    return patch.multiple(Chance, roll=roll, pick=pick), dice


class Position:
    """A game in progress. A move is an action's id without its clock, such as `move:kobe`."""

    def __init__(self, game, state):
        self.game, self.state = game, state
        self.events, self.log = [], []
        self.pools = []
        """What each of the last move's random picks was made from."""

    def do(self, move, dice="", picks=()):
        """Take a move, which must roll exactly `dice`."""
        self.pools = []
        chance, unrolled = loaded(dice, picks, self.pools)
        with chance:
            self.state, self.events = self.game.apply(self.state, 0, self.id_of(move))
        assert not unrolled, "It rolled fewer dice than the test loaded."
        self.log += self.game.narrate(self.state, self.events)
        return self

    def attack(self, dice, target=None, wilds=""):
        """Attack, and stop at the first roll."""
        return self.do(f"attack:{target or self.state.space}", dice).settle(wilds)

    def raze(self, *targets):
        """Destroy each city or wall, as if the kaiju had walked there and had time to spare."""
        for target in targets:
            wall = self.game.catalog.walls.get(target)
            self.set(space=wall.beyond if wall else target, action_points=4)
            self.attack("444444", target)
        return self

    def turn(self, mine="11111", theirs="11111", picks=()):
        """Fight one battle turn without a re-roll. Unless told otherwise, both sides miss."""
        [move] = self.moves & {"engage", "fight", "lose_day"}
        self.do(move, mine)
        return self.settle(dice=theirs, picks=picks)

    def settle(self, wilds="", dice="", picks=()):
        return self.do(f"settle:{wilds}" if wilds else "settle", dice, picks)

    def set(self, **fields):
        """Change the state. A dict is merged into the one that is there."""
        for name, value in fields.items():
            merged = getattr(self.state, name) | value if isinstance(value, dict) else value
            self.state = replace(self.state, **{name: merged})
        return self

    def id_of(self, move):
        return f"t{self.state.clock}:{move}"

    def preview(self, move):
        return self.game.preview(self.state, 0, self.id_of(move))

    def refusal(self, move):
        with pytest.raises(IllegalMoveError) as refused:
            self.game.apply(self.state, 0, self.id_of(move))
        return str(refused.value)

    def told(self, kind):
        """Return the last move's events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def view(self):
        return self.game.view(self.state, 0)

    @property
    def moves(self):
        return {action.id.split(":", 1)[1] for action in self.game.actions(self.state, 0)}

    @property
    def costs(self):
        return {route.path[-1]: route.cost for route in self.view.routes}

    @property
    def stops(self):
        """Where each hunter stands, as the rulebook writes it: `B-4`."""
        return {foe.id: f"{foe.track[-1].upper()}-{foe.stop}" for foe in self.view.foes}

    def left_of(self, target):
        """Return the buildings and the army units."""
        view = self.view
        return next((t.buildings, t.army) for t in (*view.cities, *view.walls) if t.id == target)

    def foe(self, foe=None):
        return next(each for each in self.view.foes if foe in (None, each.id))


def japan(space="kobe", guardian=None, *, game=JAPAN_GAME, **fields):
    """`guardian` is a pair of its id and its city. Without one, the map is empty."""
    state, _ = game.setup(["Ada"], {}, "seed")
    posts = (Post(guardian[0], (guardian[1],)),) if guardian else ()
    return Position(game, state).set(space=space, posts=posts, **fields)


def facing(guardian="skyrazor", space="kobe", **fields):
    """The kaiju has just walked into a guardian's city."""
    return japan(space, (guardian, space), **fields)


def pacific(space="the-breach", hunters=None, *, kaiju="bilespit", game=PACIFIC_GAME, **fields):
    """`hunters` gives each one's stop, as in `{"anvil": "B-4"}`."""
    state, _ = game.setup(["Ada"], {"mission": False}, "seed")
    posts = []
    for hunter, place in (hunters or {}).items():
        track, stop = f"track-{place[0].lower()}", int(place[-1]) - 1
        posts.append(Post(hunter, game.catalog.tracks[track].stops[stop].spaces, track, stop))
    position = Position(game, state).set(posts=()).do(f"choose:{kaiju}")
    return position.set(space=space, posts=tuple(posts), **fields)


def returned(health=3):
    """The condition of a foe that has been driven off once."""
    return Condition(health, defeats=1)


ELIMINATED = Condition(0, defeats=2)
