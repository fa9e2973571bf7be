"""Seeded card sets that use every operation with any numbers that the schema allows."""

from random import Random
from typing import get_args

from app.engine.duel.cards.deeds import AnyDeed
from app.engine.duel.cards.schema import Sheet, Start
from app.engine.duel.cards.traits import AnyTrait
from app.engine.duel.cards.tricks import AnyTrick
from support.schema_values import SchemaValues

PLAYED = (*get_args(AnyDeed), *get_args(AnyTrick))
SCHEMAS = {model: model.model_json_schema() for model in (*PLAYED, *get_args(AnyTrait), Sheet)}


def odd_set(seed):
    """Small decks, so that the same cards meet often and the decks run dry."""
    rng = Random(seed)
    starts = rng.sample(get_args(Start), rng.randint(1, 12))
    return {
        "passives": _deck(rng, "passive", (*PLAYED, *get_args(AnyTrait))),
        "immediates": _deck(rng, "immediate", PLAYED),
        "kaijus": [
            _card(f"kaiju-{n}", dice=rng.randint(1, 3), starts=starts[n::3])
            for n in range(min(3, len(starts)))
        ],
        "sheets": [_any(rng, Sheet)],
    }


def _deck(rng, deck, operations):
    return [
        _card(f"{deck}-{n}", copies=rng.randint(1, 4), effect=_any(rng, rng.choice(operations)))
        for n in range(rng.choice((0, 1, 2, 4, 8, 8, 8)))
    ]


def _card(card_id, **fields):
    return {"id": card_id, "name": card_id.title(), "art": "claw", **fields}


def _any(rng, model):
    return SchemaValues(SCHEMAS[model], rng).whole()
