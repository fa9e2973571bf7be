"""Seeded card sets that use every step, bonus and trait, with numbers at the schema's extremes."""

from copy import deepcopy
from random import Random
from typing import get_args

from app.engine.clash.cards.city import LOTS
from app.engine.clash.cards.monsters import RULES, TRAITS
from app.engine.clash.cards.operations import ReplyStep, Step
from app.engine.clash.cards.terms import LARGE
from support.schema_values import SchemaValues
from tests.games.clash.small_set import HEXAGON, PLAIN, SMALL_SET, TREFOIL, slots

STEPS, REPLIES = (get_args(get_args(union)[0]) for union in (Step, ReplyStep))
SCHEMAS = {model: model.model_json_schema() for model in (*STEPS, *REPLIES)}
OPENERS = [model for model in STEPS if not model.needs_target]
STRIKERS = [model for model in STEPS if model.picks_target]
PLOTS = [lot for lot in LOTS if lot not in LARGE]


def odd_set(seed):
    """Decks are of the least size, so that they run dry, and cities are often tiny."""
    rng, cards = Random(seed), deepcopy(SMALL_SET)
    cards["monsters"] = [_mat(rng, name) for name in PLAIN]
    cards["cards"] = [_card(rng, name, number) for name in PLAIN for number in range(5)]
    cards["sheets"][0].update(
        hand_size=rng.choice((1, 3, 7)),
        most_energy=rng.choice((1, 6, 20)),
        start_energy=rng.choice((0, 1)),
        most_actions=rng.choice((1, 3, 6)),
        marker_step=_small(rng),
    )
    for event in cards["events"]:
        event.update(count=_small(rng), returning=_small(rng) - 1)
        event["terms"] |= {key: _small(rng) for key in event["terms"] if key != "vehicle"}
    for tile in cards["tiles"]:
        tile["lots"] = [rng.choice([*LOTS]), *rng.choices(PLOTS, k=len(tile["lots"]) - 1)]
    for layout in cards["layouts"]:
        tiles = rng.choice((HEXAGON, TREFOIL, (*TREFOIL[:4], TREFOIL[6])))
        starts = [tile[:2] for tile in rng.sample(tiles, layout["players"])]
        first_square = rng.randint(1, 2 * cards["sheets"][0]["marker_step"])
        layout.update(slots=slots(tiles), starts=starts, first_square=first_square)
    return cards


def _mat(rng, name):
    return _named(name) | {
        "ability": "Ability",
        "bonuses": _bonuses(rng),
        "traits": rng.sample([*TRAITS], rng.randint(0, len(TRAITS))),
        "discard_actions": [{"name": each, "effects": _steps(rng)} for each in ("One", "Two")],
    }


def _card(rng, monster, number):
    return _named(f"{monster}-{number}") | {
        "monster": monster,
        "copies": 2,
        "cost": rng.choice((0, 0, 1)),
        "dominance": rng.choice((0, 1, 9)),
        "momentum": _coin(rng),
        "effects": _steps(rng),
        "barrage": _steps(rng),
        "enhancement": _bonuses(rng) if rng.random() < 0.3 else [],
        "lasts": rng.choice(("until_removed", "one_ranged_attack")),
        "defence": _small(rng),
        "per_charge": _coin(rng),
        "reply": [_step(rng, REPLIES) for _ in range(rng.randint(0, 2))],
    }


def _named(card_id):
    return {"id": card_id, "name": card_id.title(), "art": "claw"}


def _bonuses(rng):
    rules = rng.choices([*RULES, "meter", "meter"], k=rng.randint(0, 3))
    return [{"rule": rule, "amount": _small(rng)} for rule in rules]


def _steps(rng):
    kinds = rng.choice(([OPENERS], [OPENERS, STRIKERS, STEPS], [STRIKERS, STEPS, STEPS, STEPS]))
    return [_step(rng, models) for models in kinds]


def _step(rng, models):
    step = SchemaValues(SCHEMAS[rng.choice(models)], rng).whole()
    if step["op"] == "attack":
        step[rng.choice(("range", "leap"))] = 0
    return step


def _small(rng):
    return rng.choice((1, 2, 6))


def _coin(rng):
    return rng.random() < 0.5
