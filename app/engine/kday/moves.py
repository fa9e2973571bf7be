"""What the player may do, and doing it. Legality lives in `actions` alone.

An action's id is ``t<clock>:<verb>``, followed by ``:<value>`` if it has a value.
"""

from typing import Literal, TypeAlias, cast

from app.engine.game import Action, Kind, Seat
from app.engine.kday import (
    battles,
    cities,
    days,
    deal,
    dice,
    objectives,
    regeneration,
    rolls,
    specials,
    travel,
)
from app.engine.kday.catalog import Catalog
from app.engine.kday.run import Run
from app.engine.kday.state import Battle, Roll, State

Verb: TypeAlias = Literal[
    "choose", "move", "attack", "regenerate", "reroll", "settle", "ray", "tail_sweep",
    "engage", "fight", "lose_day", "give_in", "retreat", "claim", "pass",
]  # fmt: skip
Offer: TypeAlias = tuple[Verb, str, str]
"""A verb, its value or an empty string, and a label."""


def actions(catalog: Catalog, state: State, seat: Seat = 0) -> list[Action]:
    stamp = state.stamp
    return [
        Action(
            f"{stamp}:{verb}:{value}" if value else f"{stamp}:{verb}",
            Kind.PASS if verb == "pass" else Kind.PLAY,
            label,
            value=value or None,
        )
        for verb, value, label in _offers(catalog, state)
    ]


def verb_of(action: Action) -> Verb:
    return cast(Verb, action.id.split(":")[1])


def _offers(catalog: Catalog, state: State) -> list[Offer]:
    if state.ending:
        return []
    if state.kaiju is None:
        return [("choose", kaiju.id, kaiju.name) for kaiju in catalog.kaijus.values()]
    if state.roll:
        return _with_dice(catalog, state, state.roll)
    if state.battle:
        return [*_specials(catalog, state), *_in_battle(catalog, state, state.battle)]
    if post := state.post_at(state.space):
        foe = catalog.names[post.foe]
        if state.action_points:
            return [("engage", "", f"Battle {foe}")]
        return [("pass", "", f"End the day and face {foe}")]
    return [*_specials(catalog, state), *_at_large(catalog, state)]


def _with_dice(catalog: Catalog, state: State, roll: Roll) -> list[Offer]:
    die = rolls.die_for(catalog, roll.purpose)
    offers: list[Offer] = [
        ("settle", dice.encode(wilds), rolls.result_text(catalog, state, roll, tally))
        for wilds, tally in dice.tallies(roll.purpose, die, roll.dice).items()
    ]
    for chosen in dice.rerolls(die, roll.dice) if roll.rerolls else ():
        offers.append(("reroll", dice.encode(chosen), rolls.reroll_text(die, chosen)))
    return offers


def _in_battle(catalog: Catalog, state: State, battle: Battle) -> list[Offer]:
    retreat: list[Offer] = []
    if battles.can_retreat(catalog, state, battle):
        retreat = [("retreat", "", f"Retreat to {catalog.names[battles.refuge(catalog, state)]}")]
    if battle.turns < battles.TURNS_A_DAY:
        return [("fight", "", "Fight on" if battle.turns else "Fight!"), *retreat]
    if state.day < catalog.sheet.days:
        return [("lose_day", "", "Lose a day and fight on"), *retreat]
    return retreat or [("give_in", "", "Give in")]


def _specials(catalog: Catalog, state: State) -> list[Offer]:
    words = {aim: _aim_text(catalog, state, aim) for aim in specials.aims(state)}
    return [
        (special, aim, f"{specials.NAMES[special]} at {words[aim]}")
        for special in specials.usable(state)
        for aim in words
    ]


def _aim_text(catalog: Catalog, state: State, aim: specials.Aim) -> str:
    target = str(state.struck)
    text = f"the army in {catalog.names[target]}" if aim == "army" else catalog.names[target]
    spoils = objectives.is_spoilt_by(
        catalog, state, target, is_rough=aim == "buildings", hits_army=aim == "army"
    )
    return text + objectives.spoiling_text(catalog, state) if spoils else text


def _at_large(catalog: Catalog, state: State) -> list[Offer]:
    offers: list[Offer] = []
    if objectives.can_win(catalog, state):
        offers.append(("claim", "", "Claim victory"))
    if state.action_points:
        offers += [
            ("attack", t, f"Attack {catalog.names[t]}") for t in cities.targets(catalog, state)
        ]
    if regeneration.can_regenerate(catalog, state):
        offers.append(("regenerate", "", "Regenerate"))
    offers += [("move", to, f"Go to {catalog.names[to]}") for to in travel.routes(catalog, state)]
    return [*offers, ("pass", "", "End the day")]


def take(run: Run, seat: Seat, action: Action) -> None:
    battle = run.state.battle
    run.state.clock += 1
    _take(run, verb_of(action), str(action.value or ""))
    if battle and battle.at_night and not run.state.battle:
        days.next_day(run)


def call_off(run: Run) -> None:
    run.end("called_off")


def _take(run: Run, verb: Verb, value: str) -> None:
    state = run.state
    if state.roll and verb == "reroll":
        run.reroll(state.roll, dice.decode_dice(value))
    elif state.roll:
        rolls.settle(run, state.roll, dice.decode_wilds(value))
    elif verb in ("ray", "tail_sweep"):
        specials.use(run, verb, cast(specials.Aim, value))
    elif verb == "retreat":
        battles.retreat(run)
    elif verb == "give_in":
        run.end("last_battle")
    elif state.battle:
        if verb == "lose_day":
            days.lose_day(run, state.battle)
        battles.roll(run, state.battle.foe)
    else:
        _take_at_large(run, verb, value)


def _take_at_large(run: Run, verb: Verb, value: str) -> None:
    match verb:
        case "choose":
            deal.choose_kaiju(run, value)
        case "move":
            travel.move(run, travel.routes(run.catalog, run.state)[value])
        case "attack":
            cities.attack(run, value)
        case "regenerate":
            regeneration.regenerate(run)
        case "engage" if post := run.state.post_at(run.state.space):
            run.state.action_points -= 1
            battles.begin(run, post.foe)
            battles.roll(run, post.foe)
        case "claim":
            days.finish(run)
        case _:
            days.end_day(run)
