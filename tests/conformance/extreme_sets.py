"""Any game's shipped set, pushed at random to the ends of what its JSON Schema and checks allow."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from app.cardsets.cards import cards_of, document_of, valid_card
from app.cardsets.files import shipped_cards
from app.engine.game import BadCardsError
from support.schema_values import SchemaValues

TRIES = 3
DEEPEST = 3
"""Lists inside lists. Any deeper have as few entries as they can."""
TEXTS = ("W", "<u x='\">&{{7*7}} ", "🦖 größe ")


def extreme_set(title, seed):
    """Return the cards of a playable set."""
    rng, rules = Random(seed), title.cards
    cards = cards_of(rules, shipped_cards(title))
    for kind in rules.kinds:
        cards = _resized(title, cards, kind, rng)
    ids = {kind.id: [card.id for card in cards if card.kind == kind.id] for kind in rules.kinds}
    for kind in rng.sample(rules.kinds, len(rules.kinds)):
        values = Extremes(kind.model.model_json_schema(), rng, ids)
        names = [name for name in values.schema["properties"] if name != "id"]
        # All fields at once is quick, but a kind that other cards depend on needs more care.
        if whole := _playable(title, cards, _stretched(rules, cards, kind, names, values)):
            cards = whole
            continue
        for name in names:
            cards = _playable(title, cards, _stretched(rules, cards, kind, [name], values)) or cards
    return cards


def _faults(title, cards):
    try:
        title.with_cards(document_of(title.cards, cards))
    except BadCardsError as error:
        return error.faults
    return []


def _resized(title, cards, kind, rng):
    """Cut a kind down to as few cards as will do, or else double it, or leave it."""
    own = [card for card in cards if card.kind == kind.id and not kind.parent]
    twins = [replace(card, fields=card.fields | {"id": f"{card.id}-twin"}) for card in own]
    cuts = [{card.id for card in own[kept:]} for kept in (0, 1, 6, 12) if kept < len(own)]
    fewer = ([c for c in cards if c.id not in cut and c.parent not in cut] for cut in cuts)
    sizes = rng.choice([fewer, [cards + twins], []])
    return next((sized for sized in sizes if not _faults(title, sized)), cards)


def _stretched(rules, cards, kind, names, values):
    def stretched(card):
        for name in names:
            for _ in range(TRIES):
                with suppress(BadCardsError):
                    fields = card.fields | {name: values.of(values.schema["properties"][name])}
                    card = valid_card(rules, kind, fields, card.parent)
                    break
        return card

    return [stretched(card) if card.kind == kind.id else card for card in cards]


def _playable(title, before, after):
    """Return the changed set without the changes that are blamed, unless that is most of them."""
    changed = {new.id for old, new in zip(before, after, strict=True) if old != new}
    blamed = {fault.card for fault in _faults(title, after)}
    if not blamed:
        return after
    if not blamed <= changed or 2 * len(blamed) > len(changed):
        return None
    mended = [old if old.id in blamed else new for old, new in zip(before, after, strict=True)]
    return None if _faults(title, mended) else mended


class Extremes(SchemaValues):
    def given(self, model):
        required = model.get("required", ())
        return [name for name in model["properties"] if name in required or self.rng.random() < 0.7]

    def number(self, least, most):
        return self.rng.choice([least, most])

    def text(self, field):
        rng = self.rng
        match field:
            case {"x-letters": letters}:
                return "".join(rng.choices([*letters], k=len(field["examples"][0])))
            case {"pattern": _}:
                return f"no-such-{rng.randrange(1000)}"
            case {"maxLength": most}:
                return (rng.choice(TEXTS) * most)[: rng.choice([1, most])]
        return None

    def entries(self, item, least, most, depth):
        length = self.rng.choice([least, most]) if depth < DEEPEST - 1 else least
        if self.rng.random() < 0.5:  # One entry many times is far likelier to be sound.
            return [self.of(item, depth + 1)] * length if length else []
        return [self.of(item, depth + 1) for _ in range(length)]
