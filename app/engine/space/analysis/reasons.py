"""The reason for a hint, in one line, from what the move did when it was tried out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.engine.game import Event, Trials
from app.engine.space import events as e
from app.engine.space.catalog import Catalog
from app.engine.space.narration import Narrator
from app.engine.space.state import State
from app.engine.words import counted, listed

MOST_GAINS = 3
MOST_COSTS = 2
COST = 10
"""Points of this rank and above count against a move."""
WORTH_A_MENTION = 0.25
"""The share of trials in which something must happen."""

# What follows these is not the move's own doing, or comes from a card that was only guessed at.
HORIZON = (e.HumanTurnBegan, e.HumansActed, e.TurnBegan, e.PlotDrawn, e.Twisted)


class Point(NamedTuple):
    """Something that a move does. Its words may hold `{who}`, `{amount}` and `{card}`."""

    rank: int
    words: str
    who: str = ""
    card: str = ""


WIN = Point(0, "wins the game")


def reason(catalog: Catalog, state: State, trials: Trials, rivals: Sequence[Trials]) -> str:
    """Sum up several trials of one move. What differs between them is marked as luck."""
    tallies = [_tally(catalog, state, trial) for trial in trials]
    if all(WIN in tally for tally in tallies):
        return "It wins the game."
    if state.question is not None:
        # An answer lets the rest of a card go on. What any answer would bring is not its merit.
        for index, tally in enumerate(tallies):
            common = tally.copy()
            for rival in rivals:
                common &= _tally(catalog, state, rival[index])
            tally -= common
    gains, costs = _phrases(tallies)
    if gains:
        but = f", but {listed(costs[:MOST_COSTS])}" if costs else ""
        return f"It {listed(gains[:MOST_GAINS])}{but}."
    if costs:
        return f"It {listed(costs[:MOST_COSTS])}, which looks like the best way on."
    return "Nothing else on offer would leave the team better off."


def _phrases(tallies: Sequence[Counter[Point]]) -> tuple[list[str], list[str]]:
    """Return the gains and the costs. Players who get the same thing share one phrase."""
    shared: dict[tuple[Point, str, bool], list[str]] = defaultdict(list)
    for point in sorted({point for tally in tallies for point in tally}):
        seen = [tally[point] for tally in tallies if tally[point]]
        if len(seen) >= WORTH_A_MENTION * len(tallies):
            amount = f"{'about ' * (len(set(seen)) > 1)}{round(sum(seen) / len(seen))}"
            shared[point._replace(who=""), amount, len(seen) == len(tallies)].append(point.who)
    gains, costs = [], []
    for (point, amount, is_sure), names in shared.items():
        phrase = point.words.format(who=listed(names), amount=amount, card=point.card)
        if point.rank < COST:
            gains.append(phrase if is_sure else f"{phrase} (with luck)")
        else:
            costs.append(phrase if is_sure else f"{phrase} (if unlucky)")
    return gains, costs


def _tally(catalog: Catalog, state: State, trial: Sequence[Event]) -> Counter[Point]:
    tally: Counter[Point] = Counter()
    for point, amount in _points(catalog, state, trial):
        tally[point] += amount
    return +tally


def _points(catalog: Catalog, state: State, trial: Sequence[Event]) -> Iterator[tuple[Point, int]]:
    name, cards = Narrator(catalog, state).name, catalog.names
    held = {stack for kaiju in state.kaijus for stack in (kaiju.left, kaiju.right)}
    unknown: set[str] = set()
    sure = True  # Until chance steps in, a flipped back is one that the player has seen.
    for event in trial:
        if isinstance(event, HORIZON):
            if isinstance(event, e.PlotDrawn | e.Twisted):
                yield Point(4, "draws a plot card"), 1
            return
        sure = sure and not event.forks
        if isinstance(event, e.ChampionEntered):
            unknown.add(event.champion)
        if getattr(event, "card", None) in unknown:
            continue
        match event:
            case e.Won():
                yield WIN, 1
            case e.TokenEarned():
                yield Point(1, "earns a token"), 1
            case e.ChampionDestroyed() if event.champion not in unknown:
                passive = catalog.champions[event.champion].passive.removesuffix(".")
                yield Point(1, "destroys {who}, ending “{card}”", cards[event.champion], passive), 1
            case e.BossBeaten():
                yield Point(1, "beats {who}", cards[event.boss]), 1
            case e.BossHealthChanged() if event.change < 0:
                yield Point(1, "takes {amount} health off {who}", cards[event.boss]), -event.change
            case e.BossHealthChanged():
                yield (
                    Point(COST + 2, "gives {who} {amount} health", cards[event.boss]),
                    event.change,
                )
            case e.BossArrived():
                yield Point(COST + 1, "wakes {who}", cards[event.boss]), 1
            case e.ExtraTurnGained():
                yield Point(1, "gains an extra turn"), 1
            case e.PlaysGained():
                yield (
                    Point(
                        1, f"gives {{who}} {counted(event.count, 'extra play')}", name(event.seat)
                    ),
                    1,
                )
            case e.Damaged(target=str(side)):
                yield Point(2, "deals {amount} to {who}", name(side)), event.amount
            case e.Healed(target=int(seat)):
                yield Point(2, "heals {who} by {amount}", name(seat)), event.amount
            case e.Looked():
                yield Point(2, "lets {who} unleash", name(event.seat)), 1
            case e.Unleashed() if sure:
                text = catalog.skills[event.skill].text.removesuffix(".")
                yield Point(2, "readies {who} (“{card}”)", cards[event.skill], text), 1
            case e.EffectBegan():
                effect = Narrator(catalog, state).effect(event, event.starts_later)
                yield Point(3, "brings the effect {who}", f"“{effect}”"), 1
            case e.DialTurned():
                yield (
                    Point(
                        3, "turns {who}'s dial to {card}", name(event.target), str(event.position)
                    ),
                    1,
                )
            case e.AttackChanged(change="skip"):
                yield Point(2, "stops the next attack by {who}", name(event.side)), 1
            case e.AttackChanged():
                yield Point(COST + 2, "doubles the next attack by {who}", name(event.side)), 1
            case e.StunLifted():
                yield Point(2, "ends {who}'s stun", name(event.seat)), 1
            case e.Peeked():
                yield Point(4, "lets {who} order the plot deck", name(event.seat)), 1
            case e.StacksSwapped():
                yield Point(4, "swaps a stack with {who}", name(event.other)), 1
            case e.StacksPassed():
                yield Point(4, "passes the stacks round"), 1
            case e.PlayLost():
                yield Point(COST + 1, "costs {who} a play", name(event.seat)), 1
            case e.SheetSwapped():
                yield Point(4, "gives {who} a new sheet", name(event.seat)), 1
            case e.Lost():
                yield Point(COST, "loses the game"), 1
            case e.MeltedDown():
                yield Point(COST + 1, "melts {who} down", name(event.seat)), 1
            case e.Stunned() if event.card:
                yield Point(COST + 1, "stuns {who}", name(event.seat)), 1
            case e.Damaged(target=int(seat)):
                yield Point(COST + 2, "costs {who} {amount} damage", name(seat)), event.amount
            case e.Healed():
                yield Point(COST + 2, "heals {who} by {amount}", name(event.target)), event.amount
            case e.StackReplaced() if event.old in held:
                yield Point(COST + 3, "trades in {who}", cards[event.old]), 1
