"""The cards of the party's and the vocabulary's scenarios, as a set that can be dealt."""

from functools import cache
from pathlib import Path

import yaml

from app.cardsets.cards import cards_of
from app.engine.space.game import SPACE
from support import flagship

HERE = Path(__file__).parent


def read(name):
    return yaml.safe_load((HERE / f"{name}.yaml").read_text(encoding="utf-8"))


PARTY = read("scenarios/party_cards")
CASES = {case["name"].partition(":")[0]: case for case in (*PARTY, *read("scenarios/vocabulary"))}


@cache
def all_in_one_set():
    """Each case's first card, over a shipped card of its own."""
    document, ids = flagship.document(), {}
    spares = {
        "big-stomp": (skill for stack in document["skills"] for skill in stack["skills"]),
        "wrecks": iter(document["sheets"]),
        "goliath-alpha": iter(document["champions"]),
        "budget": (card for card in document["plot_cards"] if not card.get("twist")),
    }
    for name, case in CASES.items():
        kind, fields = next(iter(case["given"]["cards"].items()))
        (card := next(spares[kind])).update(fields)
        ids[name] = card["id"]
    cards = {card.id: card for card in cards_of(SPACE.cards, document)}
    return SPACE.with_cards(document), {name: cards[id_] for name, id_ in ids.items()}
