"""What a move is certain to do and what it puts at risk, or for a re-roll its odds."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from app.engine.game import Action, Branch, Event, Preview
from app.engine.kday import events as e
from app.engine.kday import moves
from app.engine.kday.catalog import Catalog
from app.engine.kday.cities import army_at_nightfall
from app.engine.kday.dice import decode_dice
from app.engine.kday.futures import Future, futures
from app.engine.kday.odds import odds
from app.engine.kday.run import Run
from app.engine.kday.state import Ending, State
from app.engine.kit.dry_run import DryRun
from app.engine.words import counted

LOSSES: tuple[Ending, ...] = ("slain", "out_of_days", "last_battle")
TOLLS: tuple[e.Cause, ...] = ("volley", "barrage", "trap", "battle_toll")


def preview(dry: DryRun[Catalog, State, Run, Action]) -> Preview:
    catalog, state, action = dry.catalog, dry.before, dry.move
    if state.roll and moves.verb_of(action) == "reroll":
        chances = odds(catalog, state, state.roll, decode_dice(action.value))
        branches = (Branch(goal, Preview(), (ways, out_of)) for goal, ways, out_of in chances)
        return Preview(branches=tuple(branches))

    ahead = futures(catalog, state, action)
    _, events, after = ahead[0]
    rest = events[len(dry.certain) :]
    later = [x for x in rest if not x.by_chance and all(x in each.events for each in ahead)]
    warnings = [f"You {risk}." for risk, likelihood in _tolls(catalog, ahead) if likelihood < 1]
    warnings += _defeat("This", ahead, LOSSES)
    if moves.verb_of(action) == "move" and not after.ending and not after.battle:
        warnings += _risks_ahead(catalog, after)
    regardless = Branch("Whatever is rolled", Preview(dry.told(later)))
    return Preview(
        entries=dry.told(dry.certain),
        warnings=tuple(warnings),
        then=_chance_in(catalog, rest[0]) if rest else "",
        branches=(regardless,) if later else (),
    )


def _chance_in(catalog: Catalog, event: Event) -> str:
    match event:
        case e.Rolled():
            return f"Roll {event.fresh} dice."
        case e.FoeRolled():
            return f"{catalog.names[event.foe]} rolls its dice."
        case e.AirStrike():
            return "The air strike is rolled."
        case e.SpecialUsed():
            damage = catalog.sheet.ray if event.special == "ray" else catalog.sheet.tail_sweep
            return f"Roll for {min(damage)} to {max(damage)} damage."
    return "The hunters roll to move." if catalog.is_pacific else "The guardian rolls to move."


def _risks_ahead(catalog: Catalog, there: State) -> Iterator[str]:
    """Look on to the battle that awaits the kaiju, or else to a night spent there."""
    *_, battle_or_night = moves.actions(catalog, there)
    ahead = futures(catalog, there, battle_or_night)
    if post := there.post_at(there.space):
        toll = there.health - ahead[0].state.health
        extra = f" It costs {toll} health at the outset." if toll else ""
        yield f"{catalog.names[post.foe]} is there, and you will have to battle it.{extra}"
        yield from _defeat("That", ahead, ("slain",))
        return
    costs = [f"you {risk}" for risk, _ in _tolls(catalog, ahead)]
    if army := army_at_nightfall(there):
        costs.insert(0, f"{counted(army, 'army unit')} will cost you {army} health")
    if costs:
        yield f"End the day there, and {', and '.join(costs)}."
        yield from _defeat("That", ahead, ("slain",))


def _tolls(catalog: Catalog, ahead: list[Future]) -> Iterator[tuple[str, Fraction]]:
    """Word the health that foes and events would take outside of a battle's turns."""
    likelihoods: defaultdict[tuple[int, str], Fraction] = defaultdict(Fraction)
    for future in ahead:
        for event in future.events:
            if isinstance(event, e.Hurt) and event.cause in TOLLS:
                likelihoods[event.amount, event.source] += future.likelihood
    for (amount, source), likelihood in likelihoods.items():
        loss = f"lose {amount} health to {catalog.names[source]}"
        risk = f"will {loss}" if likelihood == 1 else f"may {loss} ({_percent(likelihood)})"
        yield risk, likelihood


def _defeat(subject: str, ahead: list[Future], endings: tuple[Ending, ...]) -> Iterator[str]:
    likelihood = Fraction(sum(each.likelihood for each in ahead if each.state.ending in endings))
    if likelihood == 1:
        yield f"{subject} loses the game."
    elif likelihood:
        yield f"{subject} may lose the game ({_percent(likelihood)})."


def _percent(likelihood: Fraction) -> str:
    percent = 100 * likelihood
    return "under 1%" if percent < 1 else "over 99%" if percent > 99 else f"{round(percent)}%"
